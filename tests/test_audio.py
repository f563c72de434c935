import io
import os
import struct
import threading
import tracemalloc
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pytest
import soundfile
from external import needs, run

from hsdecode import audio
from hsdecode.audio import as_mono, read_audio, stream_audio
from hsdecode.errors import AudioError
from hsdecode.mono import MonoStream

RATE = 16000


def tone(rate=RATE, seconds=1.0):
    """Two partials that fade in and out, known exactly at any rate."""
    time = np.arange(round(rate * seconds)) / rate
    partials = 0.3 * np.sin(2 * np.pi * 440 * time) + 0.2 * np.sin(2 * np.pi * 1370 * time)
    return partials * np.sin(np.pi * time / seconds) ** 2


def assert_is_tone(samples, tolerance=1e-3, gain=1.0):
    assert samples.dtype == np.float32
    np.testing.assert_allclose(samples, gain * tone(), atol=tolerance)


def encoded(samples, rate=RATE, form="WAV", subtype=None):
    buffer = io.BytesIO()
    soundfile.write(buffer, samples, rate, format=form, subtype=subtype)
    return buffer.getvalue()


def with_length(wav, length):
    at = wav.index(b"data") + 4
    riff = min(length + at - 4, 2**32 - 1)
    return wav[:4] + struct.pack("<I", riff) + wav[8:at] + struct.pack("<I", length) + wav[at + 4 :]


@pytest.fixture
def saved(tmp_path):
    def save(data, name="a.wav"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.fixture
def piped(monkeypatch):
    """Feeds stdin from a real pipe, which stays open until `hold` is set."""

    @contextmanager
    def pipe(data, hold=None):
        reading, writing = os.pipe()

        def feed():
            with suppress(BrokenPipeError), open(writing, "wb") as stream:
                stream.write(data)
                stream.flush()
                if hold:
                    hold.wait(10)

        feeder = threading.Thread(target=feed)
        feeder.start()
        with open(reading) as stdin:
            monkeypatch.setattr("sys.stdin", stdin)
            yield feeder
        feeder.join()

    return pipe


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 22050, 44100, 48000])
def test_any_rate_keeps_its_times(saved, rate):
    assert_is_tone(read_audio(saved(encoded(tone(rate), rate)), RATE))


SUBTYPES = {
    "WAV": ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW"],
    "WAVEX": ["PCM_24"],
    "RF64": ["PCM_16"],
    "FLAC": ["PCM_16", "PCM_24"],
    "OGG": ["VORBIS", "OPUS"],
    "MP3": ["MPEG_LAYER_III"],
    "NIST": ["PCM_16", "ULAW"],
    "AIFF": ["PCM_16"],
    "AU": ["ULAW"],
}


@pytest.mark.parametrize(("form", "subtype"), [(form, each) for form in SUBTYPES for each in SUBTYPES[form]])
def test_every_format_from_a_file_and_a_pipe(saved, piped, form, subtype):
    data = encoded(tone(), RATE, form, subtype)
    assert_is_tone(read_audio(saved(data, "A.WAV"), RATE), tolerance=0.05)
    with piped(data):
        assert_is_tone(read_audio(Path("-"), RATE), tolerance=0.05)


@pytest.mark.parametrize(
    ("gains", "offsets", "gain"),
    [
        ([1, 1], 0, 1),
        ([0, 1], 0, 0.5),
        ([1, -1], 0, 1),
        ([-0.5, 1], 0, 0.75),
        ([1], 0.3, 1),
        ([1, 0], [0.1, -0.9], 0.5),
        ([1, 1, 0, 0, -1, 0], 0, 0.5),
    ],
)
def test_channels_polarity_and_offset(saved, gains, offsets, gain):
    samples = np.outer(tone(), gains) + offsets
    assert_is_tone(read_audio(saved(encoded(samples)), RATE), gain=gain)


def test_digital_silence_stays_zero(saved):
    samples = np.concatenate([np.zeros(RATE), tone() + 0.001])
    assert not read_audio(saved(encoded(samples)), RATE)[:RATE].any()


def test_values_that_are_not_numbers_become_silence(saved):
    samples = tone(8000)
    samples[:4] = np.nan, np.inf, -np.inf, 1e38
    assert_is_tone(read_audio(saved(encoded(samples, 8000, subtype="FLOAT")), RATE))


@pytest.mark.parametrize("count", [0, 1, 399])
def test_hardly_any_samples(saved, count):
    assert len(read_audio(saved(encoded(np.zeros((count, 2)), 8000)), RATE)) == 2 * count


@pytest.mark.parametrize("subtype", ["PCM_16", "PCM_24", "FLOAT", "ULAW"])
@pytest.mark.parametrize("length", [0, 2400, 0x7FFFF000, 0x80000000, 0xFFFFFFFF])
def test_a_placeholder_length_is_read_to_the_end(saved, piped, length, subtype):
    data = with_length(encoded(np.outer(tone(), [1, 1]), subtype=subtype), length)
    assert_is_tone(read_audio(saved(data), RATE), tolerance=0.02)
    with piped(data):
        assert_is_tone(np.concatenate(list(stream_audio(Path("-"), RATE))), tolerance=0.02)


@pytest.mark.parametrize("tags", [b"", b"LIST\x04\0\0\0INFO", b"TAG" + b"A title" * 18, b"ID3\3" + bytes(99)])
@pytest.mark.parametrize(("subtype", "count"), [("PCM_16", 999), ("PCM_U8", 999), ("PCM_16", 0)])
def test_tags_after_the_samples_are_not_audio(saved, piped, subtype, count, tags):
    data = encoded(tone()[:count], subtype=subtype) + tags
    assert len(read_audio(saved(data), RATE)) == count
    with piped(data):
        assert len(read_audio(Path("-"), RATE)) == count


@pytest.mark.parametrize("form", ["AIFF", "CAF", "W64", "AU"])
def test_a_header_that_counts_no_samples_is_not_taken_for_silence(saved, form):
    empty = encoded(np.zeros(0), form=form, subtype="PCM_16")
    assert len(read_audio(saved(empty), RATE)) == 0
    try:
        assert len(read_audio(saved(empty + bytes(32000)), RATE)) >= RATE
    except AudioError as error:
        assert "no length in its header" in str(error)


@needs("ffmpeg")
@pytest.mark.parametrize("form", ["wav", "wav -rf64 always", "flac", "au"])
def test_what_ffmpeg_writes_to_a_pipe(saved, piped, form):
    data = run("ffmpeg", "-i", saved(encoded(tone())), "-ar", 44100, "-f", *form.split(), "-")
    assert_is_tone(read_audio(saved(data), RATE))
    with piped(data):
        assert_is_tone(read_audio(Path("-"), RATE))


@needs("sox")
def test_what_sox_writes_to_a_pipe(saved, piped):
    raw = saved(encoded(tone(), form="RAW", subtype="PCM_16"), "a.s16")
    with piped(run("sox", "--ignore-length", "-r", RATE, "-c", 1, raw, "-b", 24, "-t", "wav", "-")):
        assert_is_tone(read_audio(Path("-"), RATE))


def test_a_live_pipe_gives_each_tenth_of_a_second_as_it_comes(piped):
    hold = threading.Event()
    with piped(with_length(encoded(tone(seconds=0.1)), 0), hold) as feeder:
        first = next(stream_audio(Path("-"), RATE))
        assert feeder.is_alive()
        hold.set()
    assert len(first) == RATE // 10


@pytest.mark.parametrize("length", [0, 0xFFFFFFFF])
def test_samples_that_spell_a_name_are_not_tags(saved, piped, length):
    left = np.append(np.frombuffer(b"abc8", "<f4"), tone()[1:])
    data = with_length(encoded(np.outer(left, [1, 0]), subtype="FLOAT"), length)
    assert_is_tone(read_audio(saved(data), RATE), gain=0.5)
    with piped(data):
        assert_is_tone(read_audio(Path("-"), RATE), gain=0.5)


@needs("ffmpeg")
def test_an_mp3_is_never_cut_short_unseen(saved, tmp_path):
    loud_start = np.append(np.random.default_rng(0).normal(0, 0.2, 2000), tone(seconds=9))
    mp3 = saved(run("ffmpeg", "-i", saved(encoded(loud_start)), "-q:a", 4, "-f", "mp3", "-"), "a.mp3")
    with pytest.raises(AudioError, match="-c copy"):
        read_audio(mp3, RATE)
    run("ffmpeg", "-i", mp3, "-c", "copy", tmp_path / "repaired.mp3")
    assert len(read_audio(tmp_path / "repaired.mp3", RATE)) >= len(loud_start)


def test_a_cut_wav_is_read_as_far_as_it_goes(saved):
    assert len(read_audio(saved(encoded(tone())[:-2001]), RATE)) == RATE - 1001


@pytest.mark.parametrize("form", ["FLAC", "OGG"])
def test_a_cut_compressed_file_is_not_taken_for_silence(saved, form):
    with pytest.raises(AudioError, match=r"a\.wav: is damaged or cut short"):
        read_audio(saved(encoded(tone(), form=form)[:-200]), RATE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"Notes on the call.\n" * 9, "is not audio"),
        (b"RIFF\xff\xff\xff\xffWAVEfmt \x10\0", "is not audio"),
        (b"\0\0\0\x1cftypM4A " + bytes(99), "ffmpeg -i"),
        (encoded(np.zeros(9), rate=1), "sample rate"),
    ],
    ids=["empty", "text", "half a header", "m4a", "1 Hz"],
)
def test_what_is_not_audio_is_named(saved, piped, data, message):
    with pytest.raises(AudioError, match=rf"a\.wav: .*{message}"):
        read_audio(saved(data), RATE)
    with piped(data), pytest.raises(AudioError, match=message):
        read_audio(Path("-"), RATE)


def test_a_missing_file(tmp_path):
    with pytest.raises(AudioError, match=r"gone\.wav: cannot be read: No such file"):
        read_audio(tmp_path / "gone.wav", RATE)


def test_damaged_headers_give_audio_or_an_audio_error(saved):
    random = np.random.default_rng(0)
    for form in ["WAV", "FLAC", "AIFF"] * 100:
        data = np.frombuffer(encoded(tone(seconds=0.05), form=form), np.uint8).copy()
        data[random.integers(0, 60, 2)] = random.integers(0, 256, 2)
        with suppress(AudioError):
            assert np.isfinite(read_audio(saved(data.tobytes()), RATE)).all()


def test_a_long_recording_is_refused_whole_and_streamed_in_little_memory(saved):
    path = saved(encoded(np.zeros(8000 * (audio.MAX_SECONDS + 1), np.int16), 8000, "FLAC"))
    tracemalloc.start()
    with pytest.raises(AudioError, match="--segment"):
        read_audio(path, RATE)
    count = sum(map(len, stream_audio(path, 8000)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 8000 * (audio.MAX_SECONDS + 1)
    assert peak < 8e6


def test_a_long_pipe_is_refused(piped, monkeypatch):
    monkeypatch.setattr(audio, "MAX_SECONDS", 0.5)
    with piped(with_length(encoded(tone()), 0)), pytest.raises(AudioError, match="--segment"):
        read_audio(Path("-"), RATE)


ARRAYS = {
    "float64": tone(),
    "float16": tone().astype(np.float16),
    "list of floats": tone().tolist(),
    "list of 16-bit integers": (tone() * 2**15).astype(int).tolist(),
    "int8": (tone() * 2**7).round().astype(np.int8),
    "uint8": (tone() * 2**7 + 2**7).round().astype(np.uint8),
    "big-endian int16": (tone() * 2**15).astype(">i2"),
    "24 bits in int32": (tone() * 2**23).astype(np.int32),
    "int32": (tone() * 2**31).astype(np.int32),
    "frames first": np.outer(tone(), [1, 1]),
    "channels first": np.outer([1, -1], tone()),
    "one row": tone()[np.newaxis],
}


@pytest.mark.parametrize("kind", ARRAYS)
def test_arrays_of_any_kind(kind):
    assert_is_tone(as_mono(ARRAYS[kind], RATE, RATE), tolerance=0.005)


def test_the_callers_array_is_left_alone():
    samples = np.full(100, 0.5, np.float32)
    assert not as_mono(samples, RATE, RATE).any()
    assert (samples == 0.5).all()


@pytest.mark.parametrize("samples", [b"\0\0", "a.wav", [[1, 2], [3]], np.zeros((2, 2, 2)), [1j], None])
def test_what_is_not_samples_is_refused(samples):
    with pytest.raises(AudioError, match="samples must be"):
        as_mono(samples, RATE, RATE)


def test_chunks_of_any_size_join_up():
    stream = MonoStream(44100, RATE)
    chunks = np.split(np.outer(tone(44100), [1, 1]), [500, 500, 501, 9000, 30000])
    assert_is_tone(np.concatenate([*map(stream.push, chunks), stream.finish()]))

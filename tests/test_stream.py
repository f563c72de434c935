import json
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
import soundfile

from hsdecode import Decoder
from hsdecode.audio import read_audio

RATE = 16000
COMMAND = "turn on the kitchen light"


@pytest.fixture(scope="module")
def decoder():
    return Decoder("home")


@pytest.fixture(scope="module")
def command(samples):
    return read_audio(samples / "home.flac", RATE)


def pause(seconds):
    return np.random.default_rng(0).normal(0, 0.001, int(seconds * RATE)).astype(np.float32)


def streamed(decoder, signal, size):
    """Each result, with how much audio had been pushed when it came."""
    stream = decoder.stream(RATE)
    for first in range(0, len(signal), size):
        yield from ((result, (first + size) / RATE) for result in stream.push(signal[first : first + size]))
    yield from ((result, len(signal) / RATE) for result in stream.finish())


def test_each_utterance_comes_within_a_second_and_with_its_own_times(decoder, command):
    period = np.append(pause(3), command)
    results = list(streamed(decoder, np.tile(period, 4), RATE // 10))
    assert [(result.segment, result.text) for result, _ in results] == [(n, COMMAND) for n in (1, 2, 3, 4)]
    alone = decoder.decode(period, RATE)
    for number, (result, when) in enumerate(results):
        assert result.words[3].start == pytest.approx(
            alone.words[3].start + number * len(period) / RATE, abs=0.07
        )
        assert when - result.words[-1].end < 0.9


def test_the_size_of_the_chunks_does_not_matter(decoder, command):
    signal = np.concatenate([command, pause(1), command, pause(5), command / 30])
    small, large = ([result for result, _ in streamed(decoder, signal, size)] for size in (317, 10**6))
    assert small == large and [result.text for result in small] == [COMMAND] * 3


def test_a_hesitation_inside_a_sentence_does_not_cut_it(decoder, command):
    cut = int(decoder.decode(command, RATE).words[3].start * RATE)
    signal = np.concatenate([command[:cut], pause(1), command[cut:], pause(2)])
    assert [result.slots.get("room") for result, _ in streamed(decoder, signal, RATE)] == ["kitchen"]


def test_rejected_speech_does_not_swallow_the_commands_after_it(decoder, command, samples):
    other = read_audio(samples / "digits.flac", RATE)
    signal = np.concatenate([other, pause(0.6), command, pause(0.6), command])
    assert [result.text for result, _ in streamed(decoder, signal, RATE)] == ["", COMMAND, COMMAND]


@pytest.mark.parametrize("seconds", [0, 5])
def test_a_stream_without_speech_says_so_once(decoder, seconds):
    assert [result.status for result, _ in streamed(decoder, pause(seconds), RATE)] == ["no-speech"]


def test_speech_that_never_pauses_loses_no_word(samples):
    decoder, digits = Decoder(), read_audio(samples / "digits.flac", RATE)
    once = decoder.decode(digits, RATE)
    fluent = digits[: int(once.words[-1].end * RATE)]
    results = [result for result, _ in streamed(decoder, np.tile(fluent, 16), RATE)]
    assert len(results) == 2
    assert " ".join(result.text for result in results) == " ".join([once.text] * 16)


def test_memory_does_not_grow_with_length(decoder, command):
    stream, period, held = decoder.stream(RATE), np.append(command, pause(2)), []
    tracemalloc.start()
    for _ in range(12):
        stream.push(period)
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] < max(held[:3]) + period.nbytes


def test_a_live_pipe_is_answered_while_it_is_still_open(command, tmp_path):
    soundfile.write(tmp_path / "a.wav", np.append(command, pause(1)), RATE)
    wav = bytearray((tmp_path / "a.wav").read_bytes())
    wav[4:8] = wav[40:44] = b"\xff\xff\xff\x7f"  # a recorder does not know the length
    arguments = [sys.executable, "-m", "hsdecode", "decode", "-", "-g", "home", "--segment", "-f", "json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path) as process:
        process.stdin.write(wav)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["text"] == COMMAND
    assert process.returncode == 0


def test_the_noise_between_real_orders_gives_no_commands(speech):
    decoder = Decoder(speech / "coffee" / "grammar.yaml")
    for name in ("285b32ac", "333064e4", "4bd0731a", "6f204cb3"):  # their margins have faint sounds
        path = speech / "coffee" / f"{name}.flac"
        accepted = [result.slots for result in decoder.segments(path) if result.status == "ok"]
        assert accepted == [decoder.decode(path).slots]

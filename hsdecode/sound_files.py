"""Opening audio files and pipes as blocks of samples, at their own rate and with all their channels."""

import io
import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import soundfile

from hsdecode.errors import AudioError
from hsdecode.recordings import STDIN

BLOCK_SAMPLES = 2**18  # over all channels
LIVE_BLOCK_SECONDS = 0.1
MAX_HEADER_BYTES = 2**24
MAX_SPOOLED_BYTES = 2**30

# A program that writes a WAV to a pipe, or is killed, cannot go back to fill in its length. It leaves 0, its
# first chunk's length (Python's wave), or a huge one: sox 0x7FFFF000, arecord 0x80000000, ffmpeg 0xFFFFFFFF.
_HUGE_PLACEHOLDER = 0x7FFF0000
# After a byte of padding, perhaps: a RIFF chunk's name and size (1 byte to 16 MiB), or a player's tag.
_TAGS = rb"\0?([\w ]{4}(?!\0{4})...\0|RIFF|ID3|TAG|APETAGEX)"
_MOST_PADDING = 8  # bytes after the samples
_MP3_LOOKAHEAD = 8192  # bytes: five of the largest frames
_LARGEST_EMPTY_FILE = 8192  # bytes; CAF pads its header to 4,096
_UNKNOWN_FRAMES = 2**63 - 1  # libsndfile's length for a FLAC that was written to a pipe
_SAMPLE_BYTES = {
    "PCM_U8": 1, "ULAW": 1, "ALAW": 1, "PCM_16": 2, "PCM_24": 3, "PCM_32": 4, "FLOAT": 4, "DOUBLE": 8,
}  # fmt: skip


class Sound(NamedTuple):
    rate: int
    seconds: float | None  # None where only reading to the end can tell
    blocks: Iterator[np.ndarray]  # each (frames, channels)


class _ForwardFile(soundfile.SoundFile):
    """Stops soundfile from seeking after each read, which is slow in FLAC and fails if it has no length."""

    def seekable(self) -> bool:
        return False


@contextmanager
def open_sound(path: Path, live: bool = False) -> Iterator[Sound]:
    """Opens a file, a named pipe or standard input. With `live`, a WAV pipe comes in short blocks."""
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if path == STDIN else stack.enter_context(path.open("rb"))
            if stream.isatty():
                raise AudioError("this is a terminal; pipe audio in, or name a file")
            if stream.seekable():
                yield _open_file(stream, path, stack)
            else:
                yield _open_pipe(stream, path, stack, live)
    except OSError as error:
        raise AudioError(f"cannot be read: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        raise AudioError(f"is damaged or cut short ({_cause(error)})") from None


def _open_file(stream: IO[bytes], path: Path, stack: ExitStack) -> Sound:
    if (size := os.fstat(stream.fileno()).st_size) == 0:
        raise AudioError("is empty")
    try:
        # libsndfile gets a descriptor of its own, because some versions close it whenever they fail.
        file = stack.enter_context(_ForwardFile(os.dup(stream.fileno())))
    except soundfile.LibsndfileError as error:
        source = "FILE" if path == STDIN else shlex.quote(str(path))
        raise AudioError(
            f"is not audio that hsdecode can read ({_cause(error)}). If it is M4A, AAC, WebM or video, "
            f"convert it: ffmpeg -i {source} -ac 1 -ar 16000 converted.wav"
            + (". Raw samples need a WAV header" if path == STDIN else "")
        ) from None
    blocks = _file_blocks(file)
    if _is_plain_wav(file):  # the two descriptors share a position, so `stream` goes on where `file` stops
        blocks = chain(blocks, _unstated_blocks(stream, file, BLOCK_SAMPLES // file.channels))
    elif file.format == "MP3":
        blocks = _whole_mp3(blocks, stream)
    elif file.frames == 0 and file.format == "OGG":
        raise AudioError("is damaged or cut short (no whole Ogg page of audio)")
    elif file.frames == 0 and size > _LARGEST_EMPTY_FILE:
        raise AudioError(
            "has no length in its header, as if it came from a pipe; write it to a file or as WAV"
        )
    seconds = None if file.frames == _UNKNOWN_FRAMES else file.frames / file.samplerate
    return Sound(file.samplerate, seconds, blocks)


def _open_pipe(stream: IO[bytes], path: Path, stack: ExitStack, live: bool) -> Sound:
    """Reads an uncompressed WAV as it arrives. Other formats need to seek, so they are spooled to a file."""
    header, data_bytes = _read_wav_header(stream)
    if data_bytes is not None:
        file = stack.enter_context(soundfile.SoundFile(io.BytesIO(header)))
        if _is_plain_wav(file):
            frames = BLOCK_SAMPLES // file.channels
            if live:
                frames = min(frames, 1 + int(LIVE_BLOCK_SECONDS * (file.samplerate - 1)))
            if data_bytes >= _HUGE_PLACEHOLDER:
                return Sound(file.samplerate, None, _raw_blocks(stream, file, frames))
            stated = _raw_blocks(stream, file, frames, data_bytes)
            return Sound(file.samplerate, None, chain(stated, _unstated_blocks(stream, file, frames)))
    import tempfile

    spool = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    spool.write(header)
    while data := stream.read(2**20):
        spool.write(data)
        if spool.tell() > MAX_SPOOLED_BYTES:
            raise AudioError("a pipe of more than 1 GiB must be an uncompressed WAV")
    spool.seek(0)
    return _open_file(spool, path, stack)


def _read_wav_header(stream: IO[bytes]) -> tuple[bytes, int | None]:
    """Reads up to the first sample. Returns what it read and the stated size of the samples, if a WAV's."""
    header = bytearray(stream.read(12))
    if header[:4] == b"RIFF" and header[8:] == b"WAVE":
        while chunk := stream.read(8):
            header += chunk
            size = int.from_bytes(chunk[4:], "little")
            if chunk[:4] == b"data":
                return bytes(header), size
            if len(header) + size > MAX_HEADER_BYTES:
                break
            header += stream.read(size + size % 2)
    return bytes(header), None


def _file_blocks(file: soundfile.SoundFile) -> Iterator[np.ndarray]:
    """Never asks for more than the stated length, since libsndfile would move on through the file."""
    frames = 0
    while wanted := min(BLOCK_SAMPLES // file.channels, file.frames - frames):
        if not len(block := file.read(wanted, _sample_type(file), always_2d=True)):
            break
        frames += len(block)
        yield block
    if file.format == "FLAC" and frames < file.frames < _UNKNOWN_FRAMES:
        raise AudioError(f"is damaged or cut short (it ends after {frames} of {file.frames} samples)")


def _whole_mp3(blocks: Iterator[np.ndarray], stream: IO[bytes]) -> Iterator[np.ndarray]:
    """If no header gives an MP3's length, libsndfile guesses it from the first frame, and stops there."""
    yield from blocks
    unread = stream.read(_MP3_LOOKAHEAD)
    if unread.startswith(b"\xff") and unread.count(unread[:2]) > 3:  # frames open alike; a few are padding
        raise AudioError(
            "is an MP3 whose header does not give its whole length; "
            "repair it: ffmpeg -i FILE -c copy repaired.mp3"
        )


def _unstated_blocks(stream: IO[bytes], header: soundfile.SoundFile, frames: int) -> Iterator[np.ndarray]:
    """The samples that follow those which a WAV's header counts, unless tags follow them."""
    opening = stream.read(frames * _frame_bytes(header))
    if len(opening) > _MOST_PADDING and not re.match(_TAGS, opening, re.DOTALL):
        yield from _raw_blocks(io.BytesIO(opening), header, frames)
        yield from _raw_blocks(stream, header, frames)


def _raw_blocks(
    stream: IO[bytes], header: soundfile.SoundFile, frames: int, max_bytes: int = sys.maxsize
) -> Iterator[np.ndarray]:
    """The rest of `stream` in blocks of `frames`, encoded as `header` says."""
    while data := stream.read(min(frames * _frame_bytes(header), max_bytes)):
        max_bytes -= len(data)
        block, _ = soundfile.read(
            io.BytesIO(data),
            dtype=_sample_type(header),
            always_2d=True,
            format="RAW",
            endian="LITTLE",
            subtype=header.subtype,
            samplerate=header.samplerate,
            channels=header.channels,
        )
        yield block


def _is_plain_wav(file: soundfile.SoundFile) -> bool:
    return file.format in ("WAV", "WAVEX", "RF64") and file.endian != "BIG" and file.subtype in _SAMPLE_BYTES


def _frame_bytes(file: soundfile.SoundFile) -> int:
    return _SAMPLE_BYTES[file.subtype] * file.channels


def _sample_type(file: soundfile.SoundFile) -> str:
    """Integers where they lose nothing, since NumPy converts them to floats faster than libsndfile does."""
    return "int16" if file.subtype in ("PCM_16", "ULAW", "ALAW") else "float32"


def _cause(error: soundfile.LibsndfileError) -> str:
    return error.error_string.removeprefix("Error : ").rstrip(".")

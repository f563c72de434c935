"""Recordings as the front end wants them: mono float32 samples at one rate, full scale being 1."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from hsdecode.errors import AudioError, Place
from hsdecode.mono import MonoStream
from hsdecode.sound_files import open_sound

MAX_SECONDS = 1800  # of a recording that is decoded in one piece


def read_audio(path: Path, rate: int) -> np.ndarray:
    """A whole recording at `rate` Hz. `Path("-")` is standard input."""
    return np.concatenate(list(_mono_blocks(path, rate, whole=True)))


def stream_audio(path: Path, rate: int) -> Iterator[np.ndarray]:
    """A recording of any length in blocks: seconds long from a file, 0.1 s from a WAV pipe."""
    return (block for block in _mono_blocks(path, rate, whole=False) if len(block))


def as_mono(samples: ArrayLike, their_rate: float, rate: int) -> np.ndarray:
    """A whole recording from memory, in any form that `MonoStream.push` takes."""
    stream = MonoStream(their_rate, rate)
    mono = np.concatenate([stream.push(samples), stream.finish()])
    _refuse_if_long(len(mono) / rate)
    return mono


def _mono_blocks(path: Path, rate: int, whole: bool) -> Iterator[np.ndarray]:
    try:
        with open_sound(path, live=not whole) as sound:
            stream = MonoStream(sound.rate, rate, channel_axis=1)
            frames = 0
            if whole:
                _refuse_if_long(sound.seconds or 0)
            for block in sound.blocks:
                frames += len(block)
                if whole:
                    _refuse_if_long(frames / sound.rate)
                yield stream.push(block)
            yield stream.finish()
    except AudioError as error:
        raise AudioError(str(error), Place(str(path))) from None


def _refuse_if_long(seconds: float) -> None:
    if seconds > MAX_SECONDS:
        raise AudioError(
            f"more than {MAX_SECONDS // 60} minutes is too long for one utterance; "
            "use --segment to split the recording at its pauses"
        )

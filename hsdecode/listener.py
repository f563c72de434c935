"""From samples to all that is known of a recording before a grammar is applied."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hsdecode.acoustic.model import Model
from hsdecode.audio import as_mono, read_audio
from hsdecode.errors import HsdecodeError
from hsdecode.features import DECIBEL, quantile, voice_loudness
from hsdecode.phone_loop import FreePath, PhoneLoop
from hsdecode.results import Result, Status

Audio = str | os.PathLike[str] | ArrayLike

LEAST_SPEECH = 5.0  # the phone loop must beat silence by this much, in natural logs, for there to be speech
STEADY = 5 * DECIBEL


class Heard(NamedTuple):
    scores: np.ndarray  # [frame, distribution]
    free: FreePath
    loudness: np.ndarray  # [frame], in log power
    model: Model
    start: float  # seconds into the recording
    end: float
    file: str | None

    @property
    def has_speech(self) -> bool:
        """Speech rises and falls. Gaussians, which have never heard loud noise, need telling that."""
        is_steady = self.end - self.start > 1 and self.loudness.max() < quantile(self.loudness, 0.05) + STEADY
        return bool(self.free.speech.sum() >= LEAST_SPEECH and not is_steady)

    def result(self, status: Status, **fields: Any) -> Result:
        """A result that covers this stretch of this recording."""
        name = "" if self.file is None else Path(self.file).stem
        return Result(name, self.file, status, start=self.start, end=self.end, **fields)

    def no_speech(self) -> Result:
        return self.result("no-speech", reason="nothing but silence or noise was heard")

    def time(self, frame: int) -> float:
        """When a frame starts, in the recording."""
        return round(min(self.start + frame * self.model.frame_seconds, self.end), 6)


class Listener:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.rate = model.front_end.rate
        self.phone_loop = PhoneLoop(model)

    def hear(self, audio: Audio, rate: float | None) -> Heard:
        """A whole recording: a file, or samples at `rate` Hz."""
        if isinstance(audio, str | os.PathLike):
            return self.hear_stretch(read_audio(Path(audio), self.rate), 0.0, os.fspath(audio))
        if rate is None:
            raise HsdecodeError("give a path, or samples with their rate in Hz: decode(samples, 16000)")
        return self.hear_stretch(as_mono(audio, rate, self.rate), 0.0, None)

    def hear_stretch(self, samples: np.ndarray, start: float, file: str | None) -> Heard:
        """Mono float32 samples at the model's rate, which begin `start` seconds into a recording."""
        model, end = self.model, start + len(samples) / self.rate
        if len(samples) < model.front_end.window_length:
            none = np.empty(0, np.float32)
            return Heard(none, FreePath(none, none), none, model, start, end, file)
        log_mel = model.front_end.spectrum(samples)
        scores = model.score(log_mel)
        loudness = np.maximum.reduceat(
            voice_loudness(log_mel), np.arange(0, len(log_mel), model.scorer.stride)
        )
        return Heard(scores, self.phone_loop.best_path(scores), loudness, model, start, end, file)

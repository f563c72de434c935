"""Background sound for augmentation, as mel power spectra [frame, band]."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy.signal import lfilter

from hsdecode.features import DECIBEL, FrontEnd


def smooth_curve(rng: np.random.Generator, length: int, decibels: float, ripples: int = 6) -> np.ndarray:
    """A random gain in log power: a tilt of about `decibels` and ever smaller ripples."""
    return decibels * DECIBEL * rng.standard_normal(ripples, np.float32) @ _ripples(length, ripples)


@lru_cache(1024)
def _ripples(length: int, count: int) -> np.ndarray:
    orders = np.arange(1, count + 1)[:, None]
    return (np.cos(orders * np.linspace(0, np.pi, length)) / orders**0.7).astype(np.float32)


class Backgrounds:
    """Hiss, hum, recorded noise, a crowd, and clatter. Their level is arbitrary."""

    def __init__(
        self, front_end: FrontEnd, recorded: Sequence[np.ndarray], speech: Sequence[np.ndarray]
    ) -> None:
        """`recorded` and `speech` are log-mel spectra."""
        self.recorded, self.speech = recorded, speech
        samples = np.random.default_rng(0).normal(size=60 * front_end.rate).astype(np.float32)
        white = front_end.log_mel(samples)
        self.white = white.mean(axis=0)
        self.flat = white - self.white
        self.bands = len(self.white)

    def speckle(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """How the log power of any noise wavers about its mean: most in the narrow bands."""
        return _stretch_of(rng, self.flat, frames)

    def hiss(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """White noise, as from an amplifier or a coarse quantiser."""
        return np.exp(self.speckle(rng, frames) + self.white)

    def steady(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        colour = smooth_curve(rng, self.bands, 7, ripples=12) + rng.uniform(-0.3, 1) * self.white
        return np.exp(self.speckle(rng, frames) + colour)

    def intrusive(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        kind = rng.random()
        if kind < 0.45 and self.recorded:
            return self._replayed(rng, frames)
        return self._crowd(rng, frames) if kind < 0.65 else self._clatter(rng, frames)

    def _replayed(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """A recording at another speed and pitch, so that a long training cannot learn it by heart."""
        recording = self.recorded[int(rng.integers(len(self.recorded)))]
        rows = (np.arange(frames) * rng.choice([0.7, 1, 1, 1, 1.5])).astype(int)
        bands = np.clip(np.arange(self.bands) + round(rng.normal(0, 4)), 0, self.bands - 1)
        log_mel = _stretch_of(rng, recording, 2 * frames)[rows][:, bands]
        return np.exp(log_mel + smooth_curve(rng, self.bands, 5))

    def _crowd(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """So many voices that none stands out, or the net would learn to ignore some speech."""
        chosen = rng.integers(len(self.speech), size=rng.integers(5, 11))
        voices = [np.exp(_stretch_of(rng, self.speech[index], frames)) for index in chosen]
        return np.sum([voice / (voice.mean() + 1e-20) for voice in voices], axis=0)

    def _clatter(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """Clicks, knocks, dishes and puffs of breath: bursts that ring in a few bands and die away."""
        total = np.zeros((frames, self.bands), np.float32)
        for _ in range(rng.integers(1, 4)):
            strikes = np.zeros(frames)
            count = 1 + rng.poisson(frames / rng.uniform(20, 300))
            strikes[rng.integers(frames, size=count)] = rng.lognormal(0, 1.5, count)
            envelope = lfilter(
                np.hanning(rng.choice([4, 4, 5, 8, 25])), [1, -rng.uniform(0.05, 0.95)], strikes
            )
            resonances = rng.normal(0, rng.uniform(0, 9) * DECIBEL, self.bands)
            spectrum = np.exp(smooth_curve(rng, self.bands, 8) + resonances)
            total += np.outer(envelope, spectrum / spectrum.max())
        return total * np.exp(self.speckle(rng, frames))


def _stretch_of(rng: np.random.Generator, log_mel: np.ndarray, frames: int) -> np.ndarray:
    """From a random start, going round again if it is too short."""
    rows = (rng.integers(len(log_mel)) + np.arange(frames)) % len(log_mel)
    return log_mel.take(rows, axis=0).astype(np.float32, copy=False)

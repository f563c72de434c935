"""Makes a clip sound like another speaker, in another room, on another line.

All of it works on the mel spectrum, which is far cheaper than waveforms. Powers add, gains multiply, and a
room smears power over the following frames.
"""

import numpy as np
from scipy.ndimage import maximum_filter1d
from scipy.signal import lfilter

from hsdecode.features import CEILING, DECIBEL, FLOOR, FrontEnd, speech_level, voiced_bands
from hsdecode.training.noise import Backgrounds, smooth_curve

TELEPHONE_SHARE = 0.33


class Augmenter:
    def __init__(self, front_end: FrontEnd, backgrounds: Backgrounds) -> None:
        self.backgrounds = backgrounds
        self.frame_seconds = front_end.frame_seconds
        self.shapes = front_end.filterbank / front_end.filterbank.sum(axis=0)
        self.bin_hertz = np.linspace(0, front_end.rate / 2, len(self.shapes))
        self.band_hertz = self.bin_hertz @ self.shapes

    def speech(self, rng: np.random.Generator, levelled: np.ndarray, is_noisy: bool) -> np.ndarray:
        """From a log-mel spectrum whose speech level is 0 to another, as `normalise_level` would give it."""
        # Warping blurs. If all speech were warped, the net would take sharp speech for the background.
        spoken = self._warped(rng, levelled) if rng.random() < 0.55 else levelled
        spoken = spoken + smooth_curve(rng, levelled.shape[1], 3)
        # Noise is set against the vowels. Set against a loud "s", it could bury everything else.
        voice = np.exp(spoken - speech_level(voiced_bands(spoken)))
        if rng.random() < 0.35:
            voice += self._reverberation(rng, voice)
        is_telephone = rng.random() < TELEPHONE_SHARE
        noise = self._background(rng, len(voice), is_noisy, is_telephone)
        # Where the two are about as loud, their phases decide whether they add or cancel.
        agreement = np.tanh(0.7 * self.backgrounds.speckle(rng, len(voice)))
        power = voice + noise + 2 * agreement * np.sqrt(voice * noise)
        return self._masked(rng, self._recorded(rng, power, is_telephone))

    def no_speech(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """With no speech to set the level, noise is raised to it. The net must still hear no words."""
        power = _at_level(self.backgrounds.steady(rng, frames), -rng.uniform(0, 75))
        if (kind := rng.random()) < 0.45:
            power += _at_level(self._intrusion(rng, frames), 0)
        elif kind < 0.8:  # one burst, as long as a word
            source = self.backgrounds.steady if rng.random() < 0.6 else self._intrusion
            burst, first = source(rng, frames), rng.integers(frames - 10)
            burst[:first] = burst[first + rng.integers(8, 70) :] = 0
            power += _at_level(burst, 0)
        return self._recorded(rng, power, rng.random() < TELEPHONE_SHARE)

    def _background(
        self, rng: np.random.Generator, frames: int, is_noisy: bool, is_telephone: bool
    ) -> np.ndarray:
        """What is heard behind speech at level 0."""
        noise = np.zeros((frames, len(self.band_hertz)), np.float32)
        if is_noisy or rng.random() < 0.55:
            noise += _at_level(self.backgrounds.steady(rng, frames), -rng.uniform(8, 40 if is_noisy else 55))
        if rng.random() < (0.55 if is_telephone else 0.2):
            nearest = 3 if is_telephone else 10  # the loudest of hiss lies above a telephone's band
            noise += _at_level(self.backgrounds.hiss(rng, frames), -rng.uniform(nearest, 35))
        for _ in range(2 if is_noisy else rng.random() < 0.4):
            noise += _at_level(self._intrusion(rng, frames), -rng.uniform(2, 28 if is_noisy else 32))
        return noise

    def _intrusion(self, rng: np.random.Generator, frames: int) -> np.ndarray:
        """Noise that comes and goes, half the time from across a room."""
        power = self.backgrounds.intrusive(rng, frames)
        return power + 3 * self._reverberation(rng, power) if rng.random() < 0.5 else power

    def _warped(self, rng: np.random.Generator, log_mel: np.ndarray) -> np.ndarray:
        """A longer or shorter vocal tract; now and then as short as a child's."""
        factor = rng.uniform(1.1, 1.4) if rng.random() < 0.2 else np.exp(rng.uniform(-0.12, 0.12))
        bands = np.arange(len(self.band_hertz))
        unevenness = np.exp(smooth_curve(rng, len(bands), 0.08))  # about 2% in frequency
        position = np.interp(self.band_hertz * unevenness / factor, self.band_hertz, bands)
        return log_mel @ np.maximum(0, 1 - abs(bands[:, None] - position)).astype(np.float32)

    def _reverberation(self, rng: np.random.Generator, power: np.ndarray) -> np.ndarray:
        decay = np.exp(-60 * DECIBEL * self.frame_seconds / rng.uniform(0.15, 0.9))
        tail = lfilter([0, 1 - decay], [1, -decay], power, axis=0).astype(np.float32)
        gain = smooth_curve(rng, power.shape[1], 2) + rng.uniform(-15, 3) * DECIBEL
        return tail * np.exp(0.8 * self.backgrounds.speckle(rng, len(power)) + gain)

    def _recorded(self, rng: np.random.Generator, power: np.ndarray, is_telephone: bool) -> np.ndarray:
        """Through a microphone and a line, then levelled."""
        log_mel = np.log(power * self._passband(rng, is_telephone) + 1e-12)
        log_mel += smooth_curve(rng, power.shape[1], 3)
        if rng.random() < 0.2:
            log_mel += _automatic_gain(rng, log_mel)[:, None]
        if rng.random() < 0.3:
            log_mel += smooth_curve(rng, len(power), 3)[:, None]
        louder_elsewhere = rng.uniform(-2, 12) * DECIBEL if rng.random() < 0.4 else 0.0
        return np.clip(log_mel - speech_level(log_mel) - louder_elsewhere, FLOOR, CEILING)

    def _passband(self, rng: np.random.Generator, is_telephone: bool) -> np.ndarray:
        """Each band's power gain: a telephone's, or sometimes a codec's or a small microphone's."""
        if is_telephone:
            top = rng.uniform(3400, 3950)
        else:
            top = rng.uniform(5000, 7500) if rng.random() < 0.13 else np.inf
        bottom = rng.uniform(100, 350) if rng.random() < (0.4 if is_telephone else 0.15) else 1.0
        hertz = self.bin_hertz + 1
        response = 1 / (1 + (hertz / top) ** rng.uniform(60, 200)) / (1 + (bottom / hertz) ** 6)
        return (response @ self.shapes).astype(np.float32)

    def _masked(self, rng: np.random.Generator, levelled: np.ndarray) -> np.ndarray:
        """SpecAugment, lightly: a few bands, or a few frames, give way to their mean."""
        if rng.random() < 0.4:
            bands = slice(first := rng.integers(levelled.shape[1]), first + rng.integers(1, 7))
            levelled[:, bands] = levelled[:, bands].mean()
        for first in rng.integers(len(levelled), size=rng.poisson(len(levelled) / 300)):
            levelled[first : first + rng.integers(1, 7)] = levelled.mean(axis=0)
        return levelled


def _automatic_gain(rng: np.random.Generator, log_mel: np.ndarray) -> np.ndarray:
    """Each frame's log gain, from a compressor that lifts faint sound or a noise gate that lowers it."""
    loudness = maximum_filter1d(log_mel.max(axis=1), rng.integers(3, 25))
    shortfall = np.maximum(loudness - loudness.max() + rng.uniform(0, 20) * DECIBEL, -30 * DECIBEL)
    return rng.uniform(-0.5, 1) * np.minimum(shortfall, 0)


def _at_level(power: np.ndarray, decibels: float) -> np.ndarray:
    """Scaled to lie that far from the speech level, with even its shortest peak at most 10 dB above that."""
    log_peaks = np.log(power.max(axis=1, keepdims=True) + 1e-20)
    level = max(speech_level(log_peaks), float(log_peaks.max()) - 10 * DECIBEL)
    return power * np.float32(np.exp(decibels * DECIBEL - level))

"""The front end: samples to log-mel spectra and MFCCs, as python_speech_features defines them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

FRAMES_AT_ONCE = 256  # keeps the FFT's buffers in the cache, whatever the recording's length
ZERO_ENERGY = np.float32(np.finfo(float).eps)  # what python_speech_features takes the log of in place of 0

DECIBEL = float(np.log(10) / 10)  # in natural-log power, the unit of log-mel spectra
LEVEL_FRAMES = 15  # a sound must last over half of these frames to set the level; a click does not
LOWEST_LEVEL = -130 * DECIBEL  # a recording below this is digital silence and is not amplified
FLOOR = -65 * DECIBEL
CEILING = 15 * DECIBEL
INAUDIBLE = -45 * DECIBEL
SOUND_REACH = 30  # frames: a word's faint ends lie this close to its loud part

# In a tone, four fifths of the bands are this far below the peak. In loud speech they are rarely 25 dB below.
TONE_DEPTH = 40 * DECIBEL
BEEP_RISE = 20 * DECIBEL  # over what comes just before and after
BEEP_FRAMES = 8  # anything shorter cannot set the level
BEEP_EDGE = 4  # frames at each end, where switching on and off spreads a tone over all bands


@dataclass(frozen=True, eq=False)
class FrontEnd:
    """Frames are `window_length` samples long, `hop` apart and Hann-windowed."""

    rate: int
    window_length: int
    hop: int
    preemphasis: float
    filterbank: np.ndarray  # [FFT bin, band]
    cepstrum: np.ndarray  # [band, coefficient]: the DCT and the lifter in one matrix

    @classmethod
    def standard(cls) -> "FrontEnd":
        """Forty bands from 25 ms frames, 10 ms apart. Slow to import, so models store the matrices."""
        from python_speech_features import get_filterbanks, lifter
        from scipy.fft import dct

        rate, bands = 16000, 40
        filterbank = get_filterbanks(bands, nfft=512, samplerate=rate, lowfreq=60, highfreq=7600).T
        cepstrum = lifter(dct(np.eye(bands), norm="ortho"), L=22)
        return cls(
            rate, 400, 160, 0.97, filterbank.astype(np.float32, order="C"), cepstrum.astype(np.float32)
        )

    @property
    def frame_seconds(self) -> float:
        return self.hop / self.rate

    def log_mel(self, samples: np.ndarray) -> np.ndarray:
        """[frame, band] from mono float32 samples at `rate`. The last frame is padded with zeros."""
        frames = self._frames(samples)
        fft_size = 2 * (len(self.filterbank) - 1)
        windowed = np.zeros((min(len(frames), FRAMES_AT_ONCE), fft_size), np.float32)
        energies = np.empty((len(frames), self.filterbank.shape[1]), np.float32)
        for first in range(0, len(frames), FRAMES_AT_ONCE):
            block = frames[first : first + FRAMES_AT_ONCE]
            np.multiply(block, self._window, out=windowed[: len(block), : self.window_length])
            # "ortho" divides the power by the FFT size. It also keeps NumPy in float32, nine times as fast.
            spectrum = np.fft.rfft(windowed[: len(block)], norm="ortho")
            energies[first : first + len(block)] = (spectrum.real**2 + spectrum.imag**2) @ self.filterbank
        energies[energies == 0] = ZERO_ENERGY
        return np.log(energies, out=energies)

    def spectrum(self, samples: np.ndarray) -> np.ndarray:
        """The log-mel spectrum that models hear."""
        return _without_beeps(self.log_mel(samples))

    def mfcc(self, log_mel: np.ndarray) -> np.ndarray:
        """[frame, coefficient]"""
        return log_mel @ self.cepstrum

    @cached_property
    def _window(self) -> np.ndarray:
        return np.hanning(self.window_length).astype(np.float32)

    def _frames(self, samples: np.ndarray) -> np.ndarray:
        """A view [frame, sample] of the pre-emphasised signal."""
        hops = max(0, -((self.window_length - len(samples)) // self.hop))
        signal = np.zeros(self.window_length + hops * self.hop, np.float32)
        np.multiply(samples[:-1], -self.preemphasis, out=signal[1 : len(samples)])
        signal[: len(samples)] += samples
        return _windows(signal, self.window_length, self.hop)


def near_sound(levelled: np.ndarray, stride: int) -> np.ndarray:
    """For each group of `stride` frames, whether anything within reach is loud enough to be speech."""
    audible = np.flatnonzero(levelled.max(axis=1) > INAUDIBLE)
    starts = np.arange(0, len(levelled), stride)
    return np.searchsorted(audible, starts - SOUND_REACH) < np.searchsorted(audible, starts + SOUND_REACH)


def voiced_bands(log_mel: np.ndarray) -> np.ndarray:
    """The lower three quarters of the bands, up to about 4 kHz, where hiss and clatter count least."""
    return log_mel[:, : log_mel.shape[1] * 3 // 4]


def voice_loudness(log_mel: np.ndarray) -> np.ndarray:
    """Each frame's log power in the voiced bands."""
    return np.log(np.exp(voiced_bands(log_mel)).sum(axis=1))


def quantile(values: np.ndarray, share: float) -> float:
    """NumPy's own takes longer to call than a short clip takes to search."""
    return float(np.sort(values)[int(share * len(values))])


def speech_level(log_mel: np.ndarray) -> float:
    """The loudest sustained peak. Being a maximum, it does not move with the amount of silence."""
    peaks = log_mel.max(axis=1)
    nearby = np.sort(_windows(peaks, min(LEVEL_FRAMES, len(peaks))))
    return max(float(nearby[:, nearby.shape[1] // 2].max()), LOWEST_LEVEL)


def normalise_level(log_mel: np.ndarray) -> np.ndarray:
    """Puts the speech level at 0, so that gain does not matter, and bounds digital silence and clicks."""
    return np.clip(log_mel - speech_level(log_mel), FLOOR, CEILING)


def _without_beeps(log_mel: np.ndarray) -> np.ndarray:
    """Puts the background in place of each beep, such as a voicemail's, which would set the speech level.

    A tone that runs into speech, as a hum does, stays: faint consonants may lie under it.
    """
    peaks = log_mel.max(axis=1)
    is_tone = (log_mel > peaks[:, None] - TONE_DEPTH).sum(axis=1) < log_mel.shape[1] // 5
    if is_tone.sum() < BEEP_FRAMES:
        return log_mel
    background = log_mel[np.argsort(peaks)[len(peaks) // 20]].copy()
    for first, end in np.flatnonzero(np.diff(is_tone, prepend=False, append=False)).reshape(-1, 2).tolist():
        beside = [peaks[at] for at in (first - BEEP_EDGE - 1, end + BEEP_EDGE) if 0 <= at < len(peaks)]
        if end - first >= BEEP_FRAMES and max(beside, default=-np.inf) < peaks[first:end].max() - BEEP_RISE:
            log_mel[max(first - BEEP_EDGE, 0) : end + BEEP_EDGE] = background
    return log_mel


def _windows(values: np.ndarray, length: int, hop: int = 1) -> np.ndarray:
    """A view [window, value]. NumPy's own sliding window takes many times as long to set up."""
    count, size = (len(values) - length) // hop + 1, values.itemsize
    return np.ndarray((count, length), values.dtype, values, strides=(hop * size, size))

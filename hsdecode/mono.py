"""Turning samples of any type, channel count and rate into mono float32 at one rate."""

import numpy as np
from numpy.typing import ArrayLike

from hsdecode.errors import AudioError

MIN_RATE, MAX_RATE = 1_000, 768_000
MAX_CHANNELS = 1024

_WILDEST_SAMPLE = 2.0**31  # floats may hold unscaled integers; anything larger is damage
_SMALLEST_OFFSET = 0.002  # of full scale. A smaller DC offset stays, so that digital silence stays zero.
_INVERTED = -0.5  # a channel whose correlation with the loudest is below this is wired the wrong way round


class MonoStream:
    """Converts one recording chunk by chunk. Offset and polarity are judged on all that has come so far."""

    def __init__(self, their_rate: float, rate: int, channel_axis: int | None = None) -> None:
        """Without `channel_axis`, the shorter axis of the first chunk is taken for the channels."""
        if not MIN_RATE <= their_rate <= MAX_RATE:
            raise AudioError(f"the sample rate must be from {MIN_RATE} to {MAX_RATE} Hz, not {their_rate}")
        self._resampler = None
        if their_rate != rate:
            import soxr

            # The default quality stays: the next one down saves little time, and aliases more.
            self._resampler = soxr.ResampleStream(their_rate, rate, num_channels=1)
        self._channel_axis = channel_axis
        self._integer_bits = 16
        self._frames = 0
        self._sums = np.zeros(0)  # (channels,)
        self._signs = np.ones(0)  # (channels,)
        self._products = np.zeros((0, 0))  # (channels, channels), about each chunk's mean

    def push(self, chunk: ArrayLike) -> np.ndarray:
        """The next samples, from integers or floats shaped (n,), (n, channels) or (channels, n)."""
        samples = _numbers(chunk)
        if samples.size == 0:
            return np.zeros(0, np.float32)
        channels = self._as_floats(self._by_channel(samples))
        mono = self._mix(self._without_offset(channels))
        return self._resampler.resample_chunk(mono) if self._resampler else mono

    def finish(self) -> np.ndarray:
        """The samples that the resampler still holds."""
        nothing = np.zeros(0, np.float32)
        return self._resampler.resample_chunk(nothing, last=True) if self._resampler else nothing

    def _by_channel(self, samples: np.ndarray) -> np.ndarray:
        """A view shaped (channels, n)."""
        if samples.ndim == 1:
            samples = samples[np.newaxis]
        else:
            if self._channel_axis is None:
                self._channel_axis = 0 if samples.shape[0] < samples.shape[1] else 1
            samples = samples.T if self._channel_axis else samples
        count = len(samples)
        if count > MAX_CHANNELS:
            raise AudioError(f"{count} channels are more than the {MAX_CHANNELS} allowed")
        if not self._frames:
            self._sums, self._signs, self._products = (
                np.zeros(count),
                np.ones(count),
                np.zeros((count, count)),
            )
        elif count != len(self._sums):
            raise AudioError(f"the number of channels changed from {len(self._sums)} to {count}")
        return samples

    def _as_floats(self, samples: np.ndarray) -> np.ndarray:
        """A float32 copy in which full scale is 1, and NaN and infinity are silence."""
        if samples.dtype.kind == "f":
            with np.errstate(over="ignore"):
                floats = samples.astype(np.float32, order="C")
            floats[~(np.abs(floats) <= _WILDEST_SAMPLE)] = 0
            return floats
        floats = samples.astype(np.float32, order="C")
        bits = 8 * samples.itemsize
        if samples.dtype.kind == "u":
            floats -= 2.0 ** (bits - 1)
        elif bits > 16:
            # Lists and wide arrays mostly hold 16-bit or 24-bit values, so the values decide the width.
            peak = np.abs(floats).max()
            bits = min(width for width in (16, 24, 32, 64) if peak <= 2.0 ** (width - 1))
            bits = self._integer_bits = max(bits, self._integer_bits)
        floats *= 2.0 ** (1 - bits)
        return floats

    def _without_offset(self, channels: np.ndarray) -> np.ndarray:
        self._frames += channels.shape[1]
        self._sums += channels.sum(axis=1)
        for channel, offset in zip(channels, (self._sums / self._frames).tolist(), strict=True):
            if abs(offset) >= _SMALLEST_OFFSET:
                channel -= offset
        return channels

    def _mix(self, channels: np.ndarray) -> np.ndarray:
        """The mean of the channels, after turning over any that would cancel the loudest."""
        if len(channels) == 1:
            return channels[0]
        centred = channels - channels.mean(axis=1, keepdims=True)
        self._products += centred @ centred.T
        energies = self._products.diagonal()
        leader = np.argmax(energies >= 0.4 * energies.max())  # the first that is about as loud as any
        inverted = self._products[leader] < _INVERTED * np.sqrt(energies * energies[leader])
        self._signs = np.where(inverted, -1, 1) * self._signs[leader]  # a new leader keeps its sign: no click
        return (self._signs / len(channels)).astype(np.float32) @ channels


def _numbers(chunk: ArrayLike) -> np.ndarray:
    if isinstance(chunk, bytes | bytearray) or (isinstance(chunk, memoryview) and chunk.format == "B"):
        raise AudioError('samples must be numbers; for 16-bit PCM bytes, pass numpy.frombuffer(data, "<i2")')
    wanted = "samples must be integers or floats, shaped (n,), (n, channels) or (channels, n)"
    try:
        samples = np.asarray(chunk)
    except ValueError:
        raise AudioError(f"{wanted}, with channels of one length") from None
    if samples.dtype.kind not in "iuf" or samples.ndim not in (1, 2):
        raise AudioError(f"{wanted}, not {samples.dtype} shaped {samples.shape}")
    return samples

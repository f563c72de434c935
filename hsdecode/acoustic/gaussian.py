"""The classic acoustic model: a mixture of diagonal Gaussians for each distribution."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from hsdecode.acoustic.scorer import checked
from hsdecode.errors import HsdecodeError
from hsdecode.features import DECIBEL, FrontEnd

CEPSTRA = 13
DIMENSIONS = 3 * CEPSTRA
SPEECH_RANGE = 25 * DECIBEL  # frames this close to the speech level estimate the channel
FRAMES_AT_ONCE = 128


def observations(front_end: FrontEnd, levelled: np.ndarray) -> np.ndarray:
    """[frame, DIMENSIONS]: cepstra less their mean over the speech, then their first two derivatives."""
    cepstra = front_end.mfcc(levelled)[:, :CEPSTRA]
    peaks = levelled.max(axis=1)
    cepstra[:, 1:] -= cepstra[peaks >= min(-SPEECH_RANGE, peaks.max()), 1:].mean(axis=0)
    velocity = _slope(cepstra)
    return np.hstack([cepstra, velocity, _slope(velocity)])


def _slope(features: np.ndarray) -> np.ndarray:
    """The least-squares slope over five frames, with the first and last frames repeated."""
    padded = np.pad(features, ((2, 2), (0, 0)), mode="edge")
    return (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10


def with_powers(observed: np.ndarray) -> np.ndarray:
    """[frame, (1, x, x²)]. A Gaussian's log density is linear in these, and their sums estimate it."""
    return np.hstack([np.ones((len(observed), 1), np.float32), observed, observed**2])


class GaussianMixtures:
    """Weights: `shares` [distribution, component], and `means` and `variances` with a third axis, dimension.

    A mixture with fewer components than the largest gives the rest a share of 0.
    """

    kind: ClassVar[str] = "gaussian"
    stride: ClassVar[int] = 1
    misfit_scale: ClassVar[float] = 1.6

    def __init__(self, front_end: FrontEnd, weights: Mapping[str, np.ndarray], distributions: int) -> None:
        self.front_end, self.weights = front_end, weights
        shares = checked(weights, "shares", distributions, None)
        means = checked(weights, "means", *shares.shape, DIMENSIONS)
        variances = checked(weights, "variances", *means.shape)
        if variances.min() <= 0 or shares.min() < 0 or front_end.cepstrum.shape[1] < CEPSTRA:
            raise HsdecodeError("the Gaussians' variances, shares or cepstra are out of range")
        log_shares = np.where(shares > 0, np.log(shares + 1e-30), -1e9)
        constant = log_shares - (np.log(2 * np.pi * variances) + means**2 / variances).sum(axis=2) / 2
        # [distribution, component, (1, x, x²)]
        self.coefficients = np.dstack([constant, means / variances, -0.5 / variances]).astype(np.float32)

    def score(self, levelled: np.ndarray) -> np.ndarray:
        return self.log_likelihoods(observations(self.front_end, levelled))

    def log_likelihoods(self, observed: np.ndarray, columns: np.ndarray | slice = slice(None)) -> np.ndarray:
        """[frame, column]. Alignment asks only for the few distributions of its sentence."""
        coefficients = self.coefficients[columns]
        count, components, terms = coefficients.shape
        coefficients = coefficients.reshape(-1, terms)
        scores = np.empty((len(observed), count), np.float32)
        for first in range(0, len(observed), FRAMES_AT_ONCE):
            block = slice(first, first + FRAMES_AT_ONCE)
            densities = (coefficients @ with_powers(observed[block]).T).reshape(count, components, -1)
            best = densities.max(axis=1)
            densities -= best[:, None]
            np.maximum(densities, -30, out=densities)  # exp is slow where it underflows
            scores[block] = (best + np.log(np.exp(densities, out=densities).sum(axis=1))).T
        return scores

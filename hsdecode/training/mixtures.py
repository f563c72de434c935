"""Fitting a Gaussian mixture to each distribution's frames by expectation-maximisation."""

import numpy as np

from hsdecode.acoustic.gaussian import DIMENSIONS, GaussianMixtures, with_powers
from hsdecode.features import FrontEnd

FRAMES_A_COMPONENT = 60  # a mixture grows only while it has this many for each
VARIANCE_PRIOR = 10.0  # a component's variance starts from its whole distribution's, worth this many frames
VARIANCE_FLOOR = 0.02  # of the variance of all frames


def fit_mixtures(
    front_end: FrontEnd,
    observed: np.ndarray,
    labels: np.ndarray,
    distributions: int,
    start: GaussianMixtures | None = None,
    components: int = 1,
) -> GaussianMixtures:
    """One EM step from `start`, then splitting towards `components`. Without a start, single Gaussians.

    A distribution that has no frames gets the Gaussian of all frames, so its phone can still be used.
    """
    overall_variance = observed.var(axis=0, dtype=np.float64) + 1e-3
    shares = np.zeros((distributions, components), np.float32)
    shares[:, 0] = 1
    means = np.tile(
        observed.mean(axis=0, dtype=np.float64).astype(np.float32), (distributions, components, 1)
    )
    variances = np.tile(overall_variance.astype(np.float32), (distributions, components, 1))

    order = np.argsort(labels, kind="stable")
    groups = np.split(order, np.cumsum(np.bincount(labels, minlength=distributions))[:-1])
    for distribution, frames in enumerate(groups):
        if len(frames) < 10:
            continue
        powers = with_powers(observed[frames])
        densities = powers @ start.coefficients[distribution].T if start else np.zeros((len(frames), 1))
        mixture = _maximise(powers, densities, VARIANCE_FLOOR * overall_variance)
        while len(mixture) < min(components, len(frames) // FRAMES_A_COMPONENT):
            mixture = _split_largest(mixture)
        size = len(mixture)
        shares[distribution, :size] = mixture[:, 0]
        means[distribution, :size], variances[distribution, :size] = np.split(mixture[:, 1:], 2, axis=1)
    return GaussianMixtures(
        front_end, {"shares": shares, "means": means, "variances": variances}, distributions
    )


def _maximise(powers: np.ndarray, densities: np.ndarray, variance_floor: np.ndarray) -> np.ndarray:
    """[component, (share, mean, variance)], without the components that have lost their frames."""
    responsibility = np.exp(np.maximum(densities - densities.max(axis=1, keepdims=True), -30))
    responsibility /= responsibility.sum(axis=1, keepdims=True)
    sums = (responsibility.T @ powers).astype(np.float64)
    sums = sums[sums[:, 0] >= min(3, sums[:, 0].max())]
    frames = sums[:, :1]
    mean, mean_square = np.split(sums[:, 1:] / frames, 2, axis=1)
    prior = powers[:, 1 : 1 + DIMENSIONS].var(axis=0)
    variance = (frames * (mean_square - mean**2) + VARIANCE_PRIOR * prior) / (frames + VARIANCE_PRIOR)
    return np.hstack([frames / frames.sum(), mean, np.maximum(variance, variance_floor)])


def _split_largest(mixture: np.ndarray) -> np.ndarray:
    """Replaces the largest component by two, a fifth of a standard deviation to either side."""
    largest = mixture[:, 0].argmax()
    twins = np.tile(mixture[largest], (2, 1))
    twins[:, 0] /= 2
    direction = np.random.default_rng(len(mixture)).choice([-1, 1], DIMENSIONS)
    twins[:, 1 : 1 + DIMENSIONS] += np.outer([0.2, -0.2], direction * np.sqrt(twins[0, 1 + DIMENSIONS :]))
    return np.vstack([np.delete(mixture, largest, axis=0), twins])

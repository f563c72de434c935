"""What the net is trained towards. A criterion gives the loss's gradient by the log posteriors."""

import numpy as np

from hsdecode.acoustic.neural import STRIDE
from hsdecode.training.batches import Batch, BatchMaker
from hsdecode.training.occupancy import occupancy

PRIOR_SCALE = 0.7  # a full division by the prior would overrate rare distributions
SEQUENCE_WEIGHT = 0.75  # the rest stays cross-entropy, which keeps the outputs near to posteriors
SMOOTHING = 0.02  # of the bigram goes to the prior, so that any distribution can follow any
STEPS_COUNTED = 750_000


class Criteria:
    """Cross-entropy, and lattice-free maximum mutual information (Povey and others, 2016).

    Cross-entropy judges each step alone, so it teaches the net the training text's words along with their
    sounds. MMI sets the right path against all paths through a bigram of distributions. What the bigram
    already predicts earns the net nothing, so it learns to tell apart the sounds that a search confuses.
    """

    def __init__(self, batches: BatchMaker, distributions: int) -> None:
        counts = np.zeros((distributions + 1, distributions))  # [from, to]; the last row starts a clip
        rng = np.random.default_rng(0)
        for _ in range(min(STEPS_COUNTED // 5000, len(batches.sources) // 10 + 1)):
            _, targets, present = batches.batch(rng, 5000)
            before = np.where(np.roll(present, 1) > 0, np.roll(targets, 1, axis=0), distributions)
            np.add.at(counts, (before[present[:, 0] > 0], targets[present[:, 0] > 0]), 1)
        prior = (counts.sum(axis=0) + 1) / (counts.sum() + distributions)
        bigram = (1 - SMOOTHING) * counts / (counts.sum(axis=1, keepdims=True) + 1) + SMOOTHING * prior
        self.bigram = bigram.astype(np.float32)
        self.log_prior = (PRIOR_SCALE * np.log(prior)).astype(np.float32)

    def cross_entropy(self, log_posteriors: np.ndarray, batch: Batch) -> np.ndarray:
        """A step's frames may have different labels; together they are its soft target."""
        return _with_targets(np.zeros_like(log_posteriors), batch, 1.0)

    def sequence(self, log_posteriors: np.ndarray, batch: Batch) -> np.ndarray:
        """A path is right if each of its steps has a label of that step or of one beside it."""
        likelihoods = np.maximum(log_posteriors, -25)
        likelihoods -= self.log_prior
        np.exp(likelihoods, out=likelihoods)
        present, steps = batch.present[:, 0], np.arange(len(likelihoods))
        if_right = np.zeros_like(likelihoods)
        for shift in (-1, 0, 1):
            beside = np.clip(steps + shift, 0, len(steps) - 1)
            allowed = steps[:, None], batch.targets[np.where(present[beside] > 0, beside, steps)]
            if_right[allowed] = likelihoods[allowed]
        gradient = occupancy(likelihoods, self.bigram, present)
        gradient -= occupancy(if_right, self.bigram, present)
        gradient *= SEQUENCE_WEIGHT / present.sum()
        return _with_targets(gradient, batch, 1 - SEQUENCE_WEIGHT)


def _with_targets(gradient: np.ndarray, batch: Batch, weight: float) -> np.ndarray:
    """Adds so much of the mean cross-entropy's gradient."""
    share = weight / STRIDE * batch.present[:, 0] / batch.present.sum()
    for frame_labels in batch.targets.T:
        gradient[np.arange(len(gradient)), frame_labels] -= share
    return gradient

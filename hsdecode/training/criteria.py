"""What the net is trained towards. Each criterion is a loss for a step, averaged over a batch."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
import torch
from torch import Tensor, nn

from hsdecode.training.batches import BatchMaker

PRIOR_SCALE = 0.7  # a full division by the prior would overrate rare distributions
SMOOTHING = 0.02  # of the bigram goes to the prior, so that any distribution can follow any
STEPS_COUNTED = 750_000
BOOST = 2.5  # a wrong label counts so many times over, so that the right one must win by a margin
CHUNK = 32  # steps that MMI judges together; a batch's chunks run side by side


def cross_entropy(log_posteriors: Tensor, targets: Tensor, present: Tensor) -> Tensor:
    """A step's frames may have different labels; together they are its soft target."""
    return -(log_posteriors.gather(1, targets) * present).mean() / present.mean()


class MutualInformation(nn.Module):
    """Lattice-free maximum mutual information (Povey and others, 2016), boosted.

    Cross-entropy judges each step alone, so it teaches the net the training text's words along with their
    sounds. MMI sets the right path against all paths through a bigram of distributions. What the bigram
    already predicts earns the net nothing, so it learns to tell apart the sounds that a search confuses.
    """

    def __init__(self, bigram: np.ndarray, log_prior: np.ndarray) -> None:
        """bigram: [from, to]. log_prior: what turns the net's log posteriors into likelihoods."""
        super().__init__()
        self.bigram = nn.Buffer(torch.tensor(bigram, dtype=torch.float32))
        self.log_prior = nn.Buffer(torch.tensor(log_prior, dtype=torch.float32))

    def forward(self, log_posteriors: Tensor, targets: Tensor, present: Tensor) -> Tensor:
        """A path is right if each of its steps has a label of that step or of one beside it."""
        near = [
            torch.where(present * present.roll(shift, 0) > 0, targets.roll(shift, 0), targets)
            for shift in (-1, 0, 1)
        ]
        labels = torch.cat(near, dim=1).sort().values  # [step, choice]
        is_first = labels.diff(prepend=labels[:, :1] - 1) > 0
        likelihoods = torch.exp(log_posteriors.clamp(min=-25) - self.log_prior)
        right = _by_turns(likelihoods.gather(1, labels) * is_first)
        moves = self.bigram[labels[:, :, None], labels.roll(-1, 0)[:, None, :]]
        # Between clips, no wrong label is possible.
        boosts = (BOOST * present).expand_as(likelihoods).scatter(1, labels, 1.0)
        of_all = _log_total(_by_turns(likelihoods * boosts), repeat(self.bigram))
        return (of_all - _log_total(right, _by_turns(moves))) / present.sum()


def _by_turns(by_step: Tensor) -> tuple[Tensor, ...]:
    """The first step of every chunk, then the second of every chunk, and so on. Any left over are dropped."""
    length = min(CHUNK, len(by_step))
    return by_step[: len(by_step) // length * length].unflatten(0, (-1, length)).unbind(1)


def _log_total(likelihoods: Iterable[Tensor], moves: Iterable[Tensor]) -> Tensor:
    """The forward algorithm: the log of the sum over all paths. Differentiating it gives the backward one.

    For each turn, the likelihoods [chunk, state] and the moves to the next turn, [from, to] or one such for
    each chunk. A path may start anywhere.
    """
    totals: list[Tensor] = []
    arriving: Tensor | float = 1.0
    for likelihood, onward in zip(likelihoods, moves, strict=False):
        forward = arriving * likelihood[:, None]
        totals.append(forward.sum(dim=2, keepdim=True))
        arriving = (forward / totals[-1]) @ onward
    return torch.cat(totals).log().sum()


def count_labels(batches: BatchMaker, distributions: int) -> tuple[np.ndarray, np.ndarray]:
    """The bigram and the scaled log prior of the labels, as augmentation leaves them."""
    counts, rng = np.zeros((distributions, distributions)), np.random.default_rng(0)
    for _ in range(min(STEPS_COUNTED // 5000, len(batches.sources) // 10 + 1)):
        targets = batches.batch(rng, 5000).targets
        np.add.at(counts, (targets[:-1], targets[1:]), 1)
    prior = (counts.sum(axis=0) + 1) / (counts.sum() + distributions)
    bigram = counts / (counts.sum(axis=1, keepdims=True) + 1) + SMOOTHING * prior
    return bigram / bigram.sum(axis=1, keepdims=True), (PRIOR_SCALE * np.log(prior)).astype(np.float32)

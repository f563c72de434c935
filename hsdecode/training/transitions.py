"""Left-to-right phone HMMs, with transition probabilities counted from alignments."""

from collections.abc import Sequence

import numpy as np

from hsdecode.acoustic.phones import HmmState, PhoneHmm
from hsdecode.training.alignment import Alignment, Inventory
from hsdecode.training.tying import Tying

LEAST_PROBABILITY = 0.02


def estimate_hmms(
    alignments: Sequence[Alignment], tying: Tying, inventory: Inventory, stride: int = 1
) -> dict[str, PhoneHmm]:
    """HMMs for scores `stride` frames apart. With a stride, a short state can fall between two of them."""
    states = max(map(len, tying.rules.values()))
    outside = states  # as a source it stands for entering the phone, and as a target for leaving it
    counts = np.zeros((len(inventory.phones), states + 1, states + 1))
    for alignment in alignments:
        visits = alignment.visits
        phone, state, nth_phone = (
            alignment.by_frame(values)[::stride]
            for values in (visits["phone"], visits["state"], alignment.nth_phone)
        )
        opens = np.diff(nth_phone, prepend=-1) != 0
        np.add.at(counts, (phone, state, np.where(np.roll(opens, -1), outside, np.roll(state, -1))), 1)
        np.add.at(counts, (phone[opens], outside, state[opens]), 1)

    hmms = {}
    for (name, rules), own_counts in zip(tying.rules.items(), counts, strict=True):
        own = [*range(len(rules)), outside]
        probability = _probabilities(own_counts[np.ix_(own, own)], may_skip=stride > 1).tolist()
        hmms[name] = PhoneHmm(
            name,
            tuple(
                HmmState(
                    distribution=contexts[-1].distribution,
                    enter=probability[-1][state],
                    next={to: chance for to, chance in enumerate(probability[state][:-1]) if chance},
                    exit=probability[state][-1],
                    contexts=tuple(contexts[:-1]),
                )
                for state, contexts in enumerate(rules)
            ),
        )
    return hmms


def _probabilities(counts: np.ndarray, may_skip: bool) -> np.ndarray:
    """[from, to], the last row being the way in and the last column the way out."""
    size, reach = len(counts), 2 if may_skip else 1
    ahead = np.arange(size) - np.append(np.arange(size - 1), -1)[:, None]
    allowed = (ahead >= 0) & (ahead <= reach)
    allowed[-1, -1] = False  # a phone takes at least one frame
    smoothed = (counts + 1) * allowed
    floored = np.maximum(smoothed / smoothed.sum(axis=1, keepdims=True), LEAST_PROBABILITY) * allowed
    return np.round(floored / floored.sum(axis=1, keepdims=True), 3)

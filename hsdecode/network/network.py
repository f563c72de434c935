"""The search network: all that a search knows of the grammar, the lexicon and the phone HMMs."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

PAUSE = 0  # the word number of silence, which is no part of a sentence


class Level(IntEnum):
    PHONE = 0  # an HMM state: entering it emits one frame
    WORD = 1  # the end of a word or pause; emits nothing
    SENTENCE = 2  # a node of the grammar; emits nothing


@dataclass(frozen=True, eq=False)
class Arcs:
    """The arcs of state s are numbers first[s] to first[s + 1] - 1."""

    first: np.ndarray  # int32 [state + 1]
    target: np.ndarray  # int32 [arc]
    weight: np.ndarray  # float32 [arc], natural logs

    @classmethod
    def of(cls, states: int, source: np.ndarray, target: np.ndarray, weight: np.ndarray) -> "Arcs":
        order = np.argsort(source, kind="stable")
        first = np.zeros(states + 1, np.int32)
        np.cumsum(np.bincount(source, minlength=states), out=first[1:])
        return cls(first, target[order].astype(np.int32), weight[order].astype(np.float32))

    @property
    def source(self) -> np.ndarray:
        """int32 [arc]"""
        return np.repeat(np.arange(len(self.first) - 1, dtype=np.int32), np.diff(self.first))


@dataclass(frozen=True, eq=False)
class Network:
    """A path runs from `start` to `final`, and scores its arcs' weights plus the frames that it emits.

    Arcs go round the hierarchy: from a SENTENCE state into a tree of PHONE states, out through a WORD state,
    and to a SENTENCE state again. So each PHONE and WORD state lies in the tree of one SENTENCE state.
    The only other arcs join SENTENCE states, and lead from a lower number to a higher.

    The compiled searches trust these arrays, so only `build_network` makes them.
    """

    level: np.ndarray  # uint8 [state]
    distribution: np.ndarray  # int32 [state]: a PHONE state's column of the scores; elsewhere -1
    word: np.ndarray  # int32 [state]: a WORD state's number in `words`; elsewhere -1
    phone: np.ndarray  # int32 [state]: a PHONE state's number in `phones`; elsewhere -1
    emitting: Arcs  # into PHONE states
    silent: Arcs  # into WORD and SENTENCE states
    start: int
    final: int
    words: tuple[str, ...]
    phones: tuple[str, ...]  # a name for each copy of a phone's HMM

    @property
    def size(self) -> int:
        return len(self.level)

    @property
    def arc_count(self) -> int:
        return len(self.emitting.target) + len(self.silent.target)

    @cached_property
    def columns(self) -> int:
        """How many columns a score matrix needs."""
        return int(self.distribution.max()) + 1

    @cached_property
    def incoming(self) -> Arcs:
        """All arcs turned round: a `target` here is a state from which the arc comes."""
        both = self.emitting, self.silent
        return Arcs.of(
            self.size,
            np.concatenate([arcs.target for arcs in both]),
            np.concatenate([arcs.source for arcs in both]),
            np.concatenate([arcs.weight for arcs in both]),
        )

"""Phone HMMs: any topology, with distributions that may depend on the neighbours in the word."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from math import log
from typing import NamedTuple

SILENCE = "SIL"  # the phone for all that is not speech: pauses, breaths, clicks and background sound
EDGE = "edge"  # the neighbour of a word's first and last phones


class Context(NamedTuple):
    """A distribution that a state uses between certain neighbours. An empty set matches any."""

    left: frozenset[str]
    right: frozenset[str]
    distribution: int


class HmmState(NamedTuple):
    """Probabilities are plain, not logs; `next` is keyed by a state's position in the phone."""

    distribution: int  # a column of the score matrix, used where no context matches
    enter: float
    next: dict[int, float]
    exit: float
    contexts: tuple[Context, ...] = ()

    def distribution_between(self, left: str, right: str) -> int:
        for lefts, rights, distribution in self.contexts:
            if (left in lefts or not lefts) and (right in rights or not rights):
                return distribution
        return self.distribution


@dataclass(frozen=True, eq=False)
class PhoneHmm:
    name: str
    states: tuple[HmmState, ...]
    _by_neighbours: dict[tuple[str, str], "Allophone"] = field(default_factory=dict, init=False)
    _by_distributions: dict[tuple[int, ...], "Allophone"] = field(default_factory=dict, init=False)

    def between(self, left: str, right: str) -> "Allophone":
        """Neighbours that choose the same distributions get the same object, so networks share it."""
        if (left, right) not in self._by_neighbours:
            chosen = tuple([state.distribution_between(left, right) for state in self.states])
            allophone = self._by_distributions.setdefault(chosen, Allophone(self, chosen))
            self._by_neighbours[left, right] = allophone
        return self._by_neighbours[left, right]

    @cached_property
    def entries(self) -> list[tuple[int, float]]:
        """(state, log probability)"""
        return _log_probabilities(enumerate(state.enter for state in self.states))

    @cached_property
    def exits(self) -> list[tuple[int, float]]:
        """(state, log probability)"""
        return _log_probabilities(enumerate(state.exit for state in self.states))

    @cached_property
    def transitions(self) -> list[tuple[int, int, float]]:
        """(from state, to state, log probability)"""
        return [
            (source, target, weight)
            for source, state in enumerate(self.states)
            for target, weight in _log_probabilities(state.next.items())
        ]


@dataclass(frozen=True, eq=False, slots=True)
class Allophone:
    """A phone between known neighbours, which fix one distribution for each of its states."""

    hmm: PhoneHmm
    distributions: tuple[int, ...]


Chain = tuple[Allophone, ...]  # one way to say a word


def with_neighbours(phones: tuple[str, ...]) -> list[tuple[str, str, str]]:
    """(left, phone, right) for each phone of a word."""
    return list(zip((EDGE, *phones), phones, (*phones[1:], EDGE), strict=False))


def _log_probabilities(pairs: Iterable[tuple[int, float]]) -> list[tuple[int, float]]:
    return [(state, log(probability)) for state, probability in pairs if probability > 0]

"""What every strategy takes and returns."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Integral
from typing import ClassVar, NamedTuple

import numpy as np

from hsdecode.errors import HsdecodeError
from hsdecode.network.network import PAUSE, Network
from hsdecode.search.options import SearchOptions

MAX_N = 1000


def check_length(n: int) -> None:
    if not (isinstance(n, Integral) and 1 <= n <= MAX_N):
        raise HsdecodeError(f"an N-best list must have 1 to {MAX_N} entries, not {n}")


class WordEnd(NamedTuple):
    """A path leaves a word or pause through the WORD state `state`, having emitted `frame` frames in all."""

    state: int
    frame: int


@dataclass(frozen=True)
class Hypothesis:
    """A sentence's best path. Each word or pause starts where the one before it ends."""

    score: float
    ends: tuple[WordEnd, ...]

    def words(self, network: Network) -> list[str]:
        numbers = (network.word[end.state] for end in self.ends)
        return [network.words[number] for number in numbers if number != PAUSE]


@dataclass(frozen=True, eq=False)
class Outcome:
    hypotheses: tuple[Hypothesis, ...]  # whole sentences, all different, best first
    slots: np.ndarray  # [frame]: the hypotheses made for each frame, over all passes
    peak_slots: int  # the most records held at once: hypotheses and backtrace
    overflowed: bool = False  # ran out of slots or work; then there are no hypotheses


class Search(ABC):
    """A strategy bound to one network. `run` changes nothing in it, so threads may share it."""

    default_beam: ClassVar[float]
    prunes: ClassVar[bool] = True  # if not, a wider beam cannot find more

    def __init__(self, network: Network, options: SearchOptions) -> None:
        self.network = network
        self.options = options
        self.beam = self.default_beam if options.beam is None else options.beam

    def run(self, scores: np.ndarray, n: int = 1, beam: float | None = None) -> Outcome:
        """The `n` best sentences for `scores` [frame, distribution]. `beam` overrides the options' own."""
        check_length(n)
        scores = self.checked(scores)
        try:
            return self._search(scores, n, self.beam if beam is None else beam)
        except MemoryError:
            return Outcome((), np.zeros(len(scores), np.int32), 0, overflowed=True)

    def checked(self, scores: np.ndarray) -> np.ndarray:
        """The compiled loops do not check bounds, so everything that they index with is checked here."""
        scores = np.require(scores, np.float32, ["C", "W"])
        if scores.ndim != 2 or scores.shape[1] < self.network.columns or not len(scores):
            raise ValueError(f"scores must be [frame, {self.network.columns} or more], not {scores.shape}")
        if not np.isfinite(scores).all():
            raise HsdecodeError("the acoustic scores are not finite; the model is damaged")
        return scores

    @abstractmethod
    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        """An infinite beam turns off every approximation that the options did not ask for."""

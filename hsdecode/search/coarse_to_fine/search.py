"""Coarse-to-fine Viterbi search: decode with clusters of states, and split only those that win.

A super-state scores at least as well as any state in it, so a coarse path scores at least as well as any real
path that it stands for. Once the winner is a real path, no other real path can beat it.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import numpy as np

from hsdecode.network.network import Arcs, Network
from hsdecode.search.coarse_to_fine.confinement import Confinement
from hsdecode.search.coarse_to_fine.state_tree import cluster_states
from hsdecode.search.coarse_to_fine.super_states import SuperStates
from hsdecode.search.coarse_to_fine.trellis import Trellis
from hsdecode.search.interface import Hypothesis, Outcome, Search
from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import TokenPassing, ViterbiBeam

WORK_CAP = 1_000_000  # cells and edges a frame, summed over all passes
MAX_EDGES = 1 << 24  # held at once, at 16 bytes each
FIRST_MARGIN = 2.0  # how far down the first round of an N-best search splits, in natural logs


class CoarseToFine(Search):
    """It prunes nothing, so of the beam it only matters whether it is infinite: that lifts the caps."""

    default_beam = ViterbiBeam.default_beam
    prunes = False

    def __init__(self, network: Network, options: SearchOptions) -> None:
        super().__init__(network, options)
        self.tree = cluster_states(network, options.clustering, options.branching)
        self.token_passing = ViterbiBeam(network, SearchOptions())
        self.super_states: SuperStates | None = None  # None if they would not fit in memory
        with suppress(MemoryError):
            self.super_states = SuperStates(network, self.tree)

    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        if self.super_states is None:
            raise MemoryError
        work_cap, max_edges = (WORK_CAP, MAX_EDGES) if beam < inf else (inf, inf)
        trellis = Trellis(self.super_states, scores, max_edges)
        refinement = Refinement(self, trellis, scores, (self.options.work_cap or work_cap) * len(scores))
        try:
            hypotheses, overflowed = refinement.run(n), False
        except (OutOfWork, MemoryError):
            hypotheses, overflowed = (), True
        return Outcome(hypotheses, trellis.visits_by_frame(), trellis.cells.size, overflowed)


class OutOfWork(Exception):
    """A run has reached its work cap."""


@dataclass(frozen=True, eq=False)
class Refinement:
    """One run over one recording."""

    search: CoarseToFine
    trellis: Trellis
    scores: np.ndarray
    max_work: float

    def run(self, n: int) -> tuple[Hypothesis, ...]:
        """Steps (c) to (f): decodes, and shatters the winning path, until it is all single states."""
        while self.decode() > -inf:
            if not self.trellis.shatter_winner():
                return self.real_sentences(1) if n == 1 else self.n_best(n)
        return ()

    def n_best(self, n: int) -> tuple[Hypothesis, ...]:
        """Shatters ever worse paths, until none through a super-state can beat the nth real sentence."""
        margin = FIRST_MARGIN
        rival = self.trellis.best_coarse_path()
        while True:
            found = self.real_sentences(n)
            to_beat = found[-1].score if len(found) == n else -inf
            if rival <= to_beat:
                return found
            floor = max(to_beat, rival - margin)
            while rival > floor:
                self.trellis.shatter_above(floor)
                self.decode()
                rival = self.trellis.best_coarse_path()
            margin *= 2

    def decode(self) -> float:
        if self.trellis.work > self.max_work:
            raise OutOfWork
        return self.trellis.decode()

    def real_sentences(self, n: int) -> tuple[Hypothesis, ...]:
        """The best that keep to the trellis's single states. A trellis knows no words, but tokens do."""
        frames, clusters = self.trellis.reached()
        states = self.search.tree.state[clusters]
        (singles,) = np.nonzero(states >= 0)
        allowed = Arcs.of(len(self.scores), frames[singles], states[singles], np.zeros(len(singles)))
        confinement = Confinement(allowed, self.search.network.size)
        return TokenPassing(self.search.token_passing, n, confinement).run(self.scores).hypotheses

"""A wide beam at a bounded cost. capped_beam.pxd gives the C types."""

import cython
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning
from cython.cimports.libc.limits import INT_MAX

from hsdecode.network.network import Level

SENTENCE = cython.declare(cython.int, Level.SENTENCE)


class CappedBeam(BeamPruning):
    """Lets at most `limit` HMM states' hypotheses, and as many word ends, go on after a frame."""

    def __init__(self, beam: float, limit: float, stored: int = 0) -> None:
        super().__init__(beam)
        self.limit, self.stored = int(min(max(limit, 1), INT_MAX)), stored

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        if level != SENTENCE:  # nodes come of what was pruned just before
            frontier.keep_above(best - self.beams[level], INT_MAX)
            frontier.keep_best(self.limit)
        return 0

"""Dynamic FSVS: each level's beam narrows as its hypotheses crowd the room left, and widens again after.

Sections 4 and 5 of Deshmukh, Picone and Kao, who give no rule for the beam; this one is proportional
control. A narrower beam stops hypotheses from being made at all, where a limit drops them afterwards.
"""

import cython
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.fsvs import LimitPruning
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning
from cython.cimports.libc.math import pow

from hsdecode.search.fsvs import FEWEST, SHARES_OF_SLOTS
from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import ViterbiBeam

# The beam moves by this power of the excess: twice too many hypotheses narrow it by a sixth.
RESPONSE = cython.declare(cython.double, 0.25)
FASTEST_WIDENING = cython.declare(cython.double, 1.2)  # a frame
NARROWEST = cython.declare(cython.double, 0.1)  # of the widest beam


class Dfsvs(ViterbiBeam):
    def _pruning(self, beam: float, n: int) -> BeamPruning:
        return AdaptivePruning(beam, n, self.options)


class AdaptivePruning(LimitPruning):
    def __init__(self, beam: float, n: int, options: SearchOptions) -> None:
        super().__init__(beam, n, options)
        self.widest, self.shares = beam, SHARES_OF_SLOTS
        self.fewest = FEWEST
        self.sheds = True  # a burst that no beam foresaw raises the cut-off within the frame

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        alive: cython.int = max(1, frontier.made)
        fits: cython.int = max(self.fewest, cython.cast(cython.int, self.shares[level] * room))
        LimitPruning.prune(self, frontier, level, frame, best, room)
        frontier.keep_best(fits)

        # Of those made, about half fall to the beam; aim for the rest to fill what the level may keep.
        is_counted: cython.bint = frame < self.frames and self.limits[level] >= 1
        wanted: cython.double = 2.0 * (min(fits, self.limit(level, alive)) if is_counted else fits)
        change = min(pow(wanted / alive, RESPONSE), FASTEST_WIDENING)
        self.beams[level] = min(self.widest, max(NARROWEST * self.widest, change * self.beams[level]))
        return 0

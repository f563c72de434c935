"""Frame-synchronous Viterbi search: after each frame, only the best few at each level go on.

Section 4 of Deshmukh, Picone and Kao. A beam bounds how bad a hypothesis may be; these limits bound how many
there are, and so the time and memory that a frame can take. fsvs.pxd gives the C types.
"""

import cython
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY, ceil

from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import ViterbiBeam

# Each by level: phone, word, sentence.
DEFAULT_LIMITS = (2000, 100, 50)  # for each entry of the N-best list
SHARES_OF_SLOTS = (0.24, 0.04, 0.04)  # the paper lets 600 of its 2,500 slots go on
FEWEST = 4  # whatever the budget: one word end alone reaches several grammar nodes, and needs them all


class Fsvs(ViterbiBeam):
    def _pruning(self, beam: float, n: int) -> BeamPruning:
        return LimitPruning(beam, n, self.options)


class LimitPruning(BeamPruning):
    def __init__(self, beam: float, n: int, options: SearchOptions) -> None:
        super().__init__(beam)
        if options.slots:
            defaults = [max(FEWEST, share * options.slots) for share in SHARES_OF_SLOTS]
        else:
            defaults = [INFINITY if beam == INFINITY else n * limit for limit in DEFAULT_LIMITS]
        asked = options.phone_limit, options.word_limit, options.sentence_limit
        self.limits = [limit or default for limit, default in zip(asked, defaults, strict=True)]
        self.frames = min(options.limit_frames or INT_MAX, INT_MAX)

    def limit(self, level: cython.int, alive: cython.int) -> cython.int:
        """How many of a level's hypotheses may go on."""
        limit = self.limits[level]
        return cython.cast(cython.int, max(1.0, ceil(limit * alive)) if limit < 1 else min(limit, INT_MAX))

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        BeamPruning.prune(self, frontier, level, frame, best, room)
        if frame < self.frames:
            frontier.keep_best(self.limit(level, frontier.size))
        return 0

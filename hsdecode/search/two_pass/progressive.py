"""Progressive search: a cheap pass builds a word lattice, and a detailed pass searches only that.

Section 3.2 of Deshmukh, Picone and Kao, after Murveit and others. The frames go by in compiled code; this
module only sets the passes in order.
"""

from math import ceil, inf

import numpy as np

from hsdecode.network.network import Network
from hsdecode.search.interface import Outcome, Search
from hsdecode.search.options import SearchOptions
from hsdecode.search.pooled import PooledModel, PooledPass
from hsdecode.search.two_pass.capped_beam import CappedBeam
from hsdecode.search.two_pass.lattice import Lattice
from hsdecode.search.two_pass.lattice_pruning import pruned
from hsdecode.search.two_pass.lattice_recorder import LatticeRecorder
from hsdecode.search.two_pass.passes import DEFAULT_BEAM, beam_for_list, both_passes, first_pass_limit
from hsdecode.search.two_pass.word_lives import WordLives
from hsdecode.search.viterbi_beam import TokenPassing, ViterbiBeam

LATTICE_SHARE = 0.7  # the lattice's beam, as a share of the first pass's
MARGIN = 15  # frames by which a word may outlive its links, at the lattice's default beam


class Progressive(Search):
    default_beam = DEFAULT_BEAM

    def __init__(self, network: Network, options: SearchOptions) -> None:
        super().__init__(network, options)
        self.pooled = PooledModel(network, options)
        self.detailed = ViterbiBeam(network, options)

    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        first, lives = self._first_pass(scores, beam_for_list(beam, n))
        if lives is None:
            return first
        return both_passes(first, TokenPassing(self.detailed, n, lives).run(scores))

    def lattice(self, scores: np.ndarray, beam: float | None = None) -> Lattice | None:
        """The detailed pass's own lattice, pruned in its turn. Its best path is the best sentence.

        None if no sentence survived, or the slots ran out.
        """
        scores, beam = self.checked(scores), self.beam if beam is None else beam
        try:
            _, lives = self._first_pass(scores, beam)
            if lives is None:
                return None
            recorder = LatticeRecorder(self.detailed, lives)
            found = TokenPassing(self.detailed, 1, recorder).run(scores).hypotheses
            return pruned(recorder.lattice(), self._lattice_beam(beam)) if found else None
        except MemoryError:
            return None

    def _first_pass(self, scores: np.ndarray, beam: float) -> tuple[Outcome, WordLives | None]:
        """Its cost and, if it found a sentence, the lives of the words that it leaves to the next."""
        recorder = LatticeRecorder(self.pooled.search, CappedBeam(beam, first_pass_limit(beam)))
        outcome = PooledPass(self.pooled, recorder).run(scores)
        if not outcome.hypotheses:
            return outcome, None
        lattice, lattice_beam = recorder.lattice(), self._lattice_beam(beam)
        # A word's link has only its best start, so even a dead end may be on one of the N best sentences.
        if lattice_beam < inf:
            lattice = pruned(lattice, lattice_beam)
        margin = ceil(min(MARGIN * lattice_beam / (LATTICE_SHARE * self.default_beam), len(scores)))
        return outcome, WordLives(lattice, margin, self.pooled.image, self.pooled.parent, beam)

    def _lattice_beam(self, beam: float) -> float:
        return self.options.lattice_beam or LATTICE_SHARE * beam

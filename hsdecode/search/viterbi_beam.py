"""Viterbi beam search: the frame-synchronous loop, which FSVS and DFSVS run with their own pruning.

Sections 2.1 and 2.3 of Deshmukh, Picone and Kao, "Efficient Search Strategies in Hierarchical Pattern
Recognition Systems".
"""

import cython
import numpy as np
from cython.cimports.hsdecode.search.arc_table import ArcTable
from cython.cimports.hsdecode.search.backtrace import Backtrace
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.heap import Heap
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Level, Network
from hsdecode.search.interface import Outcome, Search
from hsdecode.search.options import SearchOptions

PHONE = cython.declare(cython.int, Level.PHONE)
WORD = cython.declare(cython.int, Level.WORD)
SENTENCE = cython.declare(cython.int, Level.SENTENCE)


class BeamPruning:
    """The pruning policy that others extend. One serves one run, so it may learn as the frames go by."""

    def __init__(self, beam: float) -> None:
        self.beams = [beam, beam, beam]  # by level
        self.sheds = False  # whether to drop hypotheses, rather than overflow, when the slots run out
        self.stored = 0  # records that the policy keeps for a later pass; they take slots too

    def begin(self, nodes: Frontier) -> cython.int:
        """Sees the grammar nodes that a path can reach before the first frame."""
        return 0

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        """`best` is the frame's best score in an HMM state; `room` is the slots that the backtrace leaves."""
        # The other levels began with this cut-off, but emitting raised its own as it went.
        if level == PHONE:
            frontier.keep_above(best - self.beams[level], INT_MAX)
        return 0


class ViterbiBeam(Search):
    default_beam = 35.0

    def __init__(self, network: Network, options: SearchOptions) -> None:
        super().__init__(network, options)
        self.emitting = ArcTable(network.emitting, network.distribution)
        self.silent = ArcTable(network.silent, network.distribution)

    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        return TokenPassing(self, n, self._pruning(beam, n)).run(scores)

    def _pruning(self, beam: float, n: int) -> BeamPruning:
        return BeamPruning(beam)


class TokenPassing:
    """One run over one recording. viterbi_beam.pxd lists its fields."""

    def __init__(self, search: ViterbiBeam, n: int, pruning: BeamPruning) -> None:
        network = search.network
        self.emitting, self.silent, self.word_of_state = search.emitting, search.silent, network.word
        self.start, self.final, self.direction = network.start, network.final, 1
        self.pruning, self.backtrace, self.waiting = pruning, Backtrace(), Heap()
        self.even_phones, self.odd_phones, self.words, self.nodes = [
            Frontier(network.size, n, self.backtrace, pruning.sheds) for _ in range(4)
        ]
        self.budget = min(search.options.slots or INT_MAX, INT_MAX)
        self.peak = self.next_reclaim = 0

    def run(self, scores: np.ndarray) -> Outcome:
        slots = np.zeros(len(scores), np.int32)
        made: cython.int[::1] = slots
        done: cython.int
        with cython.nogil:
            self.nodes.begin(-INFINITY, self.free_slots())
            self.nodes.start_at(self.start)
            self.nodes.close(self.silent, self.waiting, self.direction)
            self.pruning.begin(self.nodes)
            for done in range(scores.shape[0]):
                frame = done if self.direction > 0 else scores.shape[0] - 1 - done
                if frame % 2:
                    made[frame] = self.step(self.even_phones, self.odd_phones, scores[frame], frame)
                else:
                    made[frame] = self.step(self.odd_phones, self.even_phones, scores[frame], frame)
                if self.overflowed():
                    break
        if self.overflowed():
            return Outcome((), slots, self.budget, overflowed=True)
        return Outcome(self.nodes.hypotheses(self.final), slots, self.peak)

    def step(self, earlier: Frontier, phones: Frontier, scores: np.ndarray, frame: cython.int) -> cython.int:
        """Takes one frame up through the hierarchy. Returns how many hypotheses that made."""
        # Phone level: hypotheses in HMM states and at grammar nodes emit the frame.
        phones.begin(-INFINITY, self.free_slots())
        phones.emit(earlier, self.emitting, scores, self.pruning.beams[PHONE])
        phones.emit(self.nodes, self.emitting, scores, self.pruning.beams[PHONE])
        self.prune(phones, PHONE, frame, phones.best)
        earlier.clear()
        self.nodes.clear()

        # Word level: each word end needs a slot for itself and another for its record.
        self.words.begin(phones.best - self.pruning.beams[WORD], self.free_slots() // 2)
        self.words.follow(phones, self.silent)
        self.prune(self.words, WORD, frame, phones.best)
        self.words.record_ends(self.word_of_state, frame + 1)

        # Sentence level: word ends meet at grammar nodes.
        self.nodes.begin(phones.best - self.pruning.beams[SENTENCE], self.free_slots())
        self.nodes.follow(self.words, self.silent)
        self.nodes.close(self.silent, self.waiting, self.direction)
        self.prune(self.nodes, SENTENCE, frame, phones.best)
        self.words.clear()

        self.reclaim(phones)
        return phones.made + self.words.made + self.nodes.made

    def prune(self, frontier: Frontier, level: cython.int, frame: cython.int, best: float) -> cython.int:
        self.peak = max(self.peak, self.budget - self.free_slots())
        self.pruning.prune(frontier, level, frame, best, self.budget - self.backtrace.size)
        self.peak = max(self.peak, self.budget - self.free_slots())  # it may have stored more than it dropped
        return 0

    def reclaim(self, phones: Frontier) -> cython.int:
        """Frees dead records: under a budget after every frame, else once they may outnumber the rest."""
        if self.budget < INT_MAX or self.backtrace.size >= self.next_reclaim:
            phones.reclaim_with(self.nodes)
            self.next_reclaim = 2 * self.backtrace.size + phones.size
        return 0

    def free_slots(self) -> cython.int:
        tokens = self.even_phones.size + self.odd_phones.size + self.words.size + self.nodes.size
        return self.budget - tokens - self.backtrace.size - self.pruning.stored

    def overflowed(self) -> cython.bint:
        phones = self.even_phones.overflowed or self.odd_phones.overflowed
        return phones or self.words.overflowed or self.nodes.overflowed or self.peak > self.budget

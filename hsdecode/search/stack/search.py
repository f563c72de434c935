"""The multiple-stack A* search, which extends hypotheses ⟨end frame l, words⟩ by a whole word at a time.

A hypothesis scores g, and g*(l) is the best score of any path through l frames, so g - g*(l) orders
each stack and prunes hypotheses of any length alike. Under a grammar the best hypothesis of a frame may have
the worst future, so the search does not stop at the first complete one. It empties the stacks in order of
time. No later hypothesis can then add to the stack in hand, and the last stack holds the best sentences.
"""

from math import inf

import cython
import numpy as np
from cython.cimports.hsdecode.search.arc_table import ArcTable
from cython.cimports.hsdecode.search.backtrace import Backtrace
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.heap import Heap
from cython.cimports.hsdecode.search.stack.fast_match import FastMatch
from cython.cimports.hsdecode.search.stack.frame_stacks import FrameStacks
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Level, Network
from hsdecode.search.interface import Outcome, Search
from hsdecode.search.options import SearchOptions
from hsdecode.search.pooled import PooledModel
from hsdecode.search.stack.fast_match import words_by_node
from hsdecode.search.viterbi_beam import ViterbiBeam

SHORTLIST = 100  # words, besides one for each entry of the N-best list
STACK_SIZE = 100  # grammar nodes, likewise
# Matches stop at every multiple of SPAN frames, the horizon, and the words under way there go on as one
# match. Otherwise every frame of a pause would start a match to its end, and time would grow with its square.
SPAN = 32


class Stack(Search):
    default_beam = 1.2 * ViterbiBeam.default_beam

    def __init__(self, network: Network, options: SearchOptions) -> None:
        super().__init__(network, options)
        self.emitting = ArcTable(network.emitting, network.distribution)
        self.silent = ArcTable(network.silent, network.distribution)
        self.pooled = PooledModel(network, options)
        self.word_count = words_by_node(self.pooled)
        self.node_count = int(np.flatnonzero(network.level == Level.SENTENCE).max()) + 1

    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        spare = n if beam < inf else INT_MAX
        shortlist = min(self.options.shortlist or SHORTLIST + spare, INT_MAX)
        stack_size = min(self.options.stack_size or STACK_SIZE + spare, INT_MAX)
        return StackDecoding(self, scores, n, beam, shortlist, stack_size).run()


@cython.final
@cython.cclass
class StackDecoding:
    """One run over one recording. A `frame` is the next to be emitted, so it is also a length l."""

    emitting: ArcTable
    silent: ArcTable
    word_of_state: cython.int[::1]
    start: cython.int
    final: cython.int
    scores: cython.float[:, ::1]
    beam: cython.double
    stack_size: cython.int
    span: cython.int
    envelope: cython.double[::1]  # [length]: g*, over the paths matched so far, in or between words
    backtrace: Backtrace
    stacks: FrameStacks
    nodes: Frontier  # the stack in hand
    order: Heap  # its cells, by g - g*
    fast_match: FastMatch
    even_phones: Frontier  # the detailed match's HMM states after an even number of steps, and an odd number
    odd_phones: Frontier
    words: Frontier
    unfinished: Frontier  # the HMM states that matches have reached at the horizon
    horizon: cython.int
    made: cython.int[::1]
    peak: cython.int
    next_reclaim: cython.int

    def __init__(
        self, search: Stack, scores: np.ndarray, n: int, beam: float, shortlist: int, stack_size: int
    ) -> None:
        network = search.network
        self.emitting, self.silent, self.word_of_state = search.emitting, search.silent, network.word
        self.start, self.final = network.start, network.final
        self.scores, self.beam, self.stack_size, self.span = scores, beam, stack_size, SPAN
        self.envelope, self.made = np.full(len(scores) + 1, -inf), np.zeros(len(scores), np.int32)
        self.backtrace, self.order = Backtrace(), Heap()
        self.stacks = FrameStacks(SPAN, search.node_count, n, self.backtrace)
        self.nodes, self.even_phones, self.odd_phones, self.words, self.unfinished = [
            Frontier(network.size, n, self.backtrace, False) for _ in range(5)
        ]
        self.fast_match = FastMatch(
            search.pooled, search.word_count, scores, self.envelope, self.made, beam, shortlist, SPAN
        )
        self.horizon = self.peak = self.next_reclaim = 0

    def run(self) -> Outcome:
        frame: cython.int
        with cython.nogil:
            self.envelope[0] = 0.0
            self.nodes.begin(-INFINITY, INT_MAX)
            self.nodes.start_at(self.start)
            self.nodes.close(self.silent, self.order, 1)
            for frame in range(self.scores.shape[0]):
                if frame == self.horizon:
                    self.move_horizon(frame)
                self.extend_stack(frame)
                self.take_stack(frame + 1)
        return Outcome(self.nodes.hypotheses(self.final), np.asarray(self.made), self.peak)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def take_stack(self, frame: cython.int) -> cython.int:
        """Takes the frame's hypotheses that are within the beam of g*, and follows their wordless arcs."""
        self.nodes.begin(self.envelope[frame] - self.beam, INT_MAX)
        self.stacks.take(frame, self.nodes)
        self.nodes.close(self.silent, self.order, 1)
        self.made[frame - 1] += self.nodes.made
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def extend_stack(self, frame: cython.int) -> cython.int:
        """Extends hypotheses best first: each raises g* for the frames ahead, which cuts the rest short.

        Those at one node have the same next words, so they are matched together.
        """
        cell: cython.int
        for cell in range(self.nodes.cell_count):
            node = self.nodes.cells[cell].state
            if self.emitting.first[node] < self.emitting.first[node + 1]:
                self.order.push(self.nodes.tokens[cell, 0].score - self.envelope[frame], cell)
        for _ in range(min(self.order.size, self.stack_size)):
            cell = self.order.pop()
            node, tokens = self.nodes.cells[cell].state, cython.address(self.nodes.tokens[cell, 0])
            shortlisted = self.fast_match.is_needed(node)
            if shortlisted:
                self.fast_match.shortlist(node, tokens[0].score, frame, self.horizon)
            self.even_phones.begin(-INFINITY, INT_MAX)
            self.even_phones.offer(node, tokens, self.nodes.cells[cell].count, 0.0)
            self.match(frame, shortlisted)
        self.order.size = 0
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def move_horizon(self, frame: cython.int) -> cython.int:
        """Opens the next span of stacks, and goes on with the words that the last horizon interrupted."""
        self.horizon = min(frame + self.span, self.scores.shape[0])
        self.stacks.begin(frame)
        self.reclaim()
        self.even_phones.begin(-INFINITY, INT_MAX)
        self.unfinished.keep_above(self.envelope[frame] - self.beam, INT_MAX)
        pour(self.unfinished, self.even_phones)
        self.unfinished.begin(-INFINITY, INT_MAX)
        return self.match(frame, False)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def match(self, first_frame: cython.int, shortlisted: cython.bint) -> cython.int:
        """The detailed match: takes `even_phones` on until they fall out of the beam or reach the horizon."""
        frame: cython.int = first_frame
        while frame < self.horizon and self.even_phones.size + self.odd_phones.size:
            if (frame - first_frame) % 2:
                self.emit(self.odd_phones, self.even_phones, frame, shortlisted)
                self.stack_word_ends(self.even_phones, frame + 1, shortlisted)
            else:
                self.emit(self.even_phones, self.odd_phones, frame, shortlisted)
                self.stack_word_ends(self.odd_phones, frame + 1, shortlisted)
            frame += 1
        pour(self.even_phones, self.unfinished)
        return pour(self.odd_phones, self.unfinished)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def emit(
        self, earlier: Frontier, phones: Frontier, frame: cython.int, shortlisted: cython.bint
    ) -> cython.int:
        """Takes `earlier` over the frame into `phones`, and raises g*."""
        phones.begin(self.envelope[frame + 1] - self.beam, INT_MAX)
        for cell in range(earlier.cell_count):
            state, tokens = earlier.cells[cell].state, cython.address(earlier.tokens[cell, 0])
            for index in range(self.emitting.first[state], self.emitting.first[state + 1]):
                arc = self.emitting.arcs[index]
                gain: cython.double = arc.weight + cython.cast(cython.double, self.scores[frame, arc.column])
                if tokens[0].score + gain >= phones.cutoff and (
                    not shortlisted or self.fast_match.lists(arc.target)
                ):
                    phones.offer(arc.target, tokens, earlier.cells[cell].count, gain)
        if phones.best > self.envelope[frame + 1]:
            self.envelope[frame + 1] = phones.best
            phones.keep_above(phones.best - self.beam, INT_MAX)
        self.made[frame] += phones.made
        waiting = self.stacks.entries.size + self.nodes.size + self.unfinished.size
        self.peak = max(self.peak, earlier.size + phones.made + waiting + self.backtrace.size)
        return earlier.clear()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def stack_word_ends(self, phones: Frontier, frame: cython.int, shortlisted: cython.bint) -> cython.int:
        self.words.begin(phones.cutoff, INT_MAX)
        self.words.follow(phones, self.silent)
        self.made[frame - 1] += self.words.made
        for cell in range(self.words.cell_count):
            state = self.words.cells[cell].state
            if not shortlisted or self.fast_match.lists(state):
                arc = self.silent.arcs[self.silent.first[state]]  # a word end's one arc, to a grammar node
                self.stacks.push(frame, arc.target, self.words, cell, self.word_of_state[state], arc.weight)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def reclaim(self) -> cython.int:
        """At a horizon, frees dead records once they may outnumber the rest."""
        if self.backtrace.size >= self.next_reclaim:
            self.unfinished.reclaim_with(self.nodes)
            self.next_reclaim = 2 * self.backtrace.size
        return 0


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def pour(source: Frontier, target: Frontier) -> cython.int:
    """Empties `source` into `target`, which must have no cut-off."""
    for cell in range(source.cell_count):
        tokens = cython.address(source.tokens[cell, 0])
        target.offer(source.cells[cell].state, tokens, source.cells[cell].count, 0.0)
    return source.clear()

"""The stacks of the multiple-stack search, one for each end frame. frame_stacks.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.backtrace import Backtrace
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.heap import Heap
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY

from hsdecode.search.frontier import TOKEN


class FrameStacks:
    """Holds hypotheses ⟨end frame, words⟩ for the `span` frames after `first_frame`.

    What can follow a hypothesis depends on its grammar node, so each frame keeps the `n` best for each node.
    One frontier holds them all; its "states" number the pairs of a frame and a node.
    """

    def __init__(self, span: int, node_count: int, n: int, backtrace: Backtrace) -> None:
        self.entries = Frontier(span * node_count, n, backtrace, False)
        self.filled = Heap()  # the pairs that have entries, earliest first
        self.extended = np.empty(n, TOKEN)
        self.node_count, self.backtrace = node_count, backtrace
        self.begin(0)

    def begin(self, first_frame: cython.int) -> cython.int:
        """Moves on to later frames, once every stack has been taken."""
        self.first_frame = first_frame
        return self.entries.begin(-INFINITY, INT_MAX)

    def push(
        self,
        frame: cython.int,
        node: cython.int,
        words: Frontier,
        cell: cython.int,
        word: cython.int,
        gain: float,
    ) -> cython.int:
        """Stacks the hypotheses of a cell of `words`, which end `word` after `frame` frames in all."""
        pair: cython.int = (frame - self.first_frame - 1) * self.node_count + node
        place: cython.int = self.entries.find(pair)
        to_beat: cython.double = -INFINITY
        if place < 0:
            self.filled.push(-pair, pair)
        elif self.entries.cells[place].count == self.entries.width:
            to_beat = self.entries.tokens[place, self.entries.width - 1].score
        count: cython.int = 0
        while count < words.cells[cell].count and words.tokens[cell, count].score + gain > to_beat:
            token = words.tokens[cell, count]
            token.record = self.backtrace.add(token.record, words.cells[cell].state, word, frame)
            self.extended[count] = token
            count += 1
        if count:
            self.entries.offer(pair, cython.address(self.extended[0]), count, gain)
        return 0

    def take(self, frame: cython.int, nodes: Frontier) -> cython.int:
        """Moves the earliest stack, that of `frame`, into `nodes`, less what is under their cut-off."""
        first_pair: cython.int = (frame - self.first_frame - 1) * self.node_count
        while self.filled.size and self.filled.entries[0].item < first_pair + self.node_count:
            pair = self.filled.pop()
            place = self.entries.find(pair)
            tokens = cython.address(self.entries.tokens[place, 0])
            if tokens[0].score >= nodes.cutoff:
                nodes.offer(pair - first_pair, tokens, self.entries.cells[place].count, 0.0)
        return 0

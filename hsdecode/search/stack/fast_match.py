"""The stack search's fast match: which words are worth a detailed match. fast_match.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.backtrace import Backtrace
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.pooled import pool_frame
from cython.cimports.hsdecode.search.tokens import Token
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Level
from hsdecode.search.pooled import PooledModel


def words_by_node(model: PooledModel) -> np.ndarray:
    """[state]: how many word ends a grammar node's tree has. Pooling leaves the nodes' numbers alone."""
    network = model.network
    first_phones = np.flatnonzero(network.level == Level.WORD)
    while (deeper := model.parent[first_phones] >= 0).any():
        first_phones[deeper] = model.parent[first_phones[deeper]]
    words = np.bincount(first_phones, minlength=network.size)[network.emitting.target]
    return np.bincount(network.emitting.source, words, network.size).astype(np.int32)


class FastMatch:
    """Searches one node's words with one state a phone and no histories, and lists the `length` best.

    `envelope` is the stack search's g*, and `made` its count of hypotheses by frame. No match may run for
    more than `span` frames.
    """

    def __init__(
        self,
        model: PooledModel,
        word_count: np.ndarray,
        scores: np.ndarray,
        envelope: np.ndarray,
        made: np.ndarray,
        beam: float,
        length: int,
        span: int,
    ) -> None:
        self.emitting, self.silent, self.pools = model.search.emitting, model.search.silent, model.pools
        self.image, self.parent, self.word_count = model.image, model.parent, word_count
        self.scores, self.envelope, self.made, self.beam, self.length = scores, envelope, made, beam, length
        self.pooled = np.empty((span, len(model.pools)), np.float32)  # row frame % span scores that frame
        self.pooled_frame = np.full(span, -1, np.int32)  # [row]
        self.even_phones, self.odd_phones, self.ends, self.candidates = [
            Frontier(model.network.size, 1, Backtrace(), False) for _ in range(4)
        ]
        self.listed_by = np.zeros(model.network.size, np.int64)  # the latest match to list each state
        self.matches = 0

    def is_needed(self, node: cython.int) -> cython.bint:
        return self.word_count[node] > self.length

    def shortlist(
        self, node: cython.int, score: float, first_frame: cython.int, horizon: cython.int
    ) -> cython.int:
        """Lists the words to follow a hypothesis that is at `node` with `score` after `first_frame` frames.

        Words still under way at the frame `horizon` cannot be ranked, so they are all listed as far as that.
        """
        self.matches += 1
        self.candidates.begin(-INFINITY, INT_MAX)
        self.even_phones.clear()
        start = Token(score, 0)
        self.odd_phones.begin(-INFINITY, INT_MAX)
        self.odd_phones.offer(node, cython.address(start), 1, 0.0)
        frame: cython.int = first_frame
        while frame < horizon and self.even_phones.size + self.odd_phones.size:
            if (frame - first_frame) % 2:
                self.step(self.even_phones, self.odd_phones, frame)
            else:
                self.step(self.odd_phones, self.even_phones, frame)
            frame += 1
        self.candidates.keep_best(self.length)
        self.add_to_list(self.candidates)
        self.add_to_list(self.even_phones)
        return self.add_to_list(self.odd_phones)

    def lists(self, state: cython.int) -> cython.bint:
        """Whether a state of the network lies in a word of the latest shortlist."""
        return self.listed_by[self.image[state]] == self.matches

    def step(self, earlier: Frontier, phones: Frontier, frame: cython.int) -> cython.int:
        """A word ranks by how close it comes, at its best end frame, to the best path there."""
        phones.begin(self.envelope[frame + 1] - self.beam, INT_MAX)
        phones.emit(earlier, self.emitting, self.pooled[self.pool(frame)], self.beam)
        phones.keep_above(phones.cutoff, INT_MAX)
        earlier.clear()
        self.made[frame] += phones.made
        best: cython.double = max(phones.best, self.envelope[frame + 1])
        self.ends.begin(phones.cutoff, INT_MAX)
        self.ends.follow(phones, self.silent)
        for cell in range(self.ends.cell_count):
            self.candidates.offer(
                self.ends.cells[cell].state, cython.address(self.ends.tokens[cell, 0]), 1, -best
            )
        return 0

    def pool(self, frame: cython.int) -> cython.int:
        """The frame's row of `pooled`, which is filled when first wanted."""
        row: cython.int = frame % self.pooled.shape[0]
        if self.pooled_frame[row] != frame:
            self.pooled_frame[row] = frame
            pool_frame(self.pools, self.scores[frame], self.pooled[row])
        return row

    def add_to_list(self, frontier: Frontier) -> cython.int:
        """Lists the frontier's states and the phones that lead to them."""
        for cell in range(frontier.cell_count):
            state: cython.int = frontier.cells[cell].state
            while state >= 0 and self.listed_by[state] != self.matches:
                self.listed_by[state] = self.matches
                state = self.parent[state]
        return 0

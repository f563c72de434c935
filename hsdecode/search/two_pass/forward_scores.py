"""The forward half of forward-backward search. forward_scores.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.pooled import PooledPass
from cython.cimports.hsdecode.search.two_pass.capped_beam import CappedBeam
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Level
from hsdecode.search.growth import enlarged
from hsdecode.search.interface import Outcome
from hsdecode.search.pooled import PooledModel

SENTENCE = cython.declare(cython.int, Level.SENTENCE)
STORED = np.dtype([("state", "i4"), ("score", "f4")])


class ForwardScores(CappedBeam):
    """A beam that stores the score of each phone and word end that it lets through, frame by frame.

    A phone's is stored as it was before the frame was emitted, which the backward pass will do in detail.
    """

    def __init__(self, beam: float, limit: float) -> None:
        super().__init__(beam, limit)
        self.entries = np.empty(4096, STORED)
        self.recalled_frame = 0

    def gather(self, model: PooledModel, scores: np.ndarray) -> Outcome:
        """Runs the forward pass."""
        forward: PooledPass = PooledPass(model, self)
        self.pool_of_state, self.pooled_scores = model.network.distribution, forward.pooled_scores
        self.first = np.zeros(len(scores) + 1, np.int32)  # where each frame's entries begin
        self.recalled = np.full(model.network.size, -np.inf, np.float32)
        return forward.run(scores)

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        CappedBeam.prune(self, frontier, level, frame, best, room)
        if level == SENTENCE:
            return 0
        if self.stored + frontier.cell_count > self.entries.shape[0]:
            with cython.gil:
                self.entries = enlarged(self.entries, self.stored + frontier.cell_count)
        cell: cython.int
        for cell in range(frontier.cell_count):
            state, score = frontier.cells[cell].state, frontier.tokens[cell, 0].score
            pool = self.pool_of_state[state]
            entry = cython.address(self.entries[self.stored])
            entry.state, entry.score = state, score - self.pooled_scores[pool] if pool >= 0 else score
            self.stored += 1
        self.first[frame + 1] = self.stored
        return 0

    def recall(self, frame: cython.int) -> cython.int:
        """Sets `recalled` [pooled state] to one frame's scores, and to minus infinity where it has none."""
        for entry in range(self.first[self.recalled_frame], self.first[self.recalled_frame + 1]):
            self.recalled[self.entries[entry].state] = -INFINITY
        for entry in range(self.first[frame], self.first[frame + 1]):
            self.recalled[self.entries[entry].state] = self.entries[entry].score
        self.recalled_frame = frame
        return 0

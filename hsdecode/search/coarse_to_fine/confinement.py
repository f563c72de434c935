"""A pruning policy that holds a frame-synchronous search to given HMM states in each frame."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Arcs, Level

PHONE = cython.declare(cython.int, Level.PHONE)


class Confinement(BeamPruning):
    """It prunes nothing else. confinement.pxd gives the C types."""

    def __init__(self, allowed: Arcs, network_size: int) -> None:
        """`allowed` leads from each frame to its states."""
        super().__init__(INFINITY)
        self.first, self.states = allowed.first, allowed.target
        self.allowed_in = np.full(network_size, -1, np.int32)  # [state]: the latest frame to allow it

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        if level != PHONE:
            return 0
        for at in range(self.first[frame], self.first[frame + 1]):
            self.allowed_in[self.states[at]] = frame
        for cell in range(frontier.cell_count):
            if self.allowed_in[frontier.cells[cell].state] != frame:
                frontier.tokens[cell, 0].score = -INFINITY
        return frontier.keep_above(-INFINITY, 0)

"""Holds a search to a lattice's words, each for the frames of its life. word_lives.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning
from cython.cimports.libc.limits import INT_MAX

from hsdecode.network.network import Level
from hsdecode.search.two_pass.lattice import NO_WORD, Lattice

PHONE = cython.declare(cython.int, Level.PHONE)
SENTENCE = cython.declare(cython.int, Level.SENTENCE)


class Calendar:
    """Things that happen to word ends, in the order of their frames."""

    def __init__(self, frames: np.ndarray, states: np.ndarray) -> None:
        order = np.argsort(frames, kind="stable")
        self.frames, self.states, self.done = frames[order], states[order], 0

    def next_due(self, frame: cython.int) -> cython.int:
        """Takes the next state whose frame has come, or returns -1."""
        if self.done == self.frames.shape[0] or self.frames[self.done] > frame:
            return -1
        self.done += 1
        return self.states[self.done - 1]


class WordLives(BeamPruning):
    """A beam that also drops whatever does not lead to a living word.

    A word lives while one of its links lasts, and `margin` frames before and after. Within its life it may
    start and end anywhere: a second pass takes the lattice's words, but neither its times nor its scores.
    """

    def __init__(
        self, lattice: Lattice, margin: int, image: np.ndarray, parent: np.ndarray, beam: float
    ) -> None:
        super().__init__(beam)
        links = lattice.links[lattice.links["word"] != NO_WORD]
        self.births = Calendar(lattice.frames[links["source"]] - margin, links["state"])
        self.deaths = Calendar(lattice.frames[links["target"]] + margin, links["state"])
        self.image = image  # [state searched]: its state in the lattice's network, as are the next two
        self.parent = parent
        self.holds = np.zeros(len(parent), np.int32)  # a word end's living links; a phone's living children
        self.stored = len(links)

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        if level == PHONE:
            self.settle(self.births, frame, 1)
            self.settle(self.deaths, frame, -1)
        cell: cython.int
        for cell in range(frontier.cell_count):
            if level != SENTENCE and not self.holds[self.image[frontier.cells[cell].state]]:
                frontier.cells[cell].count = 0
        return frontier.keep_above(best - self.beams[level], INT_MAX)

    def settle(self, calendar: Calendar, frame: cython.int, change: cython.int) -> cython.int:
        """Counts links in or out. A state that is born or dies by that passes the change up its tree."""
        state = calendar.next_due(frame)
        while state >= 0:
            was_alive: cython.bint = self.holds[state] > 0
            self.holds[state] += change
            passes_up: cython.bint = was_alive != (self.holds[state] > 0) and self.parent[state] >= 0
            state = self.parent[state] if passes_up else calendar.next_due(frame)
        return 0

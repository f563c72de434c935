"""The cells of a coarse-to-fine trellis. trellis_cells.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.libc.math import INFINITY

from hsdecode.search.coarse_to_fine.super_states import SuperStates
from hsdecode.search.growth import enlarged

CELL = np.dtype([("cluster", "i4"), ("bound", "f4"), ("children", "i4"), ("last_won", "i4")])
USUAL_CELLS = 128  # a stage


class TrellisCells:
    """A cell is a super-state at one stage. Stage t is scored by the t-th frame, and stage 0 by none."""

    def __init__(self, super_states: SuperStates, scores: np.ndarray) -> None:
        self.scores, self.first_child = scores, super_states.tree.first_child
        self.first_column, self.columns = super_states.columns.first, super_states.columns.target
        self.all = np.empty(min(USUAL_CELLS * len(scores), 1 << 19), CELL)
        self.stage = np.empty(len(self.all), np.int32)
        self.width = np.zeros(len(scores) + 1, np.int32)
        self.size = 0

    def add(self, cluster: cython.int, stage: cython.int) -> cython.int:
        """Returns the new cell's number."""
        if self.size == self.all.shape[0]:
            with cython.gil:
                self.all = enlarged(self.all, self.size + 1)
                self.stage = enlarged(self.stage, self.all.shape[0])
        first, end = self.first_column[cluster], self.first_column[cluster + 1]
        bound: cython.float = -INFINITY if first < end else 0.0  # nodes emit nothing
        for at in range(first, end):
            bound = max(bound, self.scores[stage - 1, self.columns[at]])
        cell = cython.address(self.all[self.size])
        cell.cluster, cell.bound, cell.children, cell.last_won = cluster, bound, 0, 0
        self.stage[self.size] = stage
        self.width[stage] += 1
        self.size += 1
        return self.size - 1

    def child_count(self, cell: cython.int) -> cython.int:
        cluster = self.all[cell].cluster
        return self.first_child[cluster + 1] - self.first_child[cluster]

    def shatter(self, cell: cython.int) -> cython.int:
        """Adds a cell for each child of this one's cluster. Returns how many: none for a single state."""
        count = self.child_count(cell)
        if count:
            self.all[cell].children = self.size
            self.width[self.stage[cell]] -= 1
            for rank in range(count):
                self.add(self.first_child[self.all[cell].cluster] + rank, self.stage[cell])
        return count

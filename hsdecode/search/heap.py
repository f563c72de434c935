"""A priority queue for compiled searches. heap.pxd gives the C types."""

import cython
import numpy as np

from hsdecode.search.growth import enlarged

ENTRY = np.dtype([("priority", "f8"), ("item", "i4")], align=True)


class Heap:
    """A binary heap of items, which are numbers from 0 up. `entries[0]` has the highest priority."""

    def __init__(self) -> None:
        self.entries = np.empty(64, ENTRY)
        self.size = 0

    def push(self, priority: float, item: cython.int) -> cython.int:
        if self.size == self.entries.shape[0]:
            with cython.gil:
                self.entries = enlarged(self.entries, self.size + 1)
        hole: cython.int = self.size
        self.size += 1
        while hole > 0 and self.entries[(hole - 1) // 2].priority < priority:
            self.entries[hole] = self.entries[(hole - 1) // 2]
            hole = (hole - 1) // 2
        self.entries[hole].priority = priority
        self.entries[hole].item = item
        return 0

    def pop(self) -> cython.int:
        """Removes and returns the top item. The heap must not be empty."""
        top: cython.int = self.entries[0].item
        self.size -= 1
        last = self.entries[self.size]
        hole: cython.int = 0
        child: cython.int = 1
        while child < self.size:
            if child + 1 < self.size and self.entries[child + 1].priority > self.entries[child].priority:
                child += 1
            if self.entries[child].priority <= last.priority:
                break
            self.entries[hole] = self.entries[child]
            hole, child = child, 2 * child + 1
        self.entries[hole] = last
        return top

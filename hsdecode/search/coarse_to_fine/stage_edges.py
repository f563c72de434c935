"""The edges of a trellis, stored stage by stage. stage_edges.pxd gives the C types."""

import cython
import numpy as np

from hsdecode.search.growth import enlarged

EDGE = np.dtype([("source", "i4"), ("target", "i4"), ("arc", "i4"), ("gain", "f4")])
SLOT = np.dtype([("first", "i4"), ("end", "i4"), ("limit", "i4")])
USUAL_EDGES = 1024  # a stage, moves included. Memory that is never written costs nothing; regrowing does.


class StageEdges:
    """A stage's edges are `edges[slot.first : slot.end]`, and can be replaced without moving any others.

    Past `max_edges`, spare room included, it raises MemoryError.
    """

    def __init__(self, stages: int, max_edges: float) -> None:
        self.edges = np.empty(min(stages * USUAL_EDGES, 1 << 22), EDGE)
        self.slots = np.zeros(stages, SLOT)
        self.used, self.max_edges = 0, max_edges

    def replace(self, stage: cython.int, edges: np.ndarray) -> cython.int:
        """A stage that outgrows its slot moves to a new one, with room to spare."""
        slot = cython.address(self.slots[stage])
        if slot.first + edges.shape[0] > slot.limit:
            slot.first = self.used
            slot.limit = self.used = self.used + edges.shape[0] * 3 // 2
            if self.used > self.max_edges:
                with cython.gil:
                    raise MemoryError
            if self.used > self.edges.shape[0]:
                with cython.gil:
                    self.edges = enlarged(self.edges, self.used)
        slot.end = slot.first + edges.shape[0]
        self.edges[slot.first : slot.end] = edges
        return 0

"""The trellis of coarse-to-fine search: each stage has its own mix of large and small super-states.

trellis.pxd lists its fields.
"""

import cython
import numpy as np
from cython.cimports.hsdecode.search.coarse_to_fine.stage_edges import Edge, StageEdges
from cython.cimports.hsdecode.search.coarse_to_fine.trellis_cells import TrellisCells
from cython.cimports.libc.math import INFINITY

from hsdecode.search.coarse_to_fine.stage_edges import EDGE
from hsdecode.search.coarse_to_fine.state_tree import GOAL, HMM_STATES, NODES, ORIGIN
from hsdecode.search.coarse_to_fine.super_states import SuperStates
from hsdecode.search.growth import enlarged

ORIGIN_CELL = cython.declare(cython.int, 0)
GOAL_CELL = cython.declare(cython.int, 1)


class Trellis:
    """Stage t has the HMM states that emit the t-th frame and the nodes after it; stage 0, only nodes.

    An edge is a super-arc between two cells. It belongs to its target's stage, and gains the target's bound.
    Every edge into a cell comes before every edge out of it, so Viterbi is one sweep over the edges.

    An edge from a cell of nodes to itself stands for the wordless arcs inside it, and lies between those two
    groups. Its weight is a log probability, so it improves no path; it waits there to be split.
    """

    def __init__(self, super_states: SuperStates, scores: np.ndarray, max_edges: float) -> None:
        self.weight, self.between_roots = super_states.weight, super_states.between_roots
        self.source_parts, self.target_parts = super_states.source_parts, super_states.target_parts
        self.stages = len(scores) + 1
        self.cells = TrellisCells(super_states, scores)
        self.forward, self.backward = np.empty(len(self.cells.all)), np.empty(0)
        self.store = StageEdges(self.stages, max_edges)
        self.draft = np.empty(256, EDGE)
        self.shattered = np.zeros(self.stages, np.uint8)
        self.visits = np.zeros(self.stages, np.int32)
        self.draft_size = self.first_stale = self.work = 0
        self.cells.add(ORIGIN, 0)
        self.cells.add(GOAL, self.stages - 1)
        self.lay_roots(HMM_STATES, NODES)

    def decode(self) -> float:
        """Viterbi. Returns the winning path's score, which no path of the network beats, or -inf."""
        if self.forward.shape[0] < self.cells.size:
            self.forward = enlarged(self.forward, self.cells.size)
        self.work += self.cells.size
        edges, forward, stage_of = self.store.edges, self.forward, self.cells.stage
        with cython.nogil:
            for cell in range(self.cells.size):
                forward[cell] = -INFINITY if stage_of[cell] >= self.first_stale else forward[cell]
            forward[ORIGIN_CELL] = 0.0
            for stage in range(self.first_stale, self.stages):
                self.count_visit(stage)
                for index in range(self.store.slots[stage].first, self.store.slots[stage].end):
                    edge = edges[index]
                    forward[edge.target] = max(forward[edge.target], forward[edge.source] + edge.gain)
            self.first_stale = self.stages
        return self.forward[GOAL_CELL]

    def shatter_winner(self) -> bool:
        """After `decode`, splits each super-state on the winning path. False if all are single states."""
        cell: cython.int = GOAL_CELL
        with cython.nogil:
            while cell != ORIGIN_CELL:
                cell = self.predecessor(cell)
                self.shatter(cell)
            self.rewire()
        return self.first_stale < self.stages

    def best_coarse_path(self) -> float:
        """After `decode`, the best score of a path through any cell that could still split, or -inf."""
        self.backward = np.full(self.cells.size, -INFINITY)
        best: cython.double = -INFINITY
        with cython.nogil:
            self.backward[GOAL_CELL] = 0.0
            for stage in range(self.stages - 1, -1, -1):
                self.count_visit(stage)
                for index in range(self.store.slots[stage].end - 1, self.store.slots[stage].first - 1, -1):
                    edge = self.store.edges[index]
                    onward = edge.gain + self.backward[edge.target]
                    self.backward[edge.source] = max(self.backward[edge.source], onward)
            for cell in range(self.cells.size):
                if self.cells.child_count(cell):
                    best = max(best, self.forward[cell] + self.backward[cell])
        return best

    def shatter_above(self, floor: float) -> None:
        """After `best_coarse_path`, splits every super-state on a path that scores over `floor`."""
        cell: cython.int
        with cython.nogil:
            for cell in range(self.backward.shape[0]):
                if self.forward[cell] + self.backward[cell] > floor:
                    self.shatter(cell)
            self.rewire()

    def reached(self) -> tuple[np.ndarray, np.ndarray]:
        """After `decode`, the frames and clusters of the cells that some path reaches."""
        (cells,) = np.nonzero(np.asarray(self.forward)[: self.cells.size] > -INFINITY)
        cells = cells[np.asarray(self.cells.stage)[cells] > 0]
        return np.asarray(self.cells.stage)[cells] - 1, np.asarray(self.cells.all)["cluster"][cells]

    def visits_by_frame(self) -> np.ndarray:
        return np.asarray(self.visits)[1:]

    def lay_roots(self, all_states: cython.int, all_nodes: cython.int) -> cython.int:
        """The coarsest trellis: at each stage one cell of all HMM states, and one of all nodes."""
        with cython.nogil:
            states = nodes = ORIGIN_CELL  # it leads only to nodes, so it can stand for stage 0's states
            for stage in range(self.stages):
                if stage:
                    earlier, states = states, self.cells.add(all_states, stage)
                    self.join(earlier, states)
                    self.join(nodes, states)
                nodes = self.cells.add(all_nodes, stage)
                self.join(states, nodes)
                self.join(nodes, nodes)
                if stage == self.stages - 1:
                    self.join(nodes, GOAL_CELL)
                self.adopt_draft(stage)
        return 0

    def join(self, source: cython.int, target: cython.int) -> cython.int:
        arc = self.between_roots[self.cells.all[source].cluster, self.cells.all[target].cluster]
        return self.lead_to(source, target, arc) if arc >= 0 else 0

    def predecessor(self, cell: cython.int) -> cython.int:
        """The cell before this one on its best path. Finding it again costs less than noting all.

        The winner changes little from pass to pass, so the scan starts at the edge that won last time.
        """
        slot = cython.address(self.store.slots[self.cells.stage[cell]])
        index: cython.int = slot.first + self.cells.all[cell].last_won
        while True:
            index = index if index < slot.end else slot.first
            edge = self.store.edges[index]
            if (
                edge.target == cell != edge.source
                and self.forward[edge.source] + edge.gain == self.forward[cell]
            ):
                self.cells.all[cell].last_won = index - slot.first
                return edge.source
            index += 1

    def shatter(self, cell: cython.int) -> cython.int:
        """The cell's children have no edges until `rewire`."""
        if self.cells.shatter(cell):
            self.shattered[self.cells.stage[cell]] = True
            self.first_stale = min(self.first_stale, self.cells.stage[cell])
        return 0

    def rewire(self) -> cython.int:
        """Replaces each edge of a shattered cell by its parts, which take its place in the order."""
        for stage in range(self.stages - 1, self.first_stale - 1, -1):
            if self.shattered[stage] or (stage and self.shattered[stage - 1]):
                for index in range(self.store.slots[stage].first, self.store.slots[stage].end):
                    self.redraft(index)
                self.adopt_draft(stage)
                self.shattered[stage] = False
        return 0

    def redraft(self, index: cython.int) -> cython.int:
        edge = self.store.edges[index]
        children = self.cells.all[edge.source].children
        if self.forward[edge.source] == -INFINITY:
            return 0  # no path reaches it, and splitting never makes a new path
        if not children and not self.cells.all[edge.target].children:
            return self.add_edge(edge.source, edge.target, edge.arc, edge.gain)
        if not children:
            return self.lead_to(edge.source, edge.target, edge.arc)
        for at in range(self.source_parts.first[edge.arc], self.source_parts.first[edge.arc + 1]):
            part = self.source_parts.arcs[at]
            self.lead_to(children + part.column, edge.target, part.target)
        return 0

    def lead_to(self, source: cython.int, target: cython.int, arc: cython.int) -> cython.int:
        """Drafts an edge to `target`, or its parts to the cells that `target` was shattered into."""
        children = self.cells.all[target].children
        if not children:
            return self.add_edge(source, target, arc, self.weight[arc] + self.cells.all[target].bound)
        for at in range(self.target_parts.first[arc], self.target_parts.first[arc + 1]):
            part = self.target_parts.arcs[at]
            child = children + part.column
            self.add_edge(source, child, part.target, part.weight + self.cells.all[child].bound)
        return 0

    def add_edge(
        self, source: cython.int, target: cython.int, arc: cython.int, gain: cython.float
    ) -> cython.int:
        if self.draft_size == self.draft.shape[0]:
            self.grow_draft()
        self.draft[self.draft_size] = Edge(source, target, arc, gain)
        self.draft_size += 1
        return 0

    def grow_draft(self) -> cython.int:
        with cython.gil:
            self.draft = enlarged(self.draft, self.draft_size + 1)
        return 0

    def adopt_draft(self, stage: cython.int) -> cython.int:
        self.store.replace(stage, self.draft[: self.draft_size])
        self.draft_size = 0
        return 0

    def count_visit(self, stage: cython.int) -> cython.int:
        self.work += self.store.slots[stage].end - self.store.slots[stage].first
        self.visits[stage] += self.cells.width[stage]
        return 0

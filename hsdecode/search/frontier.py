"""The hypotheses alive at one level in one frame, and the ways they move. frontier.pxd gives the C types."""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.hsdecode.search.arc_table import ArcTable
from cython.cimports.hsdecode.search.backtrace import Backtrace
from cython.cimports.hsdecode.search.heap import Heap
from cython.cimports.hsdecode.search.selection import select
from cython.cimports.hsdecode.search.tokens import Cell, Sighting, Token
from cython.cimports.libc.limits import INT_MAX
from cython.cimports.libc.math import INFINITY

from hsdecode.search.growth import enlarged
from hsdecode.search.interface import Hypothesis

TOKEN = np.dtype([("score", "f8"), ("record", "i4")], align=True)
CELL = np.dtype([("state", "i4"), ("count", "i4")])
SIGHTING = np.dtype([("history", "u8"), ("merge", "i8")])
FIRST_TOKENS = 32_768  # enough that growing, which takes the GIL, is rare. Untouched pages cost nothing.


class Frontier:
    """A token is a hypothesis: a score, and the backtrace record of its last word end.

    Each live state has a cell with up to `width` tokens, best first, whose word histories all differ. That
    is the N-best search of Chow and Schwartz, and it is exact: a history that loses to N others in one
    state loses to them whatever follows. A width of 1 is plain Viterbi.

    `size` counts tokens. When it passes `room`, a frontier that `sheds` drops its worst; any other overflows.
    """

    def __init__(self, states: int, width: cython.int, backtrace: Backtrace, sheds: cython.bint) -> None:
        cells = min(states + 1, FIRST_TOKENS // width + 1)
        self.cells = np.empty(cells, CELL)
        self.tokens = np.empty((cells, width), TOKEN)
        self.cell_of_state = np.zeros(states, np.int32)
        self.width, self.backtrace, self.sheds = width, backtrace, sheds
        self.merged = np.empty(width, TOKEN)
        self.sightings = np.zeros(4 << int(width).bit_length(), SIGHTING)
        self.ranking = np.empty(256)
        self.merges, self.overflowed = 0, False
        self.begin(-INFINITY, 0)

    def begin(self, cutoff: float, room: cython.int) -> cython.int:
        """Empties the frontier. From now on it ignores tokens that score under `cutoff`."""
        self.made, self.best, self.cutoff, self.room = 0, -INFINITY, cutoff, room
        return self.clear()

    def clear(self) -> cython.int:
        self.cell_count = self.size = 0
        return 0

    def find(self, state: cython.int) -> cython.int:
        """The state's cell, or -1. `cell_of_state` is never cleared: a stale entry does not point back."""
        cell: cython.int = self.cell_of_state[state]
        return cell if cell < self.cell_count and self.cells[cell].state == state else -1

    def start_at(self, state: cython.int) -> cython.int:
        """Adds the hypothesis that has no words yet."""
        root = Token(0.0, 0)
        return self.offer(state, cython.address(root), 1, 0.0)

    def emit(self, source: Frontier, table: ArcTable, frame: np.ndarray, beam: float) -> cython.int:
        """Takes `source` over emitting arcs. The cut-off rises with the best score, `beam` behind it."""
        cell: cython.int
        for cell in range(source.cell_count):
            state, count = source.cells[cell].state, source.cells[cell].count
            tokens = cython.address(source.tokens[cell, 0])
            for index in range(table.first[state], table.first[state + 1]):
                arc = table.arcs[index]
                gain: cython.double = arc.weight + cython.cast(cython.double, frame[arc.column])
                if tokens[0].score + gain >= self.cutoff:
                    self.cutoff = max(self.cutoff, tokens[0].score + gain - beam)
                    self.offer(arc.target, tokens, count, gain)
        return 0

    def follow(self, source: Frontier, table: ArcTable) -> cython.int:
        """Takes `source` over silent arcs."""
        cell: cython.int
        for cell in range(source.cell_count):
            state, count = source.cells[cell].state, source.cells[cell].count
            for index in range(table.first[state], table.first[state + 1]):
                arc = table.arcs[index]
                if source.tokens[cell, 0].score + arc.weight >= self.cutoff:
                    self.offer(arc.target, cython.address(source.tokens[cell, 0]), count, arc.weight)
        return 0

    def close(self, table: ArcTable, waiting: Heap, direction: cython.int) -> cython.int:
        """Takes this frontier's own tokens over silent arcs, as far as they go.

        The arcs all lead to higher states (`direction` 1) or all to lower (-1). Visiting states in that order
        completes each one before it is left.
        """
        cell: cython.int
        for cell in range(self.cell_count):
            state = self.cells[cell].state
            if table.first[state] < table.first[state + 1]:
                waiting.push(-direction * state, state)
        while waiting.size:
            state = waiting.pop()
            for index in range(table.first[state], table.first[state + 1]):
                self.reserve_cell()  # growing later would move the tokens being offered
                arc, cell = table.arcs[index], self.find(state)
                if cell >= 0 and self.tokens[cell, 0].score + arc.weight >= self.cutoff:
                    if self.find(arc.target) < 0:
                        waiting.push(-direction * arc.target, arc.target)
                    self.offer(
                        arc.target, cython.address(self.tokens[cell, 0]), self.cells[cell].count, arc.weight
                    )
        return 0

    def record_ends(self, word: np.ndarray, frame: cython.int) -> cython.int:
        """Gives each token a new record of its word end. The frontier holds WORD states."""
        cell: cython.int
        for cell in range(self.cell_count):
            state = self.cells[cell].state
            for rank in range(self.cells[cell].count):
                token = cython.address(self.tokens[cell, rank])
                token.record = self.backtrace.add(token.record, state, word[state], frame)
        return 0

    def keep_above(self, cutoff: float, ties: cython.int) -> cython.int:
        """Keeps the tokens that score over `cutoff`, and the first `ties` that score just that."""
        cell: cython.int
        kept_cells: cython.int = 0
        self.size = 0
        for cell in range(self.cell_count):
            kept: cython.int = 0
            while kept < self.cells[cell].count:
                token = self.tokens[cell, kept]
                ties -= token.score == cutoff
                if token.score < cutoff or (token.score == cutoff and ties < 0):
                    break
                self.tokens[kept_cells, kept] = token
                kept += 1
            if kept:
                self.cells[kept_cells] = Cell(self.cells[cell].state, kept)
                self.cell_of_state[self.cells[kept_cells].state] = kept_cells
                kept_cells += 1
                self.size += kept
        self.cell_count = kept_cells
        self.cutoff = max(self.cutoff, cutoff)
        return 0

    def keep_best(self, limit: cython.int) -> cython.int:
        """Keeps the best `limit` tokens, 1 or more, in time linear in their number: nothing is sorted."""
        if self.size <= limit:
            return 0
        if self.size > self.ranking.shape[0]:
            with cython.gil:
                self.ranking = enlarged(self.ranking, self.size)
        cell: cython.int
        rank: cython.int
        filled: cython.int = 0
        for cell in range(self.cell_count):
            for rank in range(self.cells[cell].count):
                self.ranking[filled] = self.tokens[cell, rank].score
                filled += 1
        worst_kept = select(self.ranking[:filled], limit - 1)
        ties: cython.int = 0
        for rank in range(limit):
            ties += self.ranking[rank] == worst_kept
        return self.keep_above(worst_kept, ties)

    def reclaim_with(self, other: Frontier) -> cython.int:
        """Frees the backtrace's records that neither frontier's tokens descend from."""
        self.backtrace.unmark()
        self.mark_records()
        other.mark_records()
        self.backtrace.compact()
        self.renumber_records()
        return other.renumber_records()

    def mark_records(self) -> cython.int:
        cell: cython.int
        for cell in range(self.cell_count):
            for rank in range(self.cells[cell].count):
                self.backtrace.records[self.tokens[cell, rank].record].new_number = 1
        return 0

    def renumber_records(self) -> cython.int:
        cell: cython.int
        for cell in range(self.cell_count):
            for rank in range(self.cells[cell].count):
                token = cython.address(self.tokens[cell, rank])
                token.record = self.backtrace.records[token.record].new_number
        return 0

    def hypotheses(self, state: cython.int) -> tuple[Hypothesis, ...]:
        cell: cython.int = self.find(state)
        hypotheses = []
        for rank in range(self.cells[cell].count if cell >= 0 else 0):
            token = self.tokens[cell, rank]
            hypotheses.append(Hypothesis(token.score, self.backtrace.ends(token.record)))
        return tuple(hypotheses)

    def offer(self, state: cython.int, tokens: np.ndarray, count: cython.int, gain: float) -> cython.int:
        """Lets a cell's tokens, each `gain` better, compete for `state`. The first must pass the cut-off."""
        score: cython.double = tokens[0].score + gain
        cell: cython.int = self.find(state)
        if cell < 0:
            self.reserve_cell()
            cell = self.cell_count
            self.cell_count += 1
            self.cell_of_state[state] = cell
            rank: cython.int = 0
            while rank < count and tokens[rank].score + gain >= min(score, self.cutoff):
                self.tokens[cell, rank] = Token(tokens[rank].score + gain, tokens[rank].record)
                rank += 1
            self.cells[cell] = Cell(state, rank)
            self.count_new(rank)
        elif self.width > 1:
            self.merge(cell, tokens, count, gain)
        elif score > self.tokens[cell, 0].score:
            self.tokens[cell, 0] = Token(score, tokens[0].record)
        self.best = max(self.best, score)
        return 0

    def merge(self, cell: cython.int, tokens: np.ndarray, count: cython.int, gain: float) -> cython.int:
        """Merges two sorted lists, keeping the better token of each history."""
        own, own_count = cython.address(self.tokens[cell, 0]), self.cells[cell].count
        if own_count == self.width and tokens[0].score + gain <= own[own_count - 1].score:
            return 0
        while count and tokens[count - 1].score + gain < self.cutoff:
            count -= 1
        if self.lines_up(own, tokens, min(count, own_count)):
            return self.merge_by_rank(cell, tokens, count, gain)
        self.merges += 1
        mine: cython.int = 0
        theirs: cython.int = 0
        kept: cython.int = 0
        while kept < self.width and (mine < own_count or theirs < count):
            if theirs == count or (mine < own_count and own[mine].score >= tokens[theirs].score + gain):
                self.merged[kept] = own[mine]
                mine += 1
            else:
                self.merged[kept] = Token(tokens[theirs].score + gain, tokens[theirs].record)
                theirs += 1
            kept += self.is_first_sighting(self.merged[kept].record)
        for mine in range(kept):
            own[mine] = self.merged[mine]
        self.cells[cell].count = kept
        return self.count_new(kept - own_count)

    def lines_up(self, own: np.ndarray, tokens: np.ndarray, count: cython.int) -> cython.bint:
        """Whether two lists begin with the same `count` histories, as they mostly do within a word."""
        for rank in range(count):
            history = self.backtrace.records[own[rank].record].history
            if history != self.backtrace.records[tokens[rank].record].history:
                return False
        return True

    def merge_by_rank(
        self, cell: cython.int, tokens: np.ndarray, count: cython.int, gain: float
    ) -> cython.int:
        """For lists that line up. The better of each pair is still in order, and no history comes twice."""
        own, own_count = cython.address(self.tokens[cell, 0]), self.cells[cell].count
        for rank in range(count):
            if rank >= own_count or tokens[rank].score + gain > own[rank].score:
                own[rank] = Token(tokens[rank].score + gain, tokens[rank].record)
        self.cells[cell].count = max(count, own_count)
        return self.count_new(self.cells[cell].count - own_count)

    def is_first_sighting(self, record: cython.int) -> cython.int:
        """Whether this merge has not met the record's history before. `sightings` is a hash set."""
        history = self.backtrace.records[record].history
        mask: cython.ulonglong = self.sightings.shape[0] - 1
        slot: cython.ulonglong = history & mask
        while self.sightings[slot].merge == self.merges:
            if self.sightings[slot].history == history:
                return 0
            slot = (slot + 1) & mask
        self.sightings[slot] = Sighting(history, self.merges)
        return 1

    def count_new(self, tokens: cython.int) -> cython.int:
        self.size += tokens
        self.made += tokens
        if self.size <= self.room:
            return 0
        if self.sheds and self.room > 0:
            return self.keep_best(max(1, self.room // 4 * 3))
        self.overflowed = True
        return self.keep_above(INFINITY, INT_MAX)

    def reserve_cell(self) -> cython.int:
        if self.cell_count == self.cells.shape[0]:
            with cython.gil:
                self.tokens = enlarged(self.tokens, self.cell_count + 1)
                self.cells = enlarged(self.cells, self.tokens.shape[0])[: self.tokens.shape[0]]
        return 0

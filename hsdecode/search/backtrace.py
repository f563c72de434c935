"""The word ends that live hypotheses descend from. backtrace.pxd gives the C types."""

import cython
import numpy as np

from hsdecode.network import network
from hsdecode.search.growth import enlarged
from hsdecode.search.interface import WordEnd

RECORD = np.dtype(
    [("history", "u8"), ("previous", "i4"), ("state", "i4"), ("frame", "i4"), ("new_number", "i4")],
    align=True,
)
PAUSE = cython.declare(cython.int, network.PAUSE)
MIXER = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio


class Backtrace:
    """A tree of records, each a word end that points to the one before. Record 0 is the root: no words yet.

    `history` is a 64-bit hash of a record's words, without pauses or times. Comparing two sentences so far
    is then one instruction, at a risk of about 2⁻⁶⁴ that different ones compare equal.
    """

    def __init__(self) -> None:
        self.records = np.zeros(256, RECORD)
        self.size = 1

    def add(self, previous: cython.int, state: cython.int, word: cython.int, frame: cython.int) -> cython.int:
        """Returns the new record's number."""
        if self.size == self.records.shape[0]:
            with cython.gil:
                self.records = enlarged(self.records, self.size + 1)
        history: cython.ulonglong = self.records[previous].history
        if word != PAUSE:
            history = (history + word) * MIXER
            history ^= history >> 32
        record = cython.address(self.records[self.size])
        record.history, record.previous, record.state, record.frame = history, previous, state, frame
        self.size += 1
        return self.size - 1

    def unmark(self) -> cython.int:
        record: cython.int
        for record in range(self.size):
            self.records[record].new_number = 0
        return 0

    def compact(self) -> cython.int:
        """Keeps only the records marked since `unmark`, by a non-zero `new_number`, and their ancestors.

        Afterwards `records[old number].new_number` tells where each went.
        """
        old: cython.int
        for old in range(self.size - 1, 0, -1):  # a record comes after its previous one
            if self.records[old].new_number:
                self.records[self.records[old].previous].new_number = 1
        self.records[0].new_number = 0
        kept: cython.int = 1
        for old in range(1, self.size):
            if self.records[old].new_number:
                self.records[old].new_number = kept
                self.records[kept].history = self.records[old].history
                self.records[kept].previous = self.records[self.records[old].previous].new_number
                self.records[kept].state = self.records[old].state
                self.records[kept].frame = self.records[old].frame
                kept += 1
        self.size = kept
        return 0

    def ends(self, record: cython.int) -> tuple[WordEnd, ...]:
        """From the root to `record`."""
        ends = []
        while record:
            ends.append(WordEnd(self.records[record].state, self.records[record].frame))
            record = self.records[record].previous
        return tuple(reversed(ends))

"""The cheapest alignment of two word strings, with the costs and tie-breaking of NIST's sclite."""

from array import array
from collections.abc import Sequence

import cython

SUBSTITUTION_COST = cython.declare(cython.int, 4)
GAP_COST = cython.declare(cython.int, 3)  # of a deletion or an insertion


def count_edits(reference: Sequence[str], hypothesis: Sequence[str]) -> tuple[int, int, int]:
    """Substitutions, deletions and insertions. Memory is linear in the length of the hypothesis."""
    numbers = {word: number for number, word in enumerate({*reference, *hypothesis})}
    cost, substitutions = _align(
        array("i", [numbers[word] for word in reference]), array("i", [numbers[word] for word in hypothesis])
    )
    gaps = (cost - SUBSTITUTION_COST * substitutions) // GAP_COST
    deletions = (gaps + len(reference) - len(hypothesis)) // 2
    return substitutions, deletions, gaps - deletions


@cython.cfunc
def _align(reference: cython.int[:], hypothesis: cython.int[:]) -> tuple[int, int]:
    """The best alignment's cost and substitutions, from a table of which only the current row is kept."""
    columns: cython.Py_ssize_t = len(hypothesis) + 1
    costs: cython.int[:] = array("i", range(0, GAP_COST * columns, GAP_COST))
    substitutions: cython.int[:] = array("i", [0] * columns)
    row: cython.Py_ssize_t
    column: cython.Py_ssize_t
    with cython.nogil:
        for row in range(len(reference)):
            diagonal_cost: cython.int = costs[0]
            diagonal_substitutions: cython.int = 0
            costs[0] += GAP_COST
            for column in range(1, columns):
                differs: cython.int = reference[row] != hypothesis[column - 1]
                paired: cython.int = diagonal_cost + SUBSTITUTION_COST * differs
                paired_substitutions: cython.int = diagonal_substitutions + differs
                inserted: cython.int = costs[column - 1] + GAP_COST
                deleted: cython.int = costs[column] + GAP_COST
                diagonal_cost, diagonal_substitutions = costs[column], substitutions[column]
                if paired <= inserted and paired <= deleted:
                    costs[column], substitutions[column] = paired, paired_substitutions
                elif inserted <= deleted:
                    costs[column], substitutions[column] = inserted, substitutions[column - 1]
                else:
                    costs[column] = deleted
    return costs[columns - 1], substitutions[columns - 1]

"""Forward-backward pruning of a word lattice."""

import cython
import numpy as np

from hsdecode.search.two_pass.lattice import Lattice

ROUNDING = 1e-6  # the links of one path may disagree on its score by this much


def pruned(lattice: Lattice, beam: float) -> Lattice:
    """Keeps the links that lie on a sentence within `beam` of the best, and so no dead ends.

    One sweep each way is enough: the sentence that keeps a link keeps all its other links too.
    """
    source, target, score = (lattice.links[field] for field in ("source", "target", "score"))
    nodes = len(lattice.frames)
    forward = best_scores(nodes, 0, source, target, score)
    backward = best_scores(nodes, lattice.final, target[::-1], source[::-1], score[::-1])
    through = forward[source] + score + backward[target]
    links = lattice.links[through > forward[lattice.final] - beam - ROUNDING]

    used = np.zeros(nodes, bool)
    used[0] = used[links["source"]] = used[links["target"]] = True
    number = np.cumsum(used) - 1
    links["source"], links["target"] = number[links["source"]], number[links["target"]]
    return Lattice(lattice.frames[used], links, int(number[lattice.final]))


def best_scores(
    nodes: int, start: int, source: cython.int[:], target: cython.int[:], score: cython.double[:]
) -> np.ndarray:
    """[node]: the score of the best path from `start`. Links into a node come before those out of it."""
    scores = np.full(nodes, -np.inf)
    scores[start] = 0.0
    best: cython.double[::1] = scores
    with cython.nogil:
        for link in range(source.shape[0]):
            best[target[link]] = max(best[target[link]], best[source[link]] + score[link])
    return scores

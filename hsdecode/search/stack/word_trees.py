"""The simplified word models that the fast match searches."""

import numpy as np

from hsdecode.network.network import Arcs, Level, Network
from hsdecode.search.arc_table import ArcTable


class WordTrees:
    """Each grammar node's tree of words, with every phone shrunk to its first state, the phone's `head`.

    A head scores a frame as the best of its phone's states does, and takes the best of their arcs. So no
    word fits worse here than in the network.
    """

    def __init__(self, network: Network) -> None:
        states = np.flatnonzero(network.level == Level.PHONE)
        _, firsts, phone = np.unique(network.phone[states], return_index=True, return_inverse=True)
        self.head = np.arange(network.size, dtype=np.int32)  # [state]; any but an HMM state is its own
        self.head[states] = states[firsts][phone]
        pool_of_state = np.full(network.size, -1, np.int32)
        self.pools, pool_of_state[states[firsts]] = _pools(network.distribution[states], phone, firsts)
        emitting, silent = self._between_heads(network.emitting), self._between_heads(network.silent)
        self.emitting, self.silent = ArcTable(emitting, pool_of_state), ArcTable(silent, pool_of_state)
        self.parent = np.full(network.size, -1, np.int32)  # [head or word end]: the head or node before it
        for arcs in emitting, silent:
            onward = (arcs.source != arcs.target) & (network.level[arcs.target] != Level.SENTENCE)
            self.parent[arcs.target[onward]] = arcs.source[onward]
        self.word_count = np.bincount(self._roots(network), minlength=network.size).astype(np.int32)  # [node]

    def _between_heads(self, arcs: Arcs) -> Arcs:
        source, target = self.head[arcs.source], self.head[arcs.target]
        order = np.lexsort((-arcs.weight, target, source))
        best = order[(np.diff(source[order], prepend=-1) != 0) | (np.diff(target[order], prepend=-1) != 0)]
        return Arcs.of(len(self.head), source[best], target[best], arcs.weight[best])

    def _roots(self, network: Network) -> np.ndarray:
        """The node of each word end's tree."""
        roots = np.flatnonzero(network.level == Level.WORD)
        while (below := self.parent[roots] >= 0).any():
            roots[below] = self.parent[roots[below]]
        return roots


def _pools(columns: np.ndarray, phone: np.ndarray, firsts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The different lists of columns that phones have, as int32 [pool, place], and each phone's pool.

    `columns` and `phone` are by HMM state. A short list is padded with its first column.
    """
    place = np.arange(len(phone)) - firsts[phone]
    lists = np.repeat(columns[firsts, None], place.max() + 1, axis=1)
    lists[phone, place] = columns
    pools, pool = np.unique(lists, axis=0, return_inverse=True)
    return np.ascontiguousarray(pools), pool.ravel()

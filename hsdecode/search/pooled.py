"""The model of a first pass or fast match: a phone is one state that scores as the best of its own.

Every path of the full network has an image here that scores at least as well. So a first pass can bound what
a second will find, and needs nothing but the network and the scores. pooled.pxd gives the C types.
"""

import cython
import numpy as np
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning, TokenPassing

from hsdecode.network.network import Arcs, Level, Network
from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import ViterbiBeam


class PooledModel:
    """Grammar nodes and word ends stay as they are. A pooled state's `distribution` is its row of `pools`."""

    def __init__(self, full: Network, options: SearchOptions) -> None:
        opens = (full.phone < 0) | (np.diff(full.phone, prepend=-1) != 0)  # a phone's states are adjacent
        firsts = np.flatnonzero(opens)
        self.image = (np.cumsum(opens) - 1).astype(np.int32)  # [full state]: its pooled state
        self.pools, distribution = _pools(full, firsts)
        self.network = Network(
            level=full.level[firsts],
            distribution=distribution,
            word=full.word[firsts],
            phone=full.phone[firsts],
            emitting=_pooled_arcs(full.emitting, self.image),
            silent=_pooled_arcs(full.silent, self.image),
            start=int(self.image[full.start]),
            final=int(self.image[full.final]),
            words=full.words,
            phones=full.phones,
        )
        self.search = ViterbiBeam(self.network, options)
        self.parent = _parents(self.network)  # [phone or word end]: the phone before it in its word, or -1


def _parents(pooled: Network) -> np.ndarray:
    parent = np.full(pooled.size, -1, np.int32)
    for arcs in pooled.emitting, pooled.silent:
        onward = (arcs.source != arcs.target) & (pooled.level[arcs.source] == Level.PHONE)
        parent[arcs.target[onward]] = arcs.source[onward]
    return parent


def _pools(full: Network, firsts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct rows of columns that phones have, and each pooled state's row, or -1.

    A phone with fewer states than the longest repeats its last column.
    """
    lasts = np.append(firsts[1:], full.size) - 1
    is_phone = full.phone[firsts] >= 0
    firsts, lasts = firsts[is_phone, None], lasts[is_phone, None]
    columns = full.distribution[np.minimum(firsts + np.arange((lasts - firsts).max() + 1), lasts)]
    as_bytes = columns.view(f"V{columns.strides[0]}").ravel()  # many times faster to sort than rows
    _, examples, rows = np.unique(as_bytes, return_index=True, return_inverse=True)
    distribution = np.full(len(is_phone), -1, np.int32)
    distribution[is_phone] = rows
    return columns[examples], distribution


def _pooled_arcs(arcs: Arcs, image: np.ndarray) -> Arcs:
    """Of the arcs that join the same two pooled states, the best. A phone's own become its self-loop."""
    size = int(image.max()) + 1
    source, target = image[arcs.source].astype(np.int64), image[arcs.target]
    pairs, pair_of_arc = np.unique(source * size + target, return_inverse=True)
    weight = np.full(len(pairs), -np.inf, np.float32)
    np.maximum.at(weight, pair_of_arc, arcs.weight)
    return Arcs.of(size, pairs // size, pairs % size, weight)


def pool_frame(pools: np.ndarray, scores: np.ndarray, pooled_scores: np.ndarray) -> cython.int:
    """Fills `pooled_scores` [pool] from one frame's `scores` [distribution]. A -1 ends a short pool."""
    for pool in range(pools.shape[0]):
        best: cython.float = scores[pools[pool, 0]]
        for member in range(1, pools.shape[1]):
            if pools[pool, member] < 0:
                break
            best = max(best, scores[pools[pool, member]])
        pooled_scores[pool] = best
    return 0


def pool_frames(pools: cython.int[:, ::1], scores: cython.float[:, ::1]) -> np.ndarray:
    """[frame, pool] from [frame, distribution]. The caller makes sure that the pools fit the scores."""
    pooled = np.empty((scores.shape[0], pools.shape[0]), np.float32)
    rows: cython.float[:, ::1] = pooled
    with cython.nogil:
        for frame in range(scores.shape[0]):
            pool_frame(pools, scores[frame], rows[frame])
    return pooled


class PooledPass(TokenPassing):
    """Viterbi beam search of the pooled model, given the full model's scores."""

    def __init__(self, model: PooledModel, pruning: BeamPruning) -> None:
        super().__init__(model.search, 1, pruning)
        self.pools = model.pools
        self.pooled_scores = np.empty(len(model.pools), np.float32)  # of the current frame

    def step(self, earlier: Frontier, phones: Frontier, scores: np.ndarray, frame: cython.int) -> cython.int:
        pool_frame(self.pools, scores, self.pooled_scores)
        return TokenPassing.step(self, earlier, phones, self.pooled_scores, frame)

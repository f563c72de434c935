"""A network's states clustered into a tree: step (a) of coarse-to-fine search."""

from dataclasses import dataclass

import numpy as np

from hsdecode.network.network import PAUSE, Level, Network

# The roots. HMM states emit a frame and grammar nodes do not, so no cluster mixes them. ORIGIN comes before
# the network's start and GOAL after its final node; they hold no states and never split.
ORIGIN, GOAL, HMM_STATES, NODES = ROOTS = range(4)


@dataclass(frozen=True, eq=False)
class StateTree:
    """Clusters are numbered level by level. A leaf is one HMM state or grammar node; word ends are left out.

    A cluster of grammar nodes is a run of consecutive ones, and its children are in the nodes' order.
    """

    parent: np.ndarray  # int32 [cluster]; -1 for a root
    first_child: np.ndarray  # int32 [cluster + 1]: c has children first_child[c] to first_child[c + 1] - 1
    state: np.ndarray  # int32 [cluster]: a leaf's state; elsewhere -1
    leaf: np.ndarray  # int32 [state]: the reverse; -1 for a word end

    @property
    def size(self) -> int:
        return len(self.parent)

    def with_ancestors(
        self, clusters: np.ndarray, partners: np.ndarray, weights: np.ndarray, most: int
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Hands each (cluster, partner, weight) up the tree: a parent has every partner of its children, at
        their highest weight. The result has each pair once, sorted by cluster and then partner.

        Raises MemoryError once it has made over `most` pairs.
        """
        levels = []
        while len(clusters):
            clusters, partners, weights = _strongest(clusters, partners, weights)
            levels.append((clusters, partners, weights))
            if sum(len(level[0]) for level in levels) > most:
                raise MemoryError
            below_root = self.parent[clusters] >= 0
            clusters = self.parent[clusters[below_root]]
            partners, weights = partners[below_root], weights[below_root]
        return _strongest(*map(np.concatenate, zip(*levels, strict=True)))


def pair_keys(major: np.ndarray, minor: np.ndarray) -> np.ndarray:
    """One int64 for each pair of numbers from 0 up, which sorts as the pairs do."""
    return major.astype(np.int64) << 32 | minor


def _strongest(
    major: np.ndarray, minor: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    keys = pair_keys(major, minor)
    order = np.argsort(keys, kind="stable")
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return major[order[starts]], minor[order[starts]], np.maximum.reduceat(weights[order], starts)


def cluster_states(network: Network, clustering: str, branching: int) -> StateTree:
    """Splits every cluster into `branching` parts at most, again and again, down to single states."""
    states, traits = _sorted_by_likeness(network, clustering)
    # distance[i]: how unlike states i - 1 and i are. It is highest if they differ in the first trait.
    distance = len(traits) - np.argmax(np.diff(traits, prepend=-1) != 0, axis=0)
    cluster = np.where(network.level[states] == Level.PHONE, HMM_STATES, NODES)
    parent = np.full(len(ROOTS), -1)
    leaf = np.full(network.size, -1, np.int32)
    while True:
        single = np.bincount(cluster)[cluster] == 1
        leaf[states[single]] = cluster[single]
        states, cluster, distance = states[~single], cluster[~single], distance[~single]
        if not len(states):
            break
        opens_child = _cuts(cluster, distance, branching)
        parent, cluster = np.append(parent, cluster[opens_child]), len(parent) + np.cumsum(opens_child) - 1
    state = np.full(len(parent), -1, np.int32)
    state[leaf[leaf >= 0]] = np.flatnonzero(leaf >= 0)
    first_child = np.searchsorted(parent, np.arange(len(parent) + 1))
    return StateTree(parent.astype(np.int32), first_child.astype(np.int32), state, leaf)


def _sorted_by_likeness(network: Network, clustering: str) -> tuple[np.ndarray, np.ndarray]:
    """The HMM states and then the nodes, and the traits [trait, state] that they are sorted by.

    By `acoustics`, speech is set apart from silence; then states are alike if they belong to the same phone,
    in any word, and more so if they share a distribution.
    By `topology`, they are alike if they lie close together in the network.
    """
    states = np.flatnonzero(network.level != Level.WORD)
    level = network.level[states]
    if clustering == "acoustics":
        name = np.append(np.unique(network.phones, return_inverse=True)[1], -1)[network.phone]  # -1: none
        ending_pauses = network.silent.source[network.word[network.silent.target] == PAUSE]
        silent = np.isin(name[states], name[ending_pauses])
        traits = np.array([level, silent, name[states], network.distribution[states], states])
    else:
        traits = np.array([level, network.phone[states], states])
    order = np.lexsort(traits[::-1])
    return states[order], traits[:, order]


def _cuts(cluster: np.ndarray, distance: np.ndarray, branching: int) -> np.ndarray:
    """Whether each state opens a child of its cluster. A cluster's states are consecutive.

    A cluster falls into groups where neighbours are least alike, and its children share these out evenly.
    """
    opens_cluster = np.diff(cluster, prepend=-1) != 0
    starts, owner = np.flatnonzero(opens_cluster), np.cumsum(opens_cluster) - 1
    inner = np.where(opens_cluster, 0, distance)
    group = np.cumsum(inner == np.maximum.reduceat(inner, starts)[owner])
    group -= group[starts][owner]
    groups = np.maximum.reduceat(group, starts)[owner] + 1
    child = group * np.minimum(groups, branching) // groups
    return opens_cluster | (np.diff(child, prepend=0) != 0)

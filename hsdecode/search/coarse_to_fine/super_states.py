"""The bounds that make clusters of states into super-states: steps (b) and (e) of coarse-to-fine search.

All of it depends on the network alone, so it is worked out once, and a search only looks it up.
"""

import numpy as np

from hsdecode.network.network import Arcs, Level, Network
from hsdecode.search.arc_table import ArcTable
from hsdecode.search.coarse_to_fine.state_tree import GOAL, ORIGIN, ROOTS, StateTree, pair_keys

MAX_ARCS = 20_000_000  # about 2 GB while they are worked out


class SuperStates:
    """A super-arc joins two clusters, of any depths, if an arc of the network joins a state of each, and
    weighs as much as the best such arc. A cluster scores a frame as the best of its columns does.

    When one end of a super-arc splits, the super-arc falls into parts. `source_parts` and `target_parts` lead
    from each super-arc to its parts, in the order of the children; a part's `column` says which child it has.
    """

    def __init__(self, network: Network, tree: StateTree) -> None:
        """Raises MemoryError if there would be over MAX_ARCS super-arcs."""
        self.tree = tree
        self.columns = _columns(network, tree)
        target, source, weight = _between_leaves(network, tree)
        target, source, weight = tree.with_ancestors(target, source, weight, MAX_ARCS)
        source, target, weight = tree.with_ancestors(source, target, weight, MAX_ARCS)
        self.weight = weight  # [super-arc]
        keys, parent = pair_keys(source, target), tree.parent
        self.source_parts = self._parts(keys, parent[source], target, source)
        self.target_parts = self._parts(keys, source, parent[target], target)
        self.between_roots = np.full((len(ROOTS), len(ROOTS)), -1, np.int32)  # a super-arc, or -1 for none
        (arcs,) = np.nonzero((source < len(ROOTS)) & (target < len(ROOTS)))
        self.between_roots[source[arcs], target[arcs]] = arcs

    def _parts(
        self, keys: np.ndarray, whole_source: np.ndarray, whole_target: np.ndarray, child: np.ndarray
    ) -> ArcTable:
        """Files each super-arc, whose end `child` comes of a split, under the one with the given ends."""
        (parts,) = np.nonzero((whole_source >= 0) & (whole_target >= 0))
        wholes = np.searchsorted(keys, pair_keys(whole_source[parts], whole_target[parts]))
        rank = child - self.tree.first_child[self.tree.parent[child]]
        return ArcTable(Arcs.of(len(keys), wholes, parts, self.weight[parts]), rank)


def _columns(network: Network, tree: StateTree) -> Arcs:
    """From each cluster to the columns of its states, each once."""
    states = np.flatnonzero(network.level == Level.PHONE)
    pairs = tree.leaf[states], network.distribution[states], np.zeros(len(states), np.float32)
    return Arcs.of(tree.size, *tree.with_ancestors(*pairs, MAX_ARCS))


def _between_leaves(network: Network, tree: StateTree) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The network's arcs as (target, source, weight). One into a word end goes on to the word's node."""
    emitting, silent = network.emitting, network.silent
    source = np.concatenate([emitting.source, silent.source])
    target = np.concatenate([emitting.target, silent.target])
    weight = np.concatenate([emitting.weight, silent.weight])
    if (
        weight[(network.level[source] == Level.SENTENCE) & (network.level[target] == Level.SENTENCE)] > 0
    ).any():
        raise ValueError("a cluster of nodes bounds its wordless arcs only if their weights are 0 or less")
    ends_word = network.level[target] == Level.WORD
    onward = silent.first[target[ends_word]]
    target[ends_word] = silent.target[onward]
    weight[ends_word] += silent.weight[onward]
    kept = network.level[source] != Level.WORD
    return (
        np.append(tree.leaf[target[kept]], np.array([tree.leaf[network.start], GOAL], np.int32)),
        np.append(tree.leaf[source[kept]], np.array([ORIGIN, tree.leaf[network.final]], np.int32)),
        np.append(weight[kept], np.zeros(2, np.float32)),
    )

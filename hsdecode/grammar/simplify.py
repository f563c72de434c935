"""From the marked graph to the small word graph that is searched.

No step changes a sentence's weight, which is that of its best path, and none copies a word arc.
"""

import math
from collections.abc import Iterable
from heapq import heappop, heappush
from typing import TypeAlias

from hsdecode.errors import HsdecodeError, Place
from hsdecode.grammar.compiler import FINAL, START, MarkedGraph
from hsdecode.grammar.components import components
from hsdecode.grammar.limits import MAX_ARCS
from hsdecode.grammar.word_graph import WordArc, WordGraph

_Arc: TypeAlias = tuple[str | None, int, float]
_Graph: TypeAlias = list[list[_Arc]]

_WEIGHT_STEPS = 1e10  # weights that round to the same step differ only by rounding error


def simplify(marked: MarkedGraph, place: Place) -> WordGraph:
    """`place` is where the grammar's sentences are, for errors."""
    graph = _push_weights(marked)
    if not graph[START]:
        raise HsdecodeError("no sentence can be completed; give each rule an alternative that ends", place)
    _break_wordless_cycles(graph, place)
    _share_prefixes(graph, _bypass_idle_nodes(graph))
    return _number_nodes(graph, _merge_suffixes(graph))


def _best_weights(origin: int, steps: dict[int, list[tuple[int, float]]]) -> dict[int, float]:
    """Dijkstra's algorithm: the best weight from `origin` to each node that `steps` lead to."""
    best: dict[int, float] = {}
    queue = [(0.0, origin)]
    while queue:
        cost, node = heappop(queue)
        if node not in best:
            best[node] = -cost
            for neighbour, weight in steps.get(node, ()):
                if neighbour not in best:
                    heappush(queue, (cost - weight, neighbour))
    return best


def _push_weights(marked: MarkedGraph) -> _Graph:
    """Moves weight toward the start, until the best way on from any other node weighs 0.

    Marks become wordless arcs, and dead ends go.
    """
    incoming: dict[int, list[tuple[int, float]]] = {node: [] for node in range(len(marked))}
    for node, arcs in enumerate(marked):
        for _, target, weight in arcs:
            incoming[target].append((node, weight))
    ahead = _best_weights(FINAL, incoming)
    ahead[START] = 0.0
    return [
        [
            (label if isinstance(label, str) else None, target, weight + ahead[target] - ahead[node])
            for label, target, weight in arcs
            if target in ahead
        ]
        for node, arcs in enumerate(marked)
    ]


def _wordless_successors(graph: _Graph, nodes: Iterable[int]) -> dict[int, list[int]]:
    successors: dict[int, list[int]] = {}
    for node in nodes:
        for word, target, _ in graph[node]:
            if word is None:
                successors.setdefault(node, []).append(target)
    return successors


def _break_wordless_cycles(graph: _Graph, place: Place) -> None:
    """A repeated optional makes one. Each node on it gets an arc straight to each of the ways out."""
    successors = _wordless_successors(graph, range(len(graph)))
    added = 0
    for cycle in components(successors):
        if len(cycle) == 1 and cycle[0] not in successors[cycle[0]]:
            continue
        added += len(cycle) * sum(len(successors[node]) for node in cycle)
        if added > MAX_ARCS:
            raise HsdecodeError("too many optional parts repeat together; write (a | b)* for (a? b?)*", place)
        way_out = {node: len(graph) + at for at, node in enumerate(cycle)}
        within: dict[int, list[tuple[int, float]]] = {}
        for node in cycle:
            within[node] = [(to, weight) for word, to, weight in graph[node] if not word and to in way_out]
            graph.append([arc for arc in graph[node] if arc[0] or arc[1] not in way_out])
        for node in cycle:
            reached = _best_weights(node, within).items()
            graph[node] = [(None, way_out[to], weight) for to, weight in reached if graph[way_out[to]]]


def _bypass_idle_nodes(graph: _Graph) -> list[int]:
    """Leads arcs past each node whose only arc is wordless. Returns how many arcs then enter each node."""
    idle = {node: [arcs[0][1]] for node, arcs in enumerate(graph) if len(arcs) == 1 and arcs[0][0] is None}
    bypass: dict[int, tuple[int, float]] = {}
    for (node,) in components(idle):
        _, target, weight = graph[node][0]
        end, onward = bypass.get(target, (target, 0.0))
        bypass[node] = (end, weight + onward)
    entering, reached = [0] * len(graph), [START]
    for node in reached:  # grows as nodes are found
        for at, (word, target, weight) in enumerate(graph[node]):
            if target in bypass:
                target, onward = bypass[target]
                graph[node][at] = (word, target, weight + onward)
            entering[target] += 1
            if entering[target] == 1:
                reached.append(target)
    return entering


def _share_prefixes(graph: _Graph, entering: list[int]) -> None:
    """Leaves each node one arc for each word. Where there were several, they now part after the word."""
    seen, pending = {START}, [START]
    while pending:
        node = pending.pop()
        words = {word for word, _, _ in graph[node]}
        if None in words or len(words) < len(graph[node]):
            graph[node] = _join_words(graph, entering, _absorb_wordless(graph, entering, node))
        for _, target, _ in graph[node]:
            if target not in seen:
                seen.add(target)
                pending.append(target)


def _absorb_wordless(graph: _Graph, entering: list[int], node: int) -> dict[str | None, dict[int, float]]:
    """A node's weights by word and target, with those of the nodes that only its wordless arcs enter."""
    weights: dict[str | None, dict[int, float]] = {}
    arcs = list(graph[node])
    for word, target, weight in arcs:  # grows as nodes are absorbed
        targets = weights.setdefault(word, {})
        if target in targets:
            entering[target] -= 1
            weight = max(weight, targets.pop(target))
        if word is None and entering[target] == 1 and target != FINAL:
            arcs += [(next_word, to, weight + onward) for next_word, to, onward in graph[target]]
        else:
            targets[target] = weight
    return weights


def _join_words(
    graph: _Graph, entering: list[int], weights: dict[str | None, dict[int, float]]
) -> list[_Arc]:
    arcs: list[_Arc] = []
    for word, targets in weights.items():
        if word is None or len(targets) == 1:
            arcs += [(word, target, weight) for target, weight in targets.items()]
        else:
            best = max(targets.values())
            arcs.append((word, len(graph), best))
            graph.append([(None, target, weight - best) for target, weight in targets.items()])
            entering.append(1)
    return arcs


def _successors_first(graph: _Graph) -> list[int]:
    """The nodes in use, each after those that it leads to, as far as loops allow."""
    order, seen, path = [], {START}, [(START, iter(graph[START]))]
    while path:
        for _, target, _ in path[-1][1]:
            if target not in seen:
                seen.add(target)
                path.append((target, iter(graph[target])))
                break
        else:
            order.append(path.pop()[0])
    return order


def _merge_suffixes(graph: _Graph) -> dict[int, int]:
    """Maps each node in use to the one that stands for all with the same arcs."""
    merged: dict[int, int] = {}
    by_arcs: dict[frozenset[tuple[str | None, int, int]], int] = {}
    for node in _successors_first(graph):
        arcs = frozenset(
            [(word, merged.get(to, to), math.floor(w * _WEIGHT_STEPS + 0.5)) for word, to, w in graph[node]]
        )
        merged[node] = START if node == START else by_arcs.setdefault(arcs, node)
    return merged


def _number_nodes(graph: _Graph, merged: dict[int, int]) -> WordGraph:
    """Numbers the nodes from the start to the final one, so that wordless arcs lead upward."""
    kept = [node for node in reversed(merged) if merged[node] == node and node not in (START, FINAL)]
    wordless = {
        node: [merged[target] for target in targets]
        for node, targets in _wordless_successors(graph, kept).items()
    }
    leading = [node for (node,) in components(wordless)][::-1]
    order = [START, *leading, *(node for node in kept if node not in wordless), FINAL]
    numbers = {node: number for number, node in enumerate(order)}
    arcs = [
        [WordArc(word, numbers[merged[to]], weight) for word, to, weight in graph[node]] for node in order
    ]
    return WordGraph(arcs, numbers[FINAL])

"""Strongly connected components: the cycles among rules, and among wordless arcs."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def components(successors: Mapping[Vertex, Iterable[Vertex]]) -> Iterator[list[Vertex]]:
    """Each component comes after all that it leads to. A vertex that is not a key is passed over.

    Tarjan's algorithm, with a stack of its own so that a long chain cannot overflow Python's.
    """
    finished = len(successors)
    lowest: dict[Vertex, int] = {}  # the lowest position in `unfinished` that a vertex is known to reach
    unfinished: list[Vertex] = []
    path: list[tuple[Vertex, int, Iterator[Vertex]]] = []

    def enter(vertex: Vertex) -> None:
        lowest[vertex] = len(unfinished)
        path.append((vertex, len(unfinished), iter(successors[vertex])))
        unfinished.append(vertex)

    for root in successors:
        if root not in lowest:
            enter(root)
        while path:
            vertex, position, remaining = path[-1]
            for successor in remaining:
                if successor in lowest:
                    lowest[vertex] = min(lowest[vertex], lowest[successor])
                elif successor in successors:
                    enter(successor)
                    break
            else:
                path.pop()
                if lowest[vertex] == position:
                    component = unfinished[position:]
                    del unfinished[position:]
                    lowest.update(dict.fromkeys(component, finished))
                    yield component
                else:
                    parent = path[-1][0]
                    lowest[parent] = min(lowest[parent], lowest[vertex])

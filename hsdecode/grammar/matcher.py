"""Following a sentence through a graph: the Viterbi algorithm, on words in place of frames."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from hsdecode.grammar.compiler import MarkedArc, MarkedGraph
from hsdecode.grammar.syntax import Mark

_Trail: TypeAlias = "tuple[str | Mark, _Trail] | None"  # a path's labels, the latest first
_Token: TypeAlias = tuple[int, float, _Trail]  # node, weight, trail


class Departure(NamedTuple):
    """Where a sentence leaves a grammar."""

    matched: int  # how many of its words begin some sentence of the grammar
    expected: list[str]  # the words that could come next
    could_end: bool


class Matcher:
    """Threads may share one: its only state is an index whose entries are stored whole and never change."""

    def __init__(self, graph: MarkedGraph, final: int) -> None:
        self.graph = graph
        self.final = final
        self.index: dict[int, dict[str | None, list[MarkedArc]]] = {}

    def best_path(self, words: Sequence[str]) -> list[str | Mark] | None:
        """The words and marks along the best path that says `words`, or None if none does."""
        matched, tokens = self.follow(words)
        if matched < len(words) or self.final not in tokens:
            return None
        labels, trail = [], tokens[self.final][2]
        while trail:
            label, trail = trail
            labels.append(label)
        return labels[::-1]

    def departure(self, words: Sequence[str]) -> Departure:
        matched, tokens = self.follow(words)
        expected = {word for node in tokens for word in self.arcs_by_word(node) if word}
        return Departure(matched, sorted(expected), self.final in tokens)

    def follow(self, words: Sequence[str]) -> tuple[int, dict[int, _Token]]:
        """How many words could be followed, and the best token at each node that they lead to."""
        tokens = self.spread([(0, 0.0, None)])
        for matched, word in enumerate(words):
            moved: list[_Token] = [
                (target, weight + step, (word, trail))
                for node, weight, trail in tokens.values()
                for _, target, step in self.arcs_by_word(node).get(word, ())
            ]
            if not moved:
                return matched, tokens
            tokens = self.spread(moved)
        return len(words), tokens

    def spread(self, tokens: Iterable[_Token]) -> dict[int, _Token]:
        """Passes tokens along wordless arcs, best first. Of two that weigh the same, the earlier wins."""
        turns = count()
        queue = sorted((-token[1], next(turns), token) for token in tokens)
        best: dict[int, _Token] = {}
        while queue:
            node, weight, trail = token = heappop(queue)[2]
            if node not in best:
                best[node] = token
                for mark, target, step in self.arcs_by_word(node).get(None, ()):
                    passed = (target, weight + step, (mark, trail) if mark else trail)
                    heappush(queue, (-passed[1], next(turns), passed))
        return best

    def arcs_by_word(self, node: int) -> dict[str | None, list[MarkedArc]]:
        """Marks are filed under None, with the other wordless arcs."""
        if node not in self.index:
            by_word: dict[str | None, list[MarkedArc]] = {}
            for arc in self.graph[node]:
                by_word.setdefault(arc[0] if isinstance(arc[0], str) else None, []).append(arc)
            self.index[node] = by_word
        return self.index[node]

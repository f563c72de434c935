"""A sentence's intent and slots, read from the marks along its best path."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hsdecode.grammar.compiler import FINAL, MarkedGraph
from hsdecode.grammar.matcher import Matcher
from hsdecode.grammar.number_ranges import number_value
from hsdecode.grammar.syntax import Mark
from hsdecode.results import SlotValue


class Meaning(NamedTuple):
    intent: str | None
    slots: dict[str, SlotValue]


class Interpreter:
    """Threads may share one, as they may a `Matcher`."""

    def __init__(self, graph: MarkedGraph) -> None:
        self.graph = graph
        self.matcher = Matcher(graph, FINAL)
        self.repeating: dict[str, set[str | int | None]] = {}

    def interpret(self, words: Sequence[str]) -> Meaning | None:
        path = self.matcher.best_path(words)
        if path is None:
            return None
        *labels, ending = path
        intent = ending.label if isinstance(ending, Mark) and isinstance(ending.label, str) else None
        slots: dict[str, SlotValue] = {
            name: values if intent in self.intents_that_repeat(name) else values[0]
            for name, values in _slot_values(labels).items()
        }
        return Meaning(intent, slots)

    def intents_that_repeat(self, slot: str) -> set[str | int | None]:
        """The intents that can fill a slot twice. There it is always a list, so its type never varies."""
        if slot not in self.repeating:
            mark = Mark("slot", slot)
            nodes: Iterable[int] = range(len(self.graph))
            for _ in range(2):
                nodes = self.reachable({to for n in nodes for label, to, _ in self.graph[n] if label == mark})
            marks = (label for node in nodes for label, _, _ in self.graph[node] if isinstance(label, Mark))
            self.repeating[slot] = {mark.label for mark in marks if mark.kind == "intent"}
        return self.repeating[slot]

    def reachable(self, nodes: set[int]) -> set[int]:
        pending = list(nodes)
        while pending:
            found = {target for _, target, _ in self.graph[pending.pop()]} - nodes
            nodes |= found
            pending += found
        return nodes


def _slot_values(labels: Iterable[str | Mark]) -> dict[str, list[str | int]]:
    """A value or number replaces the words that it encloses; a slot reports what it encloses."""
    slots: dict[str, list[str | int]] = {}
    spans: list[list[str | int]] = [[]]  # the pieces of the sentence, then of each span that is open
    for label in labels:
        if isinstance(label, str):
            spans[-1].append(label)
        elif label.kind == "open":
            spans.append([])
        else:
            pieces = spans.pop()
            if label.kind == "number":
                pieces = [number_value(map(str, pieces))]
            elif label.kind == "value":
                pieces = [] if label.label is None else [label.label]
            elif pieces:
                value = pieces[0] if len(pieces) == 1 else " ".join(map(str, pieces))
                slots.setdefault(str(label.label), []).append(value)
            spans[-1] += pieces
    return slots

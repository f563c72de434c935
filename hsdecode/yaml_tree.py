"""YAML as a tree whose scalars stay the text that was typed and whose nodes know their line.

YAML's own typing would turn the words `on`, `no` and `null` into constants and `007` into 7.
"""

import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from hsdecode.errors import HsdecodeError, Place
from hsdecode.text_files import read_text

MAX_DEPTH = 50
MAX_NODES = 2_000_000  # an alias counts as all the nodes that it stands for


@dataclass(slots=True)
class Node:
    """A scalar, list or mapping. Each accessor checks the kind; `what` names the node in its error."""

    content: "str | list[Node] | dict[str, Node]"
    place: Place  # of its key, for a list or mapping that is a mapping's value
    size: int = 1
    breaks: int = 0  # the line ends within a scalar, unless quotes or `>` show that they are meant

    def error(self, message: str) -> HsdecodeError:
        return HsdecodeError(message, self.place)

    def text(self, what: str) -> str:
        if not isinstance(self.content, str):
            raise self.error(f"{what} must be plain text, not a list or mapping")
        return self.content

    def number(self, what: str, low: float = -math.inf, high: float = math.inf) -> float:
        try:
            number = float(self.text(what))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.error(f"{what} must be a number, such as 2 or 0.5, not '{self.content}'")
        if not low <= number <= high:
            raise self.error(f"{what} must be from {low:.12g} to {high:.12g}, not {self.content}")
        return number

    def integer(self, what: str, low: float = -math.inf, high: float = math.inf) -> int:
        number = self.number(what, low, high)
        if not number.is_integer():
            raise self.error(f"{what} must be a whole number, not {self.content}")
        return int(number)

    def items(self, what: str) -> "list[Node]":
        if not isinstance(self.content, list):
            raise self.error(f"{what} must be a list, with '- ' before each item")
        return self.content

    def mapping(self, what: str) -> "dict[str, Node]":
        """A key with nothing under it counts as an empty mapping."""
        if self.content == "":
            return {}
        if not isinstance(self.content, dict):
            raise self.error(f"{what} must be a mapping: lines of 'name: value', without '- '")
        return self.content

    def fields(
        self, what: str, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> "dict[str, Node]":
        """A mapping with a fixed set of keys."""
        fields, known = self.mapping(what), [*required, *optional]
        for key, value in fields.items():
            if key not in known:
                raise value.error(f"{what} has no key '{key}'; {suggestion(key, known)}")
        for key in required:
            if key not in fields:
                raise self.error(f"{what} needs the key '{key}'")
        return fields


def suggestion(typed: str, known: Collection[str]) -> str:
    """The end of a message about an unknown name: the closest known name, or some of the choices."""
    from difflib import get_close_matches

    if close := get_close_matches(typed, known, n=1):
        return f"did you mean '{close[0]}'?"
    if not known:
        return "none is defined"
    return f"choose from {', '.join(list(known)[:45])}{', ...' if len(known) > 45 else ''}"


def read_yaml(path: Path, advise: Callable[[str], str | None] = lambda line: None) -> Node:
    """An empty file gives an empty scalar. `advise` may know the fix for a line that is not valid YAML."""
    text = read_text(path)
    try:
        return _TreeBuilder(str(path), yaml.parse(text, yaml.CBaseLoader)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        lines = text.split("\n")[max(line - 2, 0) : line]  # a slip may show only on the next line
        advice = next(filter(None, map(advise, reversed(lines))), None)
        raise HsdecodeError(f"not valid YAML: {advice or error.problem}", Place(str(path), line)) from None
    except yaml.YAMLError:
        raise HsdecodeError("holds control characters; save it as UTF-8 text", Place(str(path))) from None


def _breaks(scalar: yaml.ScalarEvent) -> int:
    if scalar.style:
        return scalar.value.strip().count("\n") if scalar.style == "|" else 0
    return scalar.end_mark.line - scalar.start_mark.line if scalar.start_mark and scalar.end_mark else 0


class _TreeBuilder:
    """Works from parser events, so that the limits hold before anything large or deep is built."""

    def __init__(self, file: str, events: Iterator[yaml.Event]) -> None:
        self.file = file
        self.events = events
        self.anchors: dict[str | None, Node] = {}

    def document(self) -> Node:
        roots = [self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            raise roots[1].error("a second YAML document starts here; remove the '---' above it")
        return roots[0] if roots else Node("", Place(self.file))

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        place = Place(self.file, event.start_mark.line + 1 if event.start_mark else 0)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise HsdecodeError(f"*{event.anchor} refers to no finished &{event.anchor} above it", place)
            return self.anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 20  # long text counts as many nodes
            node = Node(event.value, place, size, _breaks(event))
        else:
            node = self.collection(place, depth, isinstance(event, yaml.MappingStartEvent))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def collection(self, place: Place, depth: int, is_mapping: bool) -> Node:
        if depth >= MAX_DEPTH:
            raise HsdecodeError(f"nested more than {MAX_DEPTH} levels deep", place)
        children, size = [], 1
        while isinstance(event := next(self.events), yaml.NodeEvent):
            children.append(self.node(event, depth + 1))
            size += children[-1].size
            if size > MAX_NODES:
                raise HsdecodeError(f"more than {MAX_NODES:,} items, counting what aliases repeat", place)
        if not is_mapping:
            return Node(children, place, size)
        mapping: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.text("a key")
            if name in mapping:
                raise key.error(f"'{name}' is already defined on line {mapping[name].place.line}; keep one")
            is_scalar = isinstance(value.content, str)
            mapping[name] = value if is_scalar else Node(value.content, key.place, value.size)
        return Node(mapping, place, size)

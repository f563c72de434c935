"""The syntax tree that YAML and JSGF grammars are both read into.

Expressions hold no places and compare by content, so the compiler can share those that are written twice.
"""

import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from hsdecode.errors import Place
from hsdecode.yaml_tree import Node


class Mark(NamedTuple):
    """Says nothing, and records meaning. `slot`, `value` and `number` each close the latest `open`."""

    kind: Literal["open", "slot", "value", "number", "intent"]
    label: str | int | None = None


class Reference(NamedTuple):
    rule: str


class Series(NamedTuple):
    parts: "tuple[Expression, ...]"


class Choice(NamedTuple):
    options: "tuple[Expression, ...]"
    weights: tuple[float, ...]  # log probabilities


class Repeat(NamedTuple):
    body: "Expression"
    least: int
    most: int | None  # None: without end


Expression: TypeAlias = str | Mark | Reference | Series | Choice | Repeat  # a str is a word

OPEN = Mark("open")
EMPTY = Series(())
IMPOSSIBLE = Choice((), ())


def series(parts: Iterable[Expression]) -> Expression:
    flat: list[Expression] = []
    for part in parts:
        if isinstance(part, Series):
            flat += part.parts
        else:
            flat.append(part)
    return flat[0] if len(flat) == 1 else Series(tuple(flat))


def choice(options: Iterable[tuple[Expression, float]]) -> Expression:
    """Takes each option with its relative weight. An option of weight 0 cannot be said."""
    return _weighted(_join_endings([(option, weight) for option, weight in options if weight > 0]))


def _weighted(possible: list[tuple[Expression, float]]) -> Expression:
    if len(possible) <= 1:
        return possible[0][0] if possible else IMPOSSIBLE
    expressions, weights = zip(*possible, strict=True)
    log_total = math.log(sum(weights))
    return Choice(expressions, tuple([math.log(weight) - log_total for weight in weights]))


def _join_endings(options: list[tuple[Expression, float]]) -> list[tuple[Expression, float]]:
    """Turns `call <name> | dial <name>` into `(call | dial) <name>`, so that the rule is expanded once.

    Options with the same opening are left for the compiler, which shares from the front.
    """
    splits = {
        at: (option.parts[:cut], option.parts[cut:])
        for at, (option, _) in enumerate(options)
        if isinstance(option, Series) and Reference in (kinds := [*map(type, option.parts)])
        if (cut := kinds.index(Reference))
    }
    openings = Counter(opening for opening, _ in splits.values())
    by_ending: dict[tuple[Expression, ...], list[int]] = {}
    for at, (opening, ending) in splits.items():
        if openings[opening] == 1:
            by_ending.setdefault(ending, []).append(at)
    joined = dict(enumerate(options))
    for ending, group in by_ending.items():
        starts = [(series(splits[at][0]), options[at][1]) for at in group]
        joined[group[0]] = (series([_weighted(starts), *ending]), sum(weight for _, weight in starts))
        for at in group[1:]:
            del joined[at]
    return list(joined.values())


def optional(body: Expression) -> Expression:
    return Repeat(body, 0, 1)


def marked(body: Expression, closing: Mark) -> Expression:
    return series([OPEN, body, closing])


class Rule(NamedTuple):
    body: Expression
    place: Place


class Pronunciation(NamedTuple):
    phones: tuple[str, ...]
    place: Place


class Source(NamedTuple):
    """All that a grammar's files say. Every reference in it names one of `rules`."""

    top: Rule  # each of its sentences ends with an `intent` mark
    rules: dict[str, Rule]
    places: dict[str, Place]  # where each word is first used
    pronunciations: dict[str, list[Pronunciation]]
    phones: dict[str, Node]
    files: tuple[Path, ...]
    warnings: tuple[str, ...] = ()  # of what is valid but likely a slip, each with its place

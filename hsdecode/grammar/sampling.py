"""Random sentences, drawn with the grammar's own probabilities."""

import math
from typing import TYPE_CHECKING

from hsdecode.errors import HsdecodeError
from hsdecode.grammar.limits import MAX_ARCS
from hsdecode.grammar.syntax import Choice, Expression, Reference, Repeat, Series, Source

if TYPE_CHECKING:
    from random import Random

_FIRST_BUDGET = 1000  # steps


def sample(source: Source, rng: "Random") -> list[str]:
    """A draw can meet a dead end, or recur without end. Then it starts again, with more steps allowed."""
    budget = _FIRST_BUDGET
    while budget < 4 * MAX_ARCS:
        words = _draw(source, rng, budget)
        if words is not None:
            return words
        budget += budget // 20
    raise HsdecodeError(
        "random sentences keep failing to end; raise the weight of an ending", source.top.place
    )


def _draw(source: Source, rng: "Random", budget: int) -> list[str] | None:
    words: list[str] = []
    pending: list[Expression] = [source.top.body]
    for _ in range(budget):
        if not pending:
            return words
        match pending.pop():
            case str(word):
                words.append(word)
            case Series(parts):
                pending += reversed(parts)
            case Choice(options, weights):
                if not options:
                    break
                pending += rng.choices(options, list(map(math.exp, weights)))
            case Repeat(body, count, most):
                while count != most and rng.random() < 0.5:
                    count += 1
                pending += [body] * count
            case Reference(rule):
                pending.append(source.rules[rule].body)
    return None

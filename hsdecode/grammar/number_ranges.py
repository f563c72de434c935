"""Ranges of whole numbers as they are spoken, and the number that such words stand for.

A range is built scale by scale, so its size grows with its count of digits, not of numbers.
Every number is equally likely, and its spoken variants share its probability.
"""

from collections.abc import Iterable

from hsdecode.grammar.syntax import Expression, Mark, choice, marked, optional, series
from hsdecode.numerals import MAX_DIGITS, SCALES, SMALL, TENS

LARGEST = 10**MAX_DIGITS - 1
_SIGNS = ("minus", "negative")
_VALUES = {word: value for value, word in enumerate(SMALL)} | {word: 10 * tens for tens, word in TENS.items()}
_VALUES |= {"a": 1, "and": 0} | dict.fromkeys(_SIGNS, 0)
_SCALE_VALUES = {word: scale for scale, word in SCALES.items()}

WORDS = (*_VALUES, *_SCALE_VALUES)

_Options = list[tuple[Expression, float]]  # each with the count of numbers that it covers


def number_range(low: int, high: int) -> Expression:
    """Both ends are included, and lie within ±`LARGEST`."""
    options: _Options = []
    if low < 0:
        nearest = max(1, -high)
        sign = choice((word, 1) for word in _SIGNS)
        options.append((series([sign, _positive(nearest, -low, leading=True)]), -low - nearest + 1))
    if low <= 0 <= high:
        options.append(("zero", 1))
    if high > 0:
        options.append((_positive(max(low, 1), high, leading=True), high - max(low, 1) + 1))
    return marked(choice(options), Mark("number"))


def number_value(words: Iterable[str]) -> int:
    """The value of words that a `number_range` accepts."""
    sign, total, group = 1, 0, 0  # `group` is the part below a thousand that is being read
    for word in words:
        if word in _SIGNS:
            sign = -1
        elif word == "hundred":
            group *= 100
        elif word in _SCALE_VALUES:
            total, group = total + group * _SCALE_VALUES[word], 0
        else:
            group += _VALUES[word]
    return sign * (total + group)


def _positive(low: int, high: int, leading: bool) -> Expression:
    """`leading` words start the number, which allows `a hundred` and `fifteen hundred`."""
    options: _Options = [(SMALL[number], 1) for number in range(low, min(high + 1, len(SMALL)))]
    for tens, word in TENS.items():
        first, last = max(low - 10 * tens, 0), min(high - 10 * tens, 9)
        if first <= last:
            units = choice((SMALL[unit] if unit else series([]), 1) for unit in range(first, last + 1))
            options.append((series([word, units]), last - first + 1))
    ceiling = LARGEST
    for scale in SCALES:
        options += _multiples(scale, max(low, scale), min(high, ceiling), leading)
        ceiling = scale - 1
    if leading:
        for thousands in range(1000, 10_000, 1000):
            options += _multiples(100, max(low, thousands + 100), min(high, thousands + 999), leading)
    return choice(options)


def _multiples(scale: int, low: int, high: int, leading: bool) -> _Options:
    """`COUNT scale REST`. Only the lowest and the highest count can have part of the rests."""
    options: _Options = []
    while low <= high:
        count, first = divmod(low, scale)
        last = min(high - count * scale, scale - 1)
        top = (high + 1) // scale - 1 if (first, last) == (0, scale - 1) else count
        counts = _positive(count, top, leading and scale > 100)
        if leading and count == 1:
            counts = choice([(counts, 2 * top - 1), ("a", 1)])
        covered = (top - count + 1) * (last - first + 1)
        options.append((series([counts, SCALES[scale], _rest(first, last)]), covered))
        low += covered
    return options


def _rest(low: int, high: int) -> Expression:
    """What follows a scale word: nothing for 0, and `and` may come before 1 to 99."""
    options: _Options = [(series([]), 1)] if low == 0 else []
    for first, last, link in ((max(low, 1), min(high, 99), [optional("and")]), (max(low, 100), high, [])):
        if first <= last:
            options.append((series([*link, _positive(first, last, leading=False)]), last - first + 1))
    return choice(options)

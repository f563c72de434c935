"""Praat's TextGrid, in its long text form, with a tier of words and a tier of phones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hsdecode.results import Result

_SHORTEST_GRID = 0.001  # seconds; Praat refuses an empty time range


class _Interval(NamedTuple):
    start: float
    end: float
    text: str


def render(results: Iterable[Result]) -> Iterator[str]:
    searched = [result for result in results if result.status != "error"]
    if not searched:
        return
    words = [word for result in searched for word in result.words]
    tiers = {
        "words": [_interval(word.start, word.end, word.word) for word in words],
        "phones": [_interval(phone.start, phone.end, phone.phone) for word in words for phone in word.phones],
    }
    ends = [result.end for result in searched] + [word.end for word in words]
    end = round(float(max(_SHORTEST_GRID, *ends)), 3)
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', ""]
    lines += ["xmin = 0", f"xmax = {end}", "tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for number, (name, intervals) in enumerate(tiers.items(), start=1):
        lines += _tier(number, name, list(_fill_gaps(intervals, end)))
    yield "\n".join(lines) + "\n"


def _interval(start: float, end: float, text: str) -> _Interval:
    return _Interval(round(float(start), 3), round(float(end), 3), text)


def _fill_gaps(intervals: list[_Interval], end: float) -> Iterator[_Interval]:
    """A tier covers the whole grid without gap or overlap. Silence is an interval with no text."""
    time = 0.0
    for interval in intervals:
        if interval.start > time:
            yield _Interval(time, interval.start, "")
            time = interval.start
        if interval.end > time:
            yield interval._replace(start=time)
            time = interval.end
    if end > time:
        yield _Interval(time, end, "")


def _tier(number: int, name: str, intervals: list[_Interval]) -> Iterator[str]:
    yield f"    item [{number}]:"
    yield '        class = "IntervalTier"'
    yield f'        name = "{name}"'
    yield "        xmin = 0"
    yield f"        xmax = {intervals[-1].end}"
    yield f"        intervals: size = {len(intervals)}"
    for index, interval in enumerate(intervals, start=1):
        text = interval.text.replace('"', '""')
        yield f"        intervals [{index}]:"
        yield f"            xmin = {interval.start}"
        yield f"            xmax = {interval.end}"
        yield f'            text = "{text}"'

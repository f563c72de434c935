"""Whether a resumed batch has the settings of its first run. No output records them, but results show."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

TOLERANCE = 0.05  # of scores, confidences and times: another processor rounds in its own way

_DECIMAL = re.compile(r" *(-?\d+\.\d+)")
_JSON_PATH = re.compile(r'"file": "(?:[^"\\]|\\.)*"')  # no part of a result: recordings may be moved


class Witness(NamedTuple):
    """A recording to do again, with what the output holds of it."""

    id: str
    lines: list[str]  # each with its line end, unless it is torn
    is_finished: bool

    @classmethod
    def read(cls, recording_id: str, output: Path, span: range, is_finished: bool) -> "Witness":
        with output.open("rb") as file:
            file.seek(span.start)
            text = file.read(len(span)).decode(errors="ignore")  # a tear may split a character
        return cls(recording_id, text.splitlines(keepends=True), is_finished)

    def agrees_with(self, pieces: Iterable[str]) -> bool:
        """Of an unfinished recording's new text, reads no more than it needs."""
        lines = (line for piece in pieces for line in piece.splitlines(keepends=True))
        again = list(lines if self.is_finished else islice(lines, len(self.lines)))
        return len(again) == len(self.lines) and all(map(_agree, self.lines, again))


def _agree(old: str, new: str) -> bool:
    if not old.endswith("\n"):
        return new.startswith(old)
    # Text and numbers, by turns.
    olds, news = (_DECIMAL.split(_JSON_PATH.sub("", line.rstrip())) for line in (old, new))
    return olds[::2] == news[::2] and all(
        abs(float(one) - float(other)) <= TOLERANCE for one, other in zip(olds[1::2], news[1::2], strict=True)
    )

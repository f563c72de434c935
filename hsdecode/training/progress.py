"""Telling the user how training goes, on stderr."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(items: Iterable[Item], task: str) -> Iterator[Item]:
    """Shows a bar on a terminal, and elsewhere one line."""
    bar = tqdm(items, task, leave=False, disable=None)
    if bar.disable:
        report(task)
    return iter(bar)


def report(message: str) -> None:
    tqdm.write(message, file=sys.stderr)

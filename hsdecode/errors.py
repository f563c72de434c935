"""The errors that users can fix, each with a message that says how."""

from typing import NamedTuple


class Place(NamedTuple):
    """Where something was written. Lines count from 1; 0 stands for the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class HsdecodeError(Exception):
    """A wrong call, grammar, transcript or model. The command line prints it without a traceback."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)


class AudioError(HsdecodeError):
    """A recording that cannot be read. It fails alone: a batch goes on with the next one."""

"""What decoding returns. Times are seconds in the original recording; scores are natural logs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Status = Literal["ok", "rejected", "no-speech", "no-path", "overflow", "error"]
SlotValue = str | int | list[str | int]


@dataclass(frozen=True)
class Phone:
    phone: str
    start: float
    end: float


@dataclass(frozen=True)
class Word:
    word: str
    start: float
    end: float
    confidence: float
    phones: tuple[Phone, ...] = ()


@dataclass(frozen=True)
class Alternative:
    """One entry of an N-best list. A higher score is better."""

    text: str
    score: float
    intent: str | None = None
    slots: Mapping[str, SlotValue] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    """The outcome for one recording, or for one utterance of a segmented recording.

    Any status but `ok` has a `reason`, and no text, intent, slots or words. A rejected result keeps `nbest`.
    """

    id: str
    file: str | None
    status: Status
    text: str = ""
    confidence: float = 0.0
    intent: str | None = None
    slots: Mapping[str, SlotValue] = field(default_factory=dict)
    words: tuple[Word, ...] = ()
    nbest: tuple[Alternative, ...] = ()
    reason: str | None = None
    start: float = 0.0  # the stretch of the recording that this result covers
    end: float = 0.0
    segment: int | None = None  # counts a segmented recording's utterances from 1
    lattice: str | None = None  # in HTK's Standard Lattice Format, if the decoder was asked for it

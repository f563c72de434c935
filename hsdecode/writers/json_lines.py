"""One JSON object a line."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from hsdecode.results import Alternative, Phone, Result, Word
from hsdecode.writers.line_owner import LineOwner

_DECIMALS = 3


def render(results: Iterable[Result]) -> Iterator[str]:
    for result in results:
        yield json.dumps(_result(result), allow_nan=False) + "\n"


def owner(line: str, segmented: bool) -> LineOwner:
    match json.loads(line):
        case {"id": str(recording_id), "status": status}:
            return LineOwner(recording_id, is_last=not segmented, failed=status == "error")
    raise ValueError(line)


def _result(result: Result) -> dict[str, Any]:
    return {
        "id": result.id,
        "file": result.file,
        **({} if result.segment is None else {"segment": result.segment}),
        "status": result.status,
        **({} if result.reason is None else {"reason": result.reason}),
        "text": result.text,
        "confidence": _number(result.confidence),
        "intent": result.intent,
        "slots": dict(result.slots),
        **_times(result),
        "words": [_word(word) for word in result.words],
        "nbest": [_alternative(entry) for entry in result.nbest],
    }


def _word(word: Word) -> dict[str, Any]:
    phones = [{"phone": phone.phone, **_times(phone)} for phone in word.phones]
    return {"word": word.word, **_times(word), "confidence": _number(word.confidence), "phones": phones}


def _alternative(entry: Alternative) -> dict[str, Any]:
    score = _number(entry.score)
    return {"text": entry.text, "score": score, "intent": entry.intent, "slots": dict(entry.slots)}


def _times(span: Result | Word | Phone) -> dict[str, float]:
    return {"start": _number(span.start), "end": _number(span.end)}


def _number(value: float) -> float:
    return round(float(value), _DECIMALS)

"""The formats that scoring tools read: Kaldi's text, and NIST's trn and ctm.

A recording that could not be read is left out, so that a scorer reports it as missing.
"""

from collections.abc import Iterable, Iterator

from hsdecode.results import Result
from hsdecode.transcripts import escape_id, unescape_id
from hsdecode.writers.line_owner import LineOwner


def render_kaldi(results: Iterable[Result]) -> Iterator[str]:
    for result in _searched(results):
        yield f"{_utterance_id(result)} {result.text}".rstrip() + "\n"


def render_trn(results: Iterable[Result]) -> Iterator[str]:
    for result in _searched(results):
        yield f"{result.text} ({_utterance_id(result)})\n".lstrip()


def render_ctm(results: Iterable[Result]) -> Iterator[str]:
    """Id, channel, start, duration, word and confidence. A result without words leaves a comment."""
    for result in _searched(results):
        field = escape_id(result.id)
        lines = [
            f"{field} 1 {word.start:.3f} {word.end - word.start:.3f} {word.word} {word.confidence:.3f}\n"
            for word in result.words
        ]
        yield "".join(lines) or f";; {field} {result.status}\n"


def kaldi_owner(line: str, segmented: bool) -> LineOwner:
    field, *_ = line.split()
    return _utterance_owner(field, segmented)


def trn_owner(line: str, segmented: bool) -> LineOwner:
    _, field = line.rsplit("(", maxsplit=1)
    return _utterance_owner(field.removesuffix(")"), segmented)


def ctm_owner(line: str, segmented: bool) -> LineOwner:
    match line.split():
        case [";;", field, _] | [field, "1", _, _, _, _]:
            return LineOwner(unescape_id(field))
    raise ValueError(line)


def _searched(results: Iterable[Result]) -> Iterator[Result]:
    return (result for result in results if result.status != "error")


def _utterance_id(result: Result) -> str:
    return escape_id(result.id) + ("" if result.segment is None else f"-{result.segment:05}")


def _utterance_owner(field: str, segmented: bool) -> LineOwner:
    recording, _, number = field.rpartition("-")
    if segmented and len(number) >= 5 and number.isdigit():
        return LineOwner(unescape_id(recording))
    return LineOwner(unescape_id(field), is_last=True)

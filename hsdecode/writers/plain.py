"""Text for people to read."""

from collections.abc import Iterable, Iterator

from hsdecode.results import Result
from hsdecode.transcripts import escape_id, unescape_id
from hsdecode.writers.line_owner import LineOwner

_FAILED = "[error] "


def render(results: Iterable[Result]) -> Iterator[str]:
    for result in results:
        yield f"{escape_id(result.id)}  {_describe(result)}"


def render_alone(results: Iterable[Result]) -> Iterator[str]:
    """Without the id. A failure, which is reported on stderr, is left out."""
    return (_describe(result) for result in results if result.status != "error")


def owner(line: str, segmented: bool) -> LineOwner | None:
    if line.startswith(" "):
        return None
    field, description = line.split("  ", maxsplit=1)
    return LineOwner(unescape_id(field), failed=description.startswith(_FAILED))


def _describe(result: Result) -> str:
    times = "" if result.segment is None else f"{result.start:.2f}-{result.end:.2f}  "
    outcome = result.text if result.status == "ok" else f"[{result.status}] {result.reason}"
    lines = [times + " ".join(outcome.splitlines())]
    if len(result.nbest) > 1:
        lines += [
            f"  {rank:3}. {entry.score:10.2f}  {entry.text}" for rank, entry in enumerate(result.nbest, 1)
        ]
    return "\n".join(lines) + "\n"

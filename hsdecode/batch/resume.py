"""Finding out from a batch's output how far it got. The output is the only record there is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hsdecode.errors import HsdecodeError, Place
from hsdecode.recordings import Recording
from hsdecode.writers import Format
from hsdecode.writers.line_owner import LineOwner


@dataclass(frozen=True)
class Earlier:
    """What an earlier run left behind."""

    done: frozenset[str] = frozenset()
    failed: frozenset[str] = frozenset()  # those of `done` that could not be read
    size: int = 0  # the bytes to keep


def read_earlier(path: Path, form: Format, recordings: Sequence[Recording], segmented: bool) -> Earlier:
    """Drops a torn last line, and the last recording unless its lines show that it was finished."""
    ids = {recording.id for recording in recordings}
    starts: dict[str, int] = {}
    failed = set()
    last, size = None, 0
    for owner, length in _whole_lines(path, form, segmented):
        if owner:
            last = owner
            starts.setdefault(owner.id, size)
            if owner.failed:
                failed.add(owner.id)
        size += length
    if ids.isdisjoint(starts):  # so it may be anything at all, and must not be cut
        raise _cannot_resume("no whole line of it names one of these recordings", Place(str(path)))
    if last and last.id in ids and not last.is_last:
        size = starts[last.id]
    done = frozenset(name for name, start in starts.items() if start < size and name in ids)
    return Earlier(done, done & failed, size)


def _whole_lines(path: Path, form: Format, segmented: bool) -> Iterator[tuple[LineOwner | None, int]]:
    """Each line's owner and its length in bytes."""
    if form.owner is None:
        raise _cannot_resume("it is a single document", Place(str(path)))
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, start=1):
                if not line.endswith(b"\n"):
                    return
                try:
                    yield form.owner(line.decode().rstrip("\r\n"), segmented), len(line)
                except ValueError:
                    raise _cannot_resume("it is in another format", Place(str(path), number)) from None
    except OSError as error:
        raise _cannot_resume(str(error.strerror), Place(str(path))) from None


def _cannot_resume(why: str, place: Place) -> HsdecodeError:
    return HsdecodeError(f"cannot be resumed: {why}. Repeat the first command, or use --overwrite", place)

"""Finding out from a batch's output how far it got. The output is the only record there is."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hsdecode.batch.witness import Witness
from hsdecode.errors import HsdecodeError, Place
from hsdecode.recordings import Recording
from hsdecode.writers import Format
from hsdecode.writers.line_owner import LineOwner


class Earlier(NamedTuple):
    """What an earlier run left behind."""

    done: frozenset[str] = frozenset()
    failed: frozenset[str] = frozenset()  # those of `done` that could not be read
    size: int = 0  # the bytes to keep
    witness: Witness | None = None  # is to be done again, so it is not one of `done`
    newer: frozenset[str] = frozenset()  # those of `done` whose files have been written since

    def rest_of(self, recordings: Sequence[Recording]) -> list[Recording]:
        """What is left to do. The witness comes first, since nothing may be written before it."""
        rest = [recording for recording in recordings if recording.id not in self.done]
        return sorted(rest, key=lambda recording: not (self.witness and recording.id == self.witness.id))


def read_earlier(path: Path, form: Format, recordings: Sequence[Recording], segmented: bool) -> Earlier:
    """Drops a torn last line, and the last recording unless its lines show that it was finished."""
    ids = {recording.id for recording in recordings}
    spans: dict[str, range] = {}  # the bytes of each recording's lines
    failed = set()
    last, size = None, 0
    for owner, length in _whole_lines(path, form, segmented):
        if last := owner or last:
            spans[last.id] = range(spans[last.id].start if last.id in spans else size, size + length)
            if last.failed:
                failed.add(last.id)
        size += length
    if size == 0:  # a torn first line, if the first recording writes it again
        return Earlier(witness=Witness.read(recordings[0].id, path, range(path.stat().st_size), False))
    if ids.isdisjoint(spans):  # so it may be anything at all, and must not be cut
        raise cannot_resume("no whole line of it names one of these recordings", Place(str(path)))
    if last and last.id in ids and not last.is_last:
        size = spans[last.id].start
    done = frozenset(name for name, span in spans.items() if span.start < size and name in ids)
    repeatable = [each for each in recordings if each.id in spans and each.id not in failed and each.is_file]
    if not repeatable:
        return Earlier(done, done & failed, size)
    written = path.stat().st_mtime
    newer = {each.id for each in repeatable if each.path.stat().st_mtime > written}
    # A newer file may be a new take. If all are newer, they are copies or another batch, and one shows which.
    name = min((each.id for each in repeatable), key=newer.__contains__)
    witness = Witness.read(name, path, spans[name], name in done)
    return Earlier(done - {name}, done & failed, size, witness, (done - {name}) & newer)


def _whole_lines(path: Path, form: Format, segmented: bool) -> Iterator[tuple[LineOwner | None, int]]:
    """Each line's owner and its length in bytes."""
    if form.owner is None:
        raise cannot_resume("it is a single document", Place(str(path)))
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, start=1):
                if not line.endswith(b"\n"):
                    return
                try:
                    yield form.owner(line.decode().rstrip("\r\n"), segmented), len(line)
                except ValueError:
                    raise cannot_resume("it is in another format", Place(str(path), number)) from None
    except OSError as error:
        raise cannot_resume(str(error.strerror), Place(str(path))) from None


def cannot_resume(why: str, place: Place) -> HsdecodeError:
    return HsdecodeError(f"cannot be resumed: {why}. Repeat the first command, or use --overwrite", place)

"""Where results go: standard output, one growing file, or a folder with a document for each recording."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, tee
from pathlib import Path
from typing import BinaryIO, Protocol

from hsdecode.batch.options import BatchOptions
from hsdecode.batch.resume import Earlier, cannot_resume, read_earlier
from hsdecode.batch.witness import Witness
from hsdecode.errors import HsdecodeError, Place
from hsdecode.recordings import STDIN, Recording
from hsdecode.writers import FORMATS


class Output(Protocol):
    earlier: Earlier

    def write(self, recording: Recording, pieces: Iterable[str]) -> None:
        """Writes one recording's text. However this ends, no piece is left half written."""


@contextmanager
def open_output(
    options: BatchOptions, recordings: Sequence[Recording], segmented: bool, inputs: Iterable[Path]
) -> Iterator[Output]:
    """Refuses, before changing anything, to destroy a recording, one of `inputs` or earlier results."""
    path, suffix = options.output, FORMATS[options.format].document_suffix
    if path is None:
        if suffix and len(recordings) > 1:
            raise HsdecodeError(f"{options.format} has one file for each recording; add -o FOLDER")
        yield _Stream(sys.stdout.buffer)
        return
    _refuse_input(path, chain((recording.path for recording in recordings), inputs))
    if suffix and (len(recordings) > 1 or options.names_folder or os.path.isdir(path)):
        yield _Folder(path, suffix, options, recordings)
        return
    if options.names_folder:
        raise HsdecodeError(f"{options.format} goes into one file; give -o a file's name", Place(str(path)))
    earlier = Earlier()
    if _has_content(path) and not options.overwrite:
        if not options.resume:
            raise _would_replace(path)
        earlier = read_earlier(path, FORMATS[options.format], recordings, segmented)
    with _creating(path):
        file = path.open("ab", buffering=0)
    with file:
        if earlier.witness:
            yield _ResumedFile(file, earlier, earlier.witness)
        else:
            yield _File(file, earlier) if path.is_file() else _Stream(file)


class _Stream:
    def __init__(self, stream: BinaryIO) -> None:
        self.earlier = Earlier()
        self._stream = stream

    def write(self, recording: Recording, pieces: Iterable[str]) -> None:
        for piece in pieces:
            _write_all(self._stream, piece)


class _File:
    """Appends to an unbuffered file, and takes back a piece that a full disk or Ctrl-C cut short."""

    def __init__(self, file: BinaryIO, earlier: Earlier) -> None:
        self.earlier = earlier
        self._file = file
        file.truncate(earlier.size)

    def write(self, recording: Recording, pieces: Iterable[str]) -> None:
        for piece in pieces:
            size = self._file.seek(0, os.SEEK_END)
            try:
                _write_all(self._file, piece)
            except BaseException:
                self._file.truncate(size)
                raise


class _ResumedFile:
    """Leaves the file as it is until the witness, which is first, has come out as in the earlier run."""

    def __init__(self, file: BinaryIO, earlier: Earlier, witness: Witness) -> None:
        self.earlier = earlier
        self._file = file
        self._witness = witness
        self._output: _File | None = None

    def write(self, recording: Recording, pieces: Iterable[str]) -> None:
        if not self._output:
            pieces = self._confirm(pieces)
            self._output = _File(self._file, self.earlier)
        self._output.write(recording, pieces)

    def _confirm(self, pieces: Iterable[str]) -> Iterable[str]:
        """What is to be written of the witness."""
        pieces, trial = tee(pieces)
        if not self._witness.agrees_with(trial):
            why = f"this audio, grammar, model and options give another result for '{self._witness.id}'"
            raise cannot_resume(
                why if self.earlier.size else "it holds no whole result", Place(self._file.name)
            )
        return () if self._witness.is_finished else pieces


class _Folder:
    """A document gets its name only when it is whole, so every one that exists is done."""

    def __init__(
        self, path: Path, suffix: str, options: BatchOptions, recordings: Sequence[Recording]
    ) -> None:
        self._paths = {recording.id: path / (recording.id.lstrip("/") + suffix) for recording in recordings}
        existing = [name for name, document in self._paths.items() if os.path.exists(document)]
        if existing and not (options.overwrite or options.resume):
            raise _would_replace(self._paths[existing[0]])
        self.earlier = Earlier(done=frozenset(existing if options.resume else ()))
        with _creating(path):
            path.mkdir(parents=True, exist_ok=True)
            for name in existing if options.overwrite else ():  # or one could pass for a new result
                self._paths[name].unlink()

    def write(self, recording: Recording, pieces: Iterable[str]) -> None:
        if not (text := "".join(pieces)):
            return
        path = self._paths[recording.id]
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{os.getpid()}.partial")
        try:
            with partial.open("wb") as file:
                _write_all(file, text)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def _write_all(stream: BinaryIO, text: str) -> None:
    data = memoryview(text.encode("utf-8", "backslashreplace"))  # a file name need not be valid text
    while data:
        data = data[stream.write(data) :]
    stream.flush()


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size > 0


def _refuse_input(output: Path, inputs: Iterable[Path]) -> None:
    if not os.path.isfile(output):
        return
    for path in inputs:
        with suppress(OSError):
            if os.path.samefile(sys.stdin.fileno() if path == STDIN else path, output):
                raise HsdecodeError("is an input of this command; give -o another name", Place(str(output)))


def _would_replace(path: Path) -> HsdecodeError:
    return HsdecodeError("exists; add --resume to go on from there, or --overwrite", Place(str(path)))


@contextmanager
def _creating(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HsdecodeError(f"cannot be written: {error.strerror}", Place(str(path))) from None

"""Finding the recordings that a command names, and giving each an id."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hsdecode.errors import HsdecodeError, Place

STDIN = Path("-")

AUDIO_SUFFIXES = frozenset(
    {".wav", ".wave", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".sph", ".nist"}
    | {".aif", ".aiff", ".aifc", ".au", ".snd", ".caf", ".w64", ".rf64"}
    | {".m4a", ".aac", ".wma", ".amr", ".webm"}  # unreadable, but to be reported rather than passed over
)


class Recording(NamedTuple):
    id: str
    path: Path

    @property
    def is_file(self) -> bool:
        """As against a pipe, which can be read only once and only here."""
        return self.path != STDIN and os.path.isfile(self.path)


@dataclass
class _Name:
    """A recording's id in the making: the last `depth` parts of its path, with or without the suffix."""

    path: Path
    parts: list[str]
    depth: int
    with_suffix: bool = False

    def id(self) -> str:
        name = "/".join(self.parts[-self.depth :])
        return name if self.with_suffix else os.path.splitext(name)[0]


def find_recordings(paths: Iterable[Path | str]) -> list[Recording]:
    """The recordings of files, directories and `-`, in the order given, each once and with its own id.

    An id is the path below the directory given, or the name of a file given directly, without the suffix.
    A path that does not exist is kept: it fails alone, when it is read.
    """
    names: dict[str, _Name] = {}
    for given in paths:
        if given == "":  # such as an unset variable in a shell; as a Path it would be the working directory
            raise HsdecodeError("a path is empty; name a recording, a directory or -")
        for path, depth in _files_of(Path(given)):
            location = "stdin" if path == STDIN else os.path.abspath(path)
            text = os.fsencode(location).decode("utf-8", "backslashreplace")
            names.setdefault(text, _Name(path, text.split(os.sep), depth))
    _tell_apart(list(names.values()))
    return [Recording(name.id(), name.path) for name in names.values()]


def _files_of(given: Path) -> list[tuple[Path, int]]:
    """Each file, with the number of parts of its path that make its id."""
    if given == STDIN or not os.path.isdir(given):
        return [(given, 1)]
    files = sorted(_walk(str(given)), key=os.path.splitext)
    if not files:
        raise HsdecodeError(
            "holds no audio files (.wav, .flac, .ogg, .mp3, .sph and the like); "
            "a recording with another suffix must be named directly",
            Place(str(given)),
        )
    return [(path, len(path.parts) - len(given.parts)) for path in map(Path, files)]


def _walk(directory: str) -> Iterator[str]:
    """Audio files at any depth, but no hidden ones. Links are followed, into each directory once."""
    pending, visited = [directory], set()
    while pending:
        folder = pending.pop()
        if (real := os.path.realpath(folder)) in visited:
            continue
        visited.add(real)
        try:
            entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
        except OSError:
            yield folder  # fails alone, with its cause, when it is read
            continue
        for entry in sorted(entries, key=lambda entry: (entry.is_symlink(), entry.name), reverse=True):
            if os.path.isdir(entry):
                pending.append(entry.path)
            elif os.path.splitext(entry.name)[1].lower() in AUDIO_SUFFIXES:
                yield entry.path


def _tell_apart(names: list[_Name]) -> None:
    """Lengthens ids until none is shared: by the suffix where that differs, otherwise by a directory."""
    while True:
        by_id = defaultdict(list)
        for name in names:
            by_id[name.id()].append(name)
        clashes = [group for group in by_id.values() if len(group) > 1]
        if not clashes:
            return
        for group in clashes:
            suffixes_differ = len({name.parts[-1] for name in group}) > 1
            for name in group:
                if suffixes_differ:
                    name.with_suffix = True
                else:
                    name.depth += 1

"""Transcripts in Kaldi's form: on each line an id, a space, the words."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

from hsdecode.errors import HsdecodeError, Place
from hsdecode.spelling import clean_words
from hsdecode.text_files import read_text

# White space ends a field, brackets enclose an id in NIST's trn, and `;` starts a comment in its ctm.
_NEEDS_ESCAPE = re.compile(r"[\s()]|^;|%(?=[0-9A-Fa-f]{2})")
# A line of `decode -f json`, or a status of `-f text`, whose reason would be counted as words.
_OTHER_FORMAT = re.compile(r'\{"id": |(\S+  )?\[(rejected|no-speech|no-path|overflow|error)\] ')


def escape_id(recording_id: str) -> str:
    """An id as one field of a line, escaped as in a URL: `it's a` becomes `it's%20a`."""
    return _NEEDS_ESCAPE.sub(lambda match: quote(match[0]), recording_id)


def unescape_id(field: str) -> str:
    return unquote(field, errors="backslashreplace")


def read_transcripts(path: Path) -> dict[str, list[str]]:
    return parse_transcripts(read_text(path), str(path))


def parse_transcripts(text: str, source: str) -> dict[str, list[str]]:
    """Each recording's words, by id. An id alone on its line has none."""
    transcripts: dict[str, list[str]] = {}
    first_lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        field, *words = line.split()
        if _OTHER_FORMAT.match(line):
            raise HsdecodeError(
                "this is another format; write transcripts with -f kaldi", Place(source, number)
            )
        recording_id = unescape_id(field)
        if recording_id in first_lines:
            raise HsdecodeError(
                f"the id {field} is already on line {first_lines[recording_id]}; "
                "give each recording one line, and write a space inside an id as %20",
                Place(source, number),
            )
        first_lines[recording_id] = number
        transcripts[recording_id] = clean_words(" ".join(words))
    return transcripts

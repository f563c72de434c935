"""Transcripts in Kaldi's form: on each line an id, a space, the words."""

import re
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote, unquote

from hsdecode.errors import HsdecodeError, Place
from hsdecode.spelling import clean_words
from hsdecode.text_files import read_text

# White space ends a field, brackets enclose an id in NIST's trn, and `;` starts a comment in its ctm.
_NEEDS_ESCAPE = re.compile(r"[\s()]|^;|%(?=[0-9A-Fa-f]{2})")
# Lines of the other output formats, whose reasons, times and scores would be counted as words.
_OTHER_FORMAT = re.compile(
    r"""\{"id":[ ]                                                           # json
    | (\S+[ ][ ])? \[(rejected|no-speech|no-path|overflow|error)\][ ]        # text: a status,
    | (\S+[ ][ ])? \d+\.\d\d-\d+\.\d\d[ ][ ]                                 # a segment's times,
    | [ ]+ \d+\. [ ]+ -?\d+\.\d\d[ ][ ]                                      # a ranked entry
    | \S+[ ]1[ ]\d+\.\d+[ ]\d+\.\d+[ ]\S+[ ][01]\.\d+$                       # ctm
    """,
    re.VERBOSE,
)


def escape_id(recording_id: str) -> str:
    """An id as one field of a line, escaped as in a URL: `it's a` becomes `it's%20a`."""
    return _NEEDS_ESCAPE.sub(lambda match: quote(match[0]), recording_id)


def unescape_id(field: str) -> str:
    return unquote(field, errors="backslashreplace")


def composed(name: str) -> str:
    """As a transcript's ids are spelt. macOS stores a file name's accents apart from their letters."""
    return normalize("NFC", name)


def read_transcripts(path: Path) -> dict[str, list[str]]:
    return parse_transcripts(read_text(path), str(path))


def parse_transcripts(text: str, source: str) -> dict[str, list[str]]:
    """Each recording's words, by `composed` id. An id alone on its line has none."""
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
        recording_id = composed(unescape_id(field))
        if recording_id in first_lines:
            raise HsdecodeError(
                f"the id {field} is already on line {first_lines[recording_id]}; "
                "give each recording one line, and write a space inside an id as %20",
                Place(source, number),
            )
        first_lines[recording_id] = number
        transcripts[recording_id] = clean_words(" ".join(words))
    return transcripts

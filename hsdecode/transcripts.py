"""Transcripts in Kaldi's form: on each line an id, a space, the words."""

from pathlib import Path

from hsdecode.spelling import clean_words
from hsdecode.text_files import read_text


def read_transcripts(path: Path) -> dict[str, list[str]]:
    lines = (line.split() for line in read_text(path).splitlines())
    return {fields[0]: clean_words(" ".join(fields[1:])) for fields in lines if fields}

"""The output formats. Each turns the results of one recording into text, piece by piece as they come."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hsdecode.results import Result
from hsdecode.writers import json_lines, plain, scoring, slf, srt, textgrid
from hsdecode.writers.line_owner import LineOwner


class Format(NamedTuple):
    """Either lines, of which one file holds any number of recordings, or one document a recording."""

    render: Callable[[Iterable[Result]], Iterator[str]]
    render_alone: Callable[[Iterable[Result]], Iterator[str]] | None = None  # a batch of one, if it differs
    # For --resume: whose line this is, given whether the batch is segmented. ValueError if it is no one's.
    owner: Callable[[str, bool], LineOwner | None] | None = None
    document_suffix: str | None = None
    shows_reasons: bool = False


FORMATS = {
    "text": Format(plain.render, plain.render_alone, owner=plain.owner, shows_reasons=True),
    "json": Format(json_lines.render, owner=json_lines.owner, shows_reasons=True),
    "kaldi": Format(scoring.render_kaldi, owner=scoring.kaldi_owner),
    "trn": Format(scoring.render_trn, owner=scoring.trn_owner),
    "ctm": Format(scoring.render_ctm, owner=scoring.ctm_owner),
    "textgrid": Format(textgrid.render, document_suffix=".TextGrid"),
    "srt": Format(srt.render, document_suffix=".srt"),
    "slf": Format(slf.render, document_suffix=".slf"),
}

"""`hsdecode score`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hsdecode.errors import HsdecodeError, Place
from hsdecode.evaluation.word_errors import count_errors
from hsdecode.text_files import decode_text
from hsdecode.transcripts import escape_id, parse_transcripts, read_transcripts

_PIPE = "stdin"


@click.command()
@click.argument("ref", type=click.Path(path_type=Path))
@click.argument("hyp", type=click.Path(allow_dash=True))
def command(ref: Path, hyp: str) -> None:
    """Count the word and sentence errors of HYP against REF, as NIST's sclite does.

    On each line of both files is an id, a space, the words. Case and punctuation do not count.
    A recording that HYP lacks counts as deleted. HYP may be -, for standard input.

    \b
    Example:
      hsdecode decode calls/ -f kaldi -o calls.hyp
      hsdecode score calls/text calls.hyp
      hsdecode decode calls/ -f kaldi | hsdecode score calls/text -
    """
    references = read_transcripts(ref)
    if not references:
        raise HsdecodeError(
            "holds no transcripts; each line needs an id, a space, the words", Place(str(ref))
        )
    hyp, hypotheses = (_PIPE, _read_pipe()) if hyp == "-" else (hyp, read_transcripts(Path(hyp)))
    if hypotheses and references.keys().isdisjoint(hypotheses):
        raise HsdecodeError(
            f"shares no id with {ref}: it starts with {escape_id(next(iter(hypotheses)))}, "
            f"not {escape_id(next(iter(references)))}. `hsdecode decode -f kaldi` writes the lines needed",
            Place(hyp),
        )
    counts = count_errors(references, hypotheses)
    _name(counts.missing, f"missing from {hyp}, counted as deleted")
    _name([name for name in hypotheses if name not in references], f"missing from {ref}, not scored")
    click.echo(
        f"word error      {counts.word_error:6.2f}%  ({counts.word_errors} of {counts.words} words: "
        f"{counts.substitutions} substitutions, {counts.deletions} deletions, "
        f"{counts.insertions} insertions)\n"
        f"sentence error  {counts.sentence_error:6.2f}%  "
        f"({counts.sentence_errors} of {counts.sentences} sentences)"
    )


def _read_pipe() -> dict[str, list[str]]:
    return parse_transcripts(decode_text(sys.stdin.buffer.read(), _PIPE), _PIPE)


def _name(ids: Sequence[str], what: str) -> None:
    if ids:
        click.echo(f"{len(ids)} {what}: {' '.join(map(escape_id, ids))}", err=True)

"""`hsdecode align`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from hsdecode.acoustic.model import model_files
from hsdecode.aligner import Aligner
from hsdecode.batch import BatchOptions, Worker, run_batch
from hsdecode.cli import options
from hsdecode.cli.batch_options import batch_options
from hsdecode.errors import AudioError, HsdecodeError, Place
from hsdecode.recordings import Recording, find_recordings
from hsdecode.results import Result
from hsdecode.transcripts import composed, read_transcripts


@click.command(context_settings={"default_map": {"form": "ctm"}})
@options.paths
@click.option(
    "--ref",
    type=click.Path(path_type=Path),
    required=True,
    metavar="TEXT",
    help="The transcripts: on each line a recording's id, a space, its words.",
)
@options.model
@batch_options
def command(paths: tuple[str, ...], ref: Path, model: Path | None, batch: BatchOptions) -> None:
    """Find when each word and phone of a known transcript is said.

    Only the json and textgrid formats have the phones.

    \b
    Example:
      hsdecode align recordings/ --ref recordings/text -f textgrid -o grids/
    """
    if batch.format == "slf":
        raise click.UsageError("an alignment has no lattice; choose another format")
    worker = partial(make_worker, model, read_transcripts(ref), ref)
    raise SystemExit(run_batch(find_recordings(paths), worker, batch, inputs=[ref, *model_files(model)]))


def make_worker(model: Path | None, transcripts: dict[str, list[str]], ref: Path) -> Worker:
    aligner = Aligner(model)
    for word in dict.fromkeys(word for words in transcripts.values() for word in words):
        with suppress(HsdecodeError):  # a word that cannot be said fails only its own recordings
            aligner.vocabulary.pronunciations(word)
    for note in aligner.vocabulary.guess_notes(dict.fromkeys(aligner.vocabulary.guesses, Place(str(ref)))):
        click.echo(note, err=True)

    def align(recording: Recording) -> Iterable[Result]:
        words = transcripts.get(composed(recording.id))
        if words is None:
            raise AudioError(f"{ref} has no line for the id '{recording.id}'", Place(str(recording.path)))
        return [replace(aligner.align(" ".join(words), recording.path), id=recording.id)]

    return align

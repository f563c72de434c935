"""`hsdecode decode`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from hsdecode import confidence
from hsdecode.acoustic.model import model_files
from hsdecode.batch import BatchOptions, Worker, run_batch
from hsdecode.cli import options
from hsdecode.cli.batch_options import batch_options
from hsdecode.decoder import Decoder
from hsdecode.grammar import grammar_files
from hsdecode.grammar.files import BUILT_IN
from hsdecode.recordings import Recording, find_recordings
from hsdecode.results import Result
from hsdecode.search import DEFAULT_STRATEGY, STRATEGIES


@click.command()
@options.paths
@options.grammar
@options.model
@click.option(
    "-s",
    "--search",
    type=click.Choice(list(STRATEGIES)),
    default=DEFAULT_STRATEGY,
    show_default=True,
    help="The search strategy.",
)
@options.nbest
@click.option(
    "--segment", is_flag=True, help="Cut long recordings and streams into utterances at their pauses."
)
@click.option(
    "--reject/--no-reject", default=True, help="Refuse speech that the grammar does not match.  [default: on]"
)
@click.option(
    "--threshold",
    type=float,
    default=confidence.THRESHOLD,
    show_default=True,
    metavar="C",
    help="Reject under this confidence. Higher accepts fewer wrong commands, and fewer right ones.",
)
@click.option(
    "--rescore",
    type=click.Path(path_type=Path),
    metavar="FILE.arpa",
    help="Reorder the N-best list with an n-gram model, which may be gzipped (.gz).",
)
@click.option(
    "--rescore-weight",
    type=float,
    default=1.0,
    show_default=True,
    metavar="W",
    help="The weight of that model's log probability.",
)
@batch_options
@options.search_settings
@click.option(
    "--retry/--no-retry", default=True, help="Widen the beam while too few sentences survive.  [default: on]"
)
def command(paths: tuple[str, ...], segment: bool, batch: BatchOptions, **settings: Any) -> None:
    """Decode recordings. PATH is a file, a directory to search for audio, or - for standard input.

    \b
    Example:
      hsdecode decode call.wav
      hsdecode decode recordings/ -g home -n 5 -f json -o results.json
      arecord -f S16_LE -r 16000 | hsdecode decode - -g home --segment
    """
    settings["lattice"] = batch.format == "slf"
    if settings["lattice"] and segment:
        raise click.UsageError("a lattice covers a whole recording, so -f slf cannot go with --segment")
    if settings["slots"]:
        options.warn_of_ignored_slots([settings["search"]])
    if batch.scheduler:  # a worker has its own working directory
        files = [name for name in ("grammar", "rescore") if settings[name] not in (None, *BUILT_IN)]
        settings |= {name: Path(settings[name]).absolute() for name in files}
    worker = partial(make_worker, settings, segment)
    raise SystemExit(run_batch(find_recordings(paths), worker, batch, segment, _inputs(settings)))


def _inputs(settings: dict[str, Any]) -> Iterator[Path]:
    if settings["rescore"]:
        yield settings["rescore"]
    yield from model_files(settings["model"])
    yield from grammar_files(settings["grammar"])


def make_worker(settings: dict[str, Any], segment: bool) -> Worker:
    decoder = Decoder(**settings)
    for warning in decoder.warnings:
        click.echo(warning, err=True)

    def decode(recording: Recording) -> Iterable[Result]:
        results = decoder.segments(recording.path) if segment else [decoder.decode(recording.path)]
        return (replace(result, id=recording.id) for result in results)

    return decode

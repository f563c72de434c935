"""`hsdecode decode`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from hsdecode import confidence
from hsdecode.batch import BatchOptions, Worker, run_batch
from hsdecode.cli import options
from hsdecode.cli.batch_options import batch_options
from hsdecode.decoder import Decoder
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
    files = {name: Path(settings[name]) for name in ("grammar", "rescore") if settings[name]}
    if settings["grammar"] in BUILT_IN:
        del files["grammar"]
    if batch.scheduler:  # a worker has its own working directory
        settings |= {name: path.absolute() for name, path in files.items()}
    inputs = list(files.values())
    raise SystemExit(
        run_batch(find_recordings(paths), partial(make_worker, settings, segment), batch, segment, inputs)
    )


def make_worker(settings: dict[str, Any], segment: bool) -> Worker:
    decoder = Decoder(**settings)
    for warning in decoder.warnings:
        click.echo(warning, err=True)

    def decode(recording: Recording) -> Iterable[Result]:
        results = decoder.segments(recording.path) if segment else [decoder.decode(recording.path)]
        return (replace(result, id=recording.id) for result in results)

    return decode

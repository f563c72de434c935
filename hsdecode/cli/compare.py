"""`hsdecode compare`."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from hsdecode.acoustic.model import Model
from hsdecode.audio import read_audio
from hsdecode.cli import options
from hsdecode.errors import AudioError, HsdecodeError, Place
from hsdecode.evaluation.comparison import Comparison, Contender, Figures
from hsdecode.evaluation.table import table_of
from hsdecode.recordings import Recording, find_recordings
from hsdecode.search import STRATEGIES, strategy
from hsdecode.search.interface import check_length
from hsdecode.search.options import SearchOptions
from hsdecode.task import load_task
from hsdecode.transcripts import composed, read_transcripts


@click.command()
@options.paths
@options.grammar
@options.model
@click.option(
    "-s",
    "--search",
    "searches",
    type=click.Choice(list(STRATEGIES)),
    multiple=True,
    default=list(STRATEGIES),
    help="A strategy to run; repeat for more.  [default: all]",
)
@options.nbest
@click.option(
    "--ref", type=click.Path(path_type=Path), metavar="TEXT", help="Transcripts to count errors by."
)
@click.option(
    "--sweep", metavar="OPTION=A,B,...", help="Run each search at each of these values of an option."
)
@click.option(
    "-f",
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    help="A table, or one JSON object a search.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a page with plots.",
)
@click.option("--overwrite", is_flag=True, help="Replace an earlier report.")
@options.search_settings
def command(
    paths: tuple[str, ...],
    grammar: str,
    model: Path | None,
    searches: tuple[str, ...],
    n: int,
    ref: Path | None,
    sweep: str | None,
    form: str,
    report: Path | None,
    overwrite: bool,
    **settings: Any,
) -> None:
    """Run several searches on the same acoustic scores, and show what each costs and loses.

    \b
    Example:
      hsdecode compare calls/ --ref calls/text --report searches.html
      hsdecode compare calls/ -s viterbi-beam -s stack --sweep beam=10,20,40
    """
    check_length(n)
    variants = _variants(SearchOptions(**settings), sweep)
    recordings = find_recordings(paths)
    references = _references(ref, recordings) if ref else None
    if report:
        _check_report(report, overwrite)
    task = load_task(grammar, model)
    for warning in task.warnings:
        click.echo(warning, err=True)
    if any(variant.slots for variant in variants.values()):
        options.warn_of_ignored_slots(searches)
    contenders = [
        Contender(name, setting, strategy(name)(task.network, variant))
        for name in dict.fromkeys(searches)
        for setting, variant in variants.items()
    ]
    comparison = Comparison(task.network, contenders, n, task.model.frame_seconds)
    all_read = _search_all(comparison, task.model, recordings)
    figures = comparison.figures(references)
    _print(figures, form)
    if report:
        from hsdecode.evaluation.report import render_report

        try:
            report.write_text(render_report(comparison, figures, grammar, references), "utf-8", "replace")
        except OSError as error:
            raise HsdecodeError(f"cannot be written: {error.strerror}", Place(str(report))) from None
    raise SystemExit(0 if all_read else 1)


def _variants(base: SearchOptions, sweep: str | None) -> dict[str | None, SearchOptions]:
    """The options of each run, by the setting that tells it from the others."""
    if sweep is None:
        return {None: base}
    name, _, values = sweep.strip("- ").partition("=")
    sweepable = {option.name: option for option in command.params if option.name in vars(base)}
    option = sweepable.get(field := name.strip().replace("-", "_"))
    if option is None or not values.strip(", "):
        names = ", ".join(vars(base)).replace("_", "-")
        raise click.UsageError(
            f"--sweep takes an option and values, as in beam=10,20,40; the options are {names}"
        )
    return {
        f"{name}={value}": replace(base, **{field: option.type(value, option)})
        for value in values.replace(",", " ").split()
    }


def _references(path: Path, recordings: Sequence[Recording]) -> dict[str, list[str]]:
    transcripts = read_transcripts(path)
    if missing := [recording.id for recording in recordings if composed(recording.id) not in transcripts]:
        more = f", nor for {len(missing) - 1} more" if len(missing) > 1 else ""
        raise HsdecodeError(f"has no line for the recording '{missing[0]}'{more}", Place(str(path)))
    return {recording.id: transcripts[composed(recording.id)] for recording in recordings}


def _check_report(report: Path, overwrite: bool) -> None:
    place = Place(str(report))
    if not find_spec("matplotlib"):
        raise HsdecodeError("--report needs matplotlib: pip install matplotlib")
    if report.suffix.lower() not in (".html", ".htm"):
        raise HsdecodeError("a report's name must end in .html", place)
    if report.exists() and not overwrite:
        raise HsdecodeError("already exists; name another file, or replace it with --overwrite", place)
    if not os.access(report.parent, os.W_OK):
        raise HsdecodeError("its folder does not exist or cannot be written", place)


def _search_all(comparison: Comparison, model: Model, recordings: Sequence[Recording]) -> bool:
    """Returns whether every recording could be read."""
    for recording in tqdm(recordings, unit="file", leave=False, disable=None):
        try:
            samples = read_audio(recording.path, model.front_end.rate)
        except AudioError as error:
            click.echo(f"Error: {error}", err=True)
        else:
            comparison.add(recording.id, model.score(model.front_end.spectrum(samples)))
    return len(comparison.exact) == len(recordings)


def _print(figures: Sequence[Figures], form: str) -> None:
    if form == "json":
        for each in figures:
            click.echo(json.dumps(asdict(each)))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table

    headings, *rows = table_of(figures)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    for heading in headings:
        table.add_column(
            heading.replace(" ", "\n", 1), justify="left" if heading in ("search", "setting") else "right"
        )
    for row in rows:
        table.add_row(*row)
    Console(width=200, markup=False).print(table)  # never narrowed: a cut number would mislead

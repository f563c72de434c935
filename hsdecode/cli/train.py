"""`hsdecode train`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hsdecode.acoustic.model import find_model
from hsdecode.errors import HsdecodeError
from hsdecode.training.recipe import NetSettings, Recipe, read_recipe

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path, resolve_path=True)


@click.command()
@click.argument("data", metavar="DATA...", nargs=-1, required=True, type=FOLDER)
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="MODEL",
    type=click.Path(path_type=Path, resolve_path=True),
    help="The folder to write the model to.",
)
@click.option("--overwrite", is_flag=True, help="Replace a model that is already there.")
@click.option(
    "--lexicon", metavar="FILE", help="Pronunciations in CMUdict's form.  [default: the embedded model's]"
)
@click.option(
    "--neural",
    is_flag=True,
    help="Train a net: far more accurate, and needs PyTorch. Run the same command again to resume.",
)
@click.option(
    "--from",
    "start",
    metavar="MODEL",
    help="Adapt this model's net to DATA; 'english' is the embedded one. Implies --neural.",
)
@click.option(
    "--noise",
    type=FOLDER,
    metavar="FOLDER",
    help="Recordings without speech, mixed into the net's training. Implies --neural.",
)
@click.option(
    "--updates",
    type=click.IntRange(min=1),
    metavar="N",
    help="How long the net trains. Implies --neural.  [default: by the amount of data]",
)
@click.option(
    "--recipe",
    metavar="RECIPE",
    help="A YAML file, or 'english', that names corpora below DATA and sets the net.",
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="JOBS",
    help="Cores for the net, or with a GPU for making its batches.  [default: all]",
)
def command(data: tuple[Path, ...], output: Path, overwrite: bool, jobs: int | None, **choices: Any) -> None:
    """Train a model on transcribed recordings: Gaussian mixtures, or with --neural a net.

    DATA is a folder with a `text` file (on each line a recording's id, a space, its words), or a corpus in
    the layout of LibriSpeech, Common Voice, CMU Arctic or Speech Commands.

    \b
    Example:
      hsdecode train my-recordings -o my-model
      hsdecode train my-recordings --from english -o adapted-model
    """
    recipe = _recipe(data, **choices)
    # PyTorch reads these when it is imported.
    os.environ["MKL_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(jobs or os.cpu_count() or 1)
    from hsdecode.training.pipeline import train

    try:
        train(recipe, output, overwrite)
    except OSError as error:
        raise HsdecodeError(f"the model could not be written: {error}") from None
    click.echo(f"wrote {output}", err=True)


def _recipe(
    data: tuple[Path, ...],
    recipe: str | None,
    lexicon: str | None,
    neural: bool,
    start: str | None,
    noise: Path | None,
    updates: int | None,
) -> Recipe:
    """Options go before what a recipe says."""
    if recipe and len(data) > 1:
        raise click.UsageError("with --recipe, DATA is the one folder that holds its corpora")
    base = read_recipe(recipe, data[0]) if recipe else Recipe(dict.fromkeys(data, 1.0))
    net = base.net or (NetSettings() if neural or start or noise or updates else None)
    return replace(
        base,
        lexicon=lexicon or base.lexicon,
        net=replace(net, updates=updates) if net and updates else net,
        noise=noise or base.noise,
        start=None if start is None else find_model(start).resolve(),
    )

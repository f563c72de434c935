"""hsdecode beside tuned PocketSphinx: error, CPU time and peak memory on sets of real speech."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

import click
from processes import HSDECODE, run

from hsdecode.evaluation.word_errors import count_errors
from hsdecode.grammar import load_grammar
from hsdecode.spelling import clean_words
from hsdecode.transcripts import read_transcripts

SETS = ("phone-digits", "one-digit", "an4", "coffee", "coffee-noisy", "read")
SYSTEMS = ("hsdecode", "pocketsphinx")


class Figures(NamedTuple):
    error: float  # percent
    cpu_seconds: float  # user and system, of the whole process
    peak_megabytes: float


def measure(system: str, folder: Path, reject: bool) -> Figures:
    if system == "pocketsphinx":
        done = run(sys.executable, Path(__file__).with_name("pocketsphinx_decode.py"), folder)
    else:
        options = ("-j", 1, "-f", "json", "--reject" if reject else "--no-reject")
        done = run(HSDECODE, "decode", folder, "-g", folder / "grammar.yaml", *options)
    words = {result["id"]: clean_words(result["text"]) for result in map(json.loads, done.lines)}
    return Figures(error_of(words, folder), done.cpu_seconds, done.peak_megabytes)


def error_of(words: Mapping[str, list[str]], folder: Path) -> float:
    """Word error, or for a set with labels the share of recordings with the intent or any slot wrong."""
    if not (folder / "labels.json").exists():
        return count_errors(read_transcripts(folder / "text"), words).word_error
    labels = json.loads((folder / "labels.json").read_bytes())
    grammar = load_grammar(folder / "grammar.yaml")
    wrong = 0
    for name, label in labels.items():
        meaning = grammar.interpret(words.get(name, []))
        wrong += meaning is None or (meaning.intent, meaning.slots) != (label["intent"], label["slots"])
    return 100 * wrong / len(labels)


def show(name: str, system: str, cells: Sequence[str]) -> None:
    click.echo(f"{name:16}{system:14}" + "".join(f"{cell:>10}" for cell in cells))


def show_ratios(name: str, ratios: Sequence[float | None]) -> None:
    show(name, "ratio", ["-" if ratio is None else f"{ratio:.2f}x" for ratio in ratios])


def draw(by_set: Mapping[str, Mapping[str, Figures]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    axes.set(xscale="log", xlabel="CPU seconds for the set", ylabel="error, %")
    for number, (name, figures) in enumerate(by_set.items()):
        errors, seconds, _ = zip(*figures.values(), strict=True)
        axes.plot(seconds, errors, color=f"C{number}", label=name)
        for system, (error, cpu, _) in figures.items():
            axes.plot(cpu, error, "o" if system == "hsdecode" else "x", color=f"C{number}")
    axes.set_ylim(bottom=0)
    axes.legend(
        title="dots: hsdecode\ncrosses: PocketSphinx",
        loc="center left",
        bbox_to_anchor=(1, 0.5),
        frameon=False,
    )
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(path)


@click.command()
@click.argument("speech_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--set", "sets", type=click.Choice(SETS), multiple=True, default=SETS, help="Only this set.")
@click.option(
    "--system",
    "systems",
    type=click.Choice(SYSTEMS),
    multiple=True,
    default=SYSTEMS,
    help="Only this system.",
)
@click.option(
    "--plot", type=click.Path(path_type=Path), metavar="FILE.svg", help="Also draw error against time."
)
@click.option(
    "--reject", is_flag=True, help="Let hsdecode reject, as it does by default. PocketSphinx never does."
)
def main(
    speech_folder: Path, sets: Sequence[str], systems: Sequence[str], reject: bool, plot: Path | None
) -> None:
    """Run both decoders on the sets in SPEECH_FOLDER, each set in one process on one thread.

    A set is a folder with audio, grammar.yaml, grammar.gram, and text or labels.json. CPU time includes
    start-up. A ratio is PocketSphinx's figure over hsdecode's, so above 1 hsdecode is better.

    \b
    Example:
      python benchmarks/peer.py speech/ --set an4 --set coffee
    """
    if missing := [name for name in sets if not (speech_folder / name).is_dir()]:
        raise click.UsageError(f"{speech_folder} lacks {', '.join(missing)}; choose sets with --set")
    show("set", "system", ["error %", "CPU s", "peak MB"])
    all_ratios, by_set = [], {}
    for name in sets:
        folder, figures = speech_folder / name, by_set.setdefault(name, {})
        for system in systems:
            error, cpu, memory = figures[system] = measure(system, folder, reject)
            show(name, system, [f"{error:.1f}", f"{cpu:.2f}", f"{memory:.0f}"])
        if len(figures) == len(SYSTEMS):
            pairs = zip(figures["pocketsphinx"], figures["hsdecode"], strict=True)
            all_ratios.append([theirs / ours if theirs and ours else None for theirs, ours in pairs])
            show_ratios(name, all_ratios[-1])
    if len(all_ratios) > 1:
        columns = zip(*all_ratios, strict=True)
        show_ratios(
            "geometric mean", [None if None in column else geometric_mean(column) for column in columns]
        )
    if plot:
        draw(by_set, plot)


if __name__ == "__main__":
    main()

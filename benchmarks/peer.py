"""hsdecode beside tuned PocketSphinx: error, CPU time and peak memory on sets of real speech."""

import json
import os
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

import click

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


def command_of(system: str, folder: Path, reject: bool) -> list[str | Path]:
    if system == "pocketsphinx":
        return [sys.executable, Path(__file__).with_name("pocketsphinx_decode.py"), folder]
    program = Path(sysconfig.get_path("scripts"), "hsdecode")
    command: list[str | Path] = [
        program,
        "decode",
        folder,
        "-g",
        folder / "grammar.yaml",
        "-j",
        "1",
        "-f",
        "json",
    ]
    return command if reject else [*command, "--no-reject"]


def measure(command: Sequence[str | Path], folder: Path) -> Figures:
    """A child's peak memory starts from its parent's, so this program stays small: it imports no NumPy."""
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
    words = {result["id"]: clean_words(result["text"]) for result in map(json.loads, process.stdout or ())}
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise click.ClickException(f"exit status {process.returncode} from {' '.join(map(str, command))}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Figures(error_of(words, folder), usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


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
    "--reject", is_flag=True, help="Let hsdecode reject, as it does by default. PocketSphinx never does."
)
def main(speech_folder: Path, sets: Sequence[str], systems: Sequence[str], reject: bool) -> None:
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
    all_ratios = []
    for name in sets:
        folder, figures = speech_folder / name, {}
        for system in systems:
            error, cpu, memory = figures[system] = measure(command_of(system, folder, reject), folder)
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


if __name__ == "__main__":
    main()

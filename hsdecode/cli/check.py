"""`hsdecode check`."""

import json
import math
import random
from pathlib import Path

import click
import yaml

from hsdecode.cli import options
from hsdecode.grammar import Grammar
from hsdecode.grammar.matcher import Matcher
from hsdecode.network.network import Network
from hsdecode.spelling import clean_words
from hsdecode.task import load_task

MAX_LISTED_WORDS = 20
MAX_SAMPLES = 1_000_000


@click.command()
@click.argument("source", metavar="GRAMMAR")
@options.model
@click.option(
    "--text", metavar="SENTENCE", help="Print this sentence's intent and slots, or why it is not one."
)
@click.option(
    "--sample", metavar="N", type=click.IntRange(0, MAX_SAMPLES), default=0, help="Print N random sentences."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed gives other sentences.")
def command(source: str, model: Path | None, text: str | None, sample: int, seed: int) -> None:
    """Validate GRAMMAR, a YAML or JSGF file or a built-in name, and print its size.

    Guessed pronunciations are printed ready to paste into the grammar. With --text or --sample
    all that goes to stderr. The exit status is 1 if --text is not a sentence of the grammar.

    \b
    Example:
      hsdecode check home --sample 5
      hsdecode check home --text "Set the lounge lights to 40%"
    """
    task = load_task(source, model)
    grammar = task.grammar
    report = [_sizes(grammar, task.network), *task.warnings, *_guesses(task.guesses)]
    click.echo("\n".join(report), err=sample > 0 or text is not None)
    rng = random.Random(seed)
    for _ in range(sample):
        click.echo(" ".join(grammar.sample(rng)))
    if text is not None:
        words = clean_words(text, keep=grammar.pronunciations)
        meaning = grammar.interpret(words)
        if meaning is None:
            click.echo(f"not a sentence of {grammar.name}: {_departure(grammar, words)}")
            raise SystemExit(1)
        click.echo(json.dumps({"text": " ".join(words), **meaning._asdict()}, ensure_ascii=False))


def _sizes(grammar: Grammar, network: Network) -> str:
    nodes = grammar.graph.arcs
    return (
        f"{grammar.name} is valid\n"
        f"words       {len(grammar.places):,}\n"
        f"word graph  {len(nodes):,} nodes, {sum(map(len, nodes)):,} arcs\n"
        f"network     {network.size:,} states, {network.arc_count:,} arcs"
    )


def _guesses(guesses: dict[str, tuple[str, ...]]) -> list[str]:
    if not guesses:
        return []
    entries = {word: " ".join(phones) for word, phones in guesses.items()}
    section = yaml.safe_dump({"words": entries}, allow_unicode=True, sort_keys=False, width=math.inf)
    return [
        "\n# Guessed pronunciations, to correct and paste into a YAML grammar:",
        section.rstrip(),
    ]


def _departure(grammar: Grammar, words: list[str]) -> str:
    matched, expected, could_end = Matcher(grammar.graph.arcs, grammar.graph.final).departure(words)
    where = f"after '{' '.join(words[:matched])}'" if matched else "at the start"
    fault = f"'{words[matched]}' cannot come {where}" if matched < len(words) else f"it cannot end {where}"
    choices = expected[:MAX_LISTED_WORDS]
    if len(expected) > len(choices):
        choices.append(f"or one of {len(expected) - len(choices):,} more words")
    if could_end:
        choices.append("or the end" if choices else "the end")
    return f"{fault}; expected {', '.join(choices)}"

"""A recognition task: a grammar and a model, joined into the network that searches run on."""

from pathlib import Path
from typing import NamedTuple

from hsdecode.acoustic.model import Model, load_model
from hsdecode.grammar import Grammar, load_grammar
from hsdecode.network.builder import build_network
from hsdecode.network.network import Network
from hsdecode.network.vocabulary import Vocabulary


class Task(NamedTuple):
    grammar: Grammar
    model: Model
    network: Network
    guesses: dict[str, tuple[str, ...]]  # the phones of each word that is outside the lexicon
    warnings: list[str]  # a line for each guess, and for each likely slip in the grammar


def load_task(grammar_source: str | Path, model_folder: str | Path | None) -> Task:
    grammar, model = load_grammar(grammar_source), load_model(model_folder)
    vocabulary = Vocabulary(model, grammar)
    network = build_network(grammar.graph, vocabulary)
    warnings = [*grammar.warnings, *vocabulary.guess_notes(grammar.places)]
    return Task(grammar, model, network, vocabulary.guesses, warnings)

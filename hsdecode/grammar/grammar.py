"""A compiled grammar, and loading one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hsdecode.errors import Place
from hsdecode.grammar.compiler import compile_source
from hsdecode.grammar.files import JSGF_SUFFIXES, find_grammar
from hsdecode.grammar.meaning import Interpreter, Meaning
from hsdecode.grammar.simplify import simplify
from hsdecode.grammar.syntax import Pronunciation, Source
from hsdecode.grammar.word_graph import WordGraph
from hsdecode.grammar.yaml_format import read_yaml_grammar
from hsdecode.yaml_tree import Node

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, eq=False, repr=False)
class Grammar:
    """Threads may share one."""

    name: str  # the built-in name or the path, as given
    graph: WordGraph
    places: dict[str, Place]  # each word of the graph, with where it is first used
    pronunciations: dict[str, list[Pronunciation]]  # from `words`; not yet checked against a model
    phones: dict[str, Node]  # the entries of `phones`, unparsed, under upper-case names
    _source: Source
    _interpreter: Interpreter

    @property
    def warnings(self) -> tuple[str, ...]:
        """A line for each pattern that is valid but likely a slip."""
        return self._source.warnings

    def interpret(self, words: Sequence[str]) -> Meaning | None:
        """The intent and slots of the best-weighted parse, or None if `words` is not a sentence."""
        return self._interpreter.interpret(words)

    def sample(self, rng: "Random") -> list[str]:
        """A random sentence, drawn with the grammar's probabilities."""
        from hsdecode.grammar.sampling import sample

        return sample(self._source, rng)


def load_grammar(source: str | Path) -> Grammar:
    """Compiles a YAML file, a JSGF file (.gram, .jsgf or .jsg) or the built-in grammar of that name."""
    parsed = _read(find_grammar(str(source), Path()))
    marked = compile_source(parsed)
    graph = simplify(marked, parsed.top.place)
    used = {arc.word for arcs in graph.arcs for arc in arcs}
    places = {word: place for word, place in parsed.places.items() if word in used}
    return Grammar(
        str(source), graph, places, parsed.pronunciations, parsed.phones, parsed, Interpreter(marked)
    )


def grammar_files(source: str | Path) -> tuple[Path, ...]:
    """A grammar's own file, and those that it includes or imports. Of a pipe, which is read once, none."""
    path = find_grammar(str(source), Path())
    return _read(path).files if path.is_file() else ()


def _read(path: Path) -> Source:
    if path.suffix.lower() not in JSGF_SUFFIXES:
        return read_yaml_grammar(path)
    from hsdecode.grammar.jsgf_format import read_jsgf_grammar

    return read_jsgf_grammar(path)

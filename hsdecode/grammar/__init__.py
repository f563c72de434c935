"""The sentence level: grammars, and the word graphs that they compile to.

YAML or JSGF ─► syntax tree ─► marked graph ─► word graph, for the search
                                    └────────► intent and slots of a sentence
"""

from hsdecode.grammar.grammar import Grammar, grammar_files, load_grammar
from hsdecode.grammar.meaning import Meaning
from hsdecode.grammar.syntax import Pronunciation

__all__ = ["Grammar", "Meaning", "Pronunciation", "grammar_files", "load_grammar"]

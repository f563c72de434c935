"""Reading a YAML grammar into the syntax tree."""

import re
from pathlib import Path

from hsdecode.errors import HsdecodeError, Place
from hsdecode.grammar import number_ranges
from hsdecode.grammar.limits import MAX_WEIGHT
from hsdecode.grammar.patterns import PatternParser, bracket_advice
from hsdecode.grammar.pronunciations import read_pronunciations
from hsdecode.grammar.slips import key_advice, pattern_warnings
from hsdecode.grammar.syntax import Expression, Mark, Rule, Source, choice, marked, series
from hsdecode.grammar.yaml_sections import read_sections
from hsdecode.yaml_tree import Node


def read_yaml_grammar(path: Path) -> Source:
    (sentences, definitions), files = read_sections(path)
    if not sentences:
        raise HsdecodeError(
            "a grammar needs 'sentences:', with a list of patterns under it", Place(str(path))
        )
    pronunciations = read_pronunciations(definitions["words"], definitions["syllables"])
    parser = PatternParser(definitions["rules"], pronunciations)
    intents = [
        (series([_alternatives(parser, node), Mark("intent", intent)]), 1)
        for section in sentences
        for intent, node in _intents(section)
    ]
    rules = {
        name: Rule(_alternatives(parser, node), node.place) for name, node in definitions["rules"].items()
    }
    top = Rule(choice(intents), sentences[0].place)
    warnings = pattern_warnings(sentences, definitions["rules"].values())
    return Source(top, rules, parser.places, pronunciations, definitions["phones"], files, warnings)


def _intents(sentences: Node) -> list[tuple[str | None, Node]]:
    if isinstance(sentences.content, dict) and sentences.content:
        return list(sentences.content.items())
    return [(None, sentences)]


def _alternatives(parser: PatternParser, node: Node) -> Expression:
    """One alternative, or a list of them."""
    items = node.content if isinstance(node.content, list) else [node]
    if not items or node.content in ("", {}):
        raise node.error("nothing is listed here; add a pattern, or a list with '- ' before each")
    numeric = any(isinstance(item.content, dict) and "range" in item.content for item in items)
    return choice([_alternative(parser, item, numeric) for item in items])


def _alternative(parser: PatternParser, node: Node, numeric: bool) -> tuple[Expression, float]:
    """An alternative with its weight. In a `numeric` rule, one with a range, whole values are integers."""
    if isinstance(node.content, str):
        return parser.parse(node.content, node.place), 1
    if isinstance(node.content, list):
        inside = " | ".join(item.text("a pattern") for item in node.content)
        raise node.error(bracket_advice(f"[{inside}]"))
    if len(node.content) == 1 and (advice := key_advice(*next(iter(node.content.items())))):
        raise node.error(advice)
    fields = node.fields("an alternative", optional=["say", "range", "value", "weight"])
    if ("say" in fields) == ("range" in fields):
        raise node.error("an alternative needs either 'say' or 'range'")
    body = _alternatives(parser, fields["say"]) if "say" in fields else _range(parser, fields["range"])
    if "value" in fields:
        value = fields["value"].text("a value")
        is_integer = numeric and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value)
        body = marked(body, Mark("value", int(value) if is_integer else value or None))
    return body, fields["weight"].number("a weight", 0, MAX_WEIGHT) if "weight" in fields else 1


def _range(parser: PatternParser, node: Node) -> Expression:
    if not isinstance(node.content, list) or len(node.content) != 2:
        raise node.error("a range is its lowest and highest number, as in range: [0, 100]")
    largest = number_ranges.LARGEST
    low, high = (end.integer("the end of a range", -largest, largest) for end in node.content)
    if low > high:
        raise node.error(f"this range counts down; write [{high}, {low}]")
    for word in number_ranges.WORDS:
        parser.places.setdefault(word, node.place)
    return number_ranges.number_range(low, high)

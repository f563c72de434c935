"""Usual slips in a YAML grammar: the fix for one that stops it loading, and warnings of those that do not."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from hsdecode.grammar.patterns import bracket_advice
from hsdecode.yaml_tree import Node

# What a line that is not valid YAML may look like, and its fix. The first match counts.
_LINE_FIXES = {
    r"#JSGF|grammar \S+;|(public )?<\S+> *=": "this looks like JSGF; give the file a name that ends in .gram",
    r"```": "remove the lines of ``` around the grammar",
    r".*\u00a0": "a non-breaking space is on this line or the one above; retype it as a space",
    r".*\t": "indent with spaces, not tabs",
    r" *(-\w|\* )": "start each item of a list with '- ', a dash and a space",
    r" *- \{[\w-]+\}": "a slot is written $rule, not in braces",
    r" *- ([@%`]|'[^']*$|\"[^\"]*\" *[^\s#])": "a pattern that starts like this must be in double quotes",
    r" +(include|rules|words|syllables|phones): *$": "this section must start at the left margin",
}
_LOOSE_ENDING = re.compile(r"\w\(e?s\)|([>)]|\$[\w:-]+)['\u2019]s\b")  # light(s), $name's


def yaml_advice(line: str) -> str | None:
    """The fix for a line that is not valid YAML, if it shows a usual slip."""
    if re.match(r"\s*+(- |[^:]+: )\s*+\[[^][,]*\]\s*[^\s#]", line):
        return bracket_advice(line)
    return next((fix for slip, fix in _LINE_FIXES.items() if re.match(slip, line)), None)


def key_advice(key: str, entry: Node) -> str | None:
    """The fix for an alternative that is a mapping of this one key, if it was meant as something else."""
    if isinstance(entry.content, list) and key not in ("say", "range"):
        return f"an alternative has no key '{key}'; an intent goes directly under 'sentences', without '- '"
    if " " in key:
        return f"YAML takes '{key}:' for a key; remove the colon, or put the pattern in quotes"
    return None


def pattern_warnings(sentences: Iterable[Node], rules: Collection[Node]) -> tuple[str, ...]:
    """A line for each valid pattern that is unlikely to mean what its writer thinks."""
    slips = chain(
        ((node.place, _pattern_slip(node)) for node in _patterns([*sentences, *rules])),
        ((rule.place, _rule_slip(rule.content)) for rule in rules if isinstance(rule.content, str)),
        ((rule.place, _list_slip(rule.content)) for rule in rules if isinstance(rule.content, list)),
    )
    return tuple(dict.fromkeys(f"{place}: {slip}" for place, slip in slips if slip))


def _patterns(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node.content, str):
            yield node
        elif isinstance(node.content, list):
            yield from _patterns(node.content)
        else:
            yield from _patterns(entry for key, entry in node.content.items() if key != "value")


def _pattern_slip(node: Node) -> str | None:
    text = node.text("a pattern")
    if node.breaks > text.count("|"):
        return "these lines are read as one pattern; for a list, start each with '- ' in the same column"
    if text.replace(" ", "").isalpha():  # as nearly all of a long list are
        return None
    if re.fullmatch(r"[A-Z][\w'\u2019, ]*\?", text):
        return "'?' makes the last word optional; leave it off a question"
    if re.search(r"\w \*( |$)", text):
        return "'*' repeats the word before it; write 'star' for the key, or no space for a repeat"
    if _LOOSE_ENDING.search(text):
        return "an ending is read as a word of its own; write whole words, as in (light | lights)"
    return None


def _list_slip(items: list[Node]) -> str | None:
    match [item.content for item in items]:
        case ["0" | "1" as low, str(high)] if re.fullmatch(r"[1-9]\d+", high):
            return f"this is only these two numbers; for a range write {{range: [{low}, {high}]}}"
    return None


def _rule_slip(text: str) -> str | None:
    """For a rule that is one pattern, where alternatives were likely meant."""
    if ends := re.fullmatch(r"(\d{1,3}) ?(?:-|\.\.+) ?(\d{1,3})", text):
        return f"this is read as two numbers in a row; for a range write {{range: [{ends[1]}, {ends[2]}]}}"
    if ", " in text and "|" not in text:
        return "these words are said in a row; part alternatives with '|', or drop the commas"
    return None

"""The sections of a YAML grammar, gathered from its file and the files that it includes."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hsdecode.grammar.files import JSGF_SUFFIXES, find_grammar
from hsdecode.grammar.limits import MAX_FILE_DEPTH
from hsdecode.grammar.slips import yaml_advice
from hsdecode.spelling import fold
from hsdecode.yaml_tree import Node, read_yaml

# The sections that define names, each with the spelling under which it files them.
_DEFINITIONS: dict[str, Callable[[str], str]] = {
    "rules": str,
    "words": fold,
    "syllables": str.upper,
    "phones": str.upper,
}


class Sections(NamedTuple):
    sentences: list[Node]  # the file's own `sentences`, or else those of the files that it includes
    definitions: dict[str, dict[str, Node]]  # by section, then by name


def read_sections(path: Path) -> tuple[Sections, tuple[Path, ...]]:
    """The sections, and the files that they were read from."""
    included: dict[Path, Sections] = {}
    sections = _read(path, (path.resolve(),), included)
    return sections, (path, *included)


def _read(path: Path, chain: tuple[Path, ...], done: dict[Path, Sections]) -> Sections:
    """`chain` leads from the first file to this one. `done` lets a file be included twice and read once."""
    root = read_yaml(path, yaml_advice)
    if root.content and not isinstance(root.content, dict):
        raise root.error(
            "a YAML grammar lists its patterns under 'sentences:'; a JSGF file's name ends in .gram"
        )
    fields = root.fields("a grammar", optional=["include", "sentences", *_DEFINITIONS])
    included = [_include(node, path, chain, done) for node in _listed(fields.get("include"))]
    definitions = {}
    for section in _DEFINITIONS:
        own = _named(section, fields[section]) if section in fields else {}
        definitions[section] = _inherited([file.definitions[section] for file in included], own) | own
    inherited = {id(node): node for file in included for node in file.sentences}
    sentences = [fields["sentences"]] if "sentences" in fields else list(inherited.values())
    return Sections(sentences, definitions)


def _listed(node: Node | None) -> list[Node]:
    if node is None or node.content == "":
        return []
    return [node] if isinstance(node.content, str) else node.items("include")


def _include(node: Node, parent: Path, chain: tuple[Path, ...], done: dict[Path, Sections]) -> Sections:
    path = find_grammar(node.text("an included file's name"), parent.parent, node.place)
    if path.suffix.lower() in JSGF_SUFFIXES:
        raise node.error(f"a YAML grammar can include only YAML, and {path.name} is JSGF")
    real = path.resolve()
    if real in chain:
        cycle = " -> ".join(file.name for file in (*chain[chain.index(real) :], real))
        raise node.error(f"files include each other: {cycle}; remove one include")
    if len(chain) >= MAX_FILE_DEPTH:
        raise node.error(f"includes are nested more than {MAX_FILE_DEPTH} deep")
    if real not in done:
        done[real] = _read(path, (*chain, real), done)
    return done[real]


def _named(section: str, node: Node) -> dict[str, Node]:
    named: dict[str, Node] = {}
    for typed, entry in node.mapping(f"'{section}'").items():
        name = _DEFINITIONS[section](typed)
        if section != "rules" and name.split() != [name]:
            raise entry.error(f"'{typed}' under '{section}' must be one word; give each word its own entry")
        if name in named:
            raise entry.error(f"'{typed}' is already defined on line {named[name].place.line}; keep one")
        named[name] = entry
    return named


def _inherited(files: list[dict[str, Node]], own: dict[str, Node]) -> dict[str, Node]:
    inherited: dict[str, Node] = {}
    for definitions in files:
        for name, entry in definitions.items():
            if inherited.setdefault(name, entry) is not entry and name not in own:
                raise entry.error(f"'{name}' is also defined at {inherited[name].place}; rename one")
    return inherited

"""The word and syllable levels of a YAML grammar: `words` and `syllables`."""

from hsdecode.grammar.limits import MAX_GROUP_DEPTH, MAX_PHONES, MAX_PRONUNCIATIONS
from hsdecode.grammar.syntax import Pronunciation
from hsdecode.yaml_tree import Node


def read_pronunciations(words: dict[str, Node], syllables: dict[str, Node]) -> dict[str, list[Pronunciation]]:
    """The keys of `syllables` are in upper case."""
    expander = _Expander(syllables)
    for name in syllables:
        expander.name(name, ())
    pronunciations = {word: expander.entry(f"'{word}'", node, ()) for word, node in words.items()}
    for word, variants in pronunciations.items():
        for variant in variants:
            if not variant.phones:
                raise words[word].error(f"'{word}' needs a phone that is not optional, as in IY K OW? B IY")
    return pronunciations


class _Expander:
    """`within` holds the syllables that are being expanded."""

    def __init__(self, syllables: dict[str, Node]) -> None:
        self.syllables = syllables
        self.expanded: dict[str, list[tuple[str, ...]]] = {}

    def entry(self, what: str, node: Node, within: tuple[str, ...]) -> list[Pronunciation]:
        variants: dict[tuple[str, ...], Pronunciation] = {}
        for line in node.content if isinstance(node.content, list) and node.content else [node]:
            for phones in self.line(what, line, within):
                variants.setdefault(phones, Pronunciation(phones, line.place))
            _check_size(what, node, list(variants))
        return list(variants.values())

    def line(self, what: str, line: Node, within: tuple[str, ...]) -> list[tuple[str, ...]]:
        variants: list[tuple[str, ...]] = [()]
        for token in line.text(f"a pronunciation of {what}").upper().split():
            name = token.removesuffix("?")
            if not name or "|" in name:
                raise line.error(f"{what} has a stray '{token}'; write NAME?, and alternatives as a list")
            endings = self.name(name, within) + ([()] if name != token else [])
            variants = list(dict.fromkeys(start + ending for start in variants for ending in endings))
            _check_size(what, line, variants)
        return variants

    def name(self, name: str, within: tuple[str, ...]) -> list[tuple[str, ...]]:
        """Within a syllable's own entry its name is a phone, so a syllable may be called `ER`."""
        if name not in self.syllables or within[-1:] == (name,):
            return [(name,)]
        if name not in self.expanded:
            node = self.syllables[name]
            if name in within:
                raise node.error(f"syllables contain each other: {' -> '.join([*within, name])}")
            if len(within) >= MAX_GROUP_DEPTH:
                raise node.error(f"syllables are nested more than {MAX_GROUP_DEPTH} deep")
            variants = self.entry(f"the syllable {name}", node, (*within, name))
            self.expanded[name] = [variant.phones for variant in variants]
        return self.expanded[name]


def _check_size(what: str, node: Node, variants: list[tuple[str, ...]]) -> None:
    if len(variants) > MAX_PRONUNCIATIONS:
        raise node.error(f"{what} has more than {MAX_PRONUNCIATIONS} pronunciations; make less optional")
    if max(map(len, variants)) > MAX_PHONES:
        raise node.error(f"{what} has more than {MAX_PHONES} phones; split it into words")

"""Reading a JSGF grammar into the syntax tree.

alternatives = weight? series ("|" weight? series)*
series       = (item ("*" | "+" | tag)*)+
item         = word | rule | "(" alternatives ")" | "[" alternatives "]"
"""

import math
import re
from collections.abc import Container
from pathlib import Path

from hsdecode.errors import HsdecodeError, Place
from hsdecode.grammar import syntax
from hsdecode.grammar.components import components
from hsdecode.grammar.jsgf_file import Token
from hsdecode.grammar.jsgf_imports import Library, Located
from hsdecode.grammar.limits import MAX_GROUP_DEPTH, MAX_WEIGHT
from hsdecode.grammar.syntax import Expression, Mark, Reference, Repeat, Rule, Source, choice, marked, series
from hsdecode.spelling import clean_words

_SPECIAL_RULES: dict[str, Expression] = {"NULL": syntax.EMPTY, "VOID": syntax.IMPOSSIBLE}
_CLOSING = {"(": ")", "[": "]"}
_SLOT_TAG = re.compile(
    r"""([\w.-]+) \s*+ (?: [=:] \s*+ (?: "([^"]*)" | '([^']*)' | ([^;"'=]+) ) )? \s*+ ;?""", re.X
)


def read_jsgf_grammar(path: Path) -> Source:
    """Each public rule of the file itself is an intent."""
    library = Library(path)
    public = [name for name, definition in library.main.rules.items() if definition.public]
    if not public:
        raise HsdecodeError(
            "no rule is public; put 'public' before those that are sentences", Place(str(path))
        )
    located, uses = _link(library)
    groups = components({key: used.values() for key, used in uses.items()})
    cycles = {key: cycle for cycle in map(frozenset, groups) for key in cycle}
    places: dict[str, Place] = {}
    rules = {
        key: Rule(_Parser(definition.body, uses[key], cycles[key], places).rule(), definition.name.place)
        for key, _, definition in located
    }
    top = choice((series([Reference(name), Mark("intent", name)]), 1) for name in public)
    return Source(Rule(top, rules[public[0]].place), rules, places, {}, {}, tuple(library.files))


def _link(library: Library) -> tuple[list[Located], dict[str, dict[str, str]]]:
    """The main file's rules and all that they use; and for each, the key of every name in its body."""
    library.scope(library.main)  # so that a wrong import is reported even if nothing uses it
    located = [library.own(library.main, name) for name in library.main.rules]
    uses: dict[str, dict[str, str]] = {rule.key: {} for rule in located}
    for key, file, definition in located:  # grows as imported rules are found
        for token in definition.body:
            if token.kind == "rule" and token.text not in _SPECIAL_RULES and token.text not in uses[key]:
                used = library.resolve(file, token)
                uses[key][token.text] = used.key
                if used.key not in uses:
                    uses[used.key] = {}
                    located.append(used)
    return located, uses


class _Parser:
    """Parses one rule's body. `cycle` holds the keys of the rules that lead back to this one."""

    def __init__(
        self, body: list[Token], keys: dict[str, str], cycle: Container[str], places: dict[str, Place]
    ) -> None:
        self.tokens = body[::-1]  # a stack, with the next token last and the ';' first
        self.keys = keys
        self.cycle = cycle
        self.places = places
        self.recursive_uses = 0

    def rule(self) -> Expression:
        body = self.alternatives(0)
        if (token := self.tokens.pop()).kind != ";":
            raise token.error(f"'{token.text}' closes nothing")
        return body

    def alternatives(self, depth: int) -> Expression:
        options = []
        while True:
            weight = _weight(self.tokens.pop()) if self.tokens[-1].kind == "weight" else 1
            options.append((self.series(depth), weight))
            if self.tokens[-1].kind != "|":
                return choice(options)
            self.tokens.pop()

    def series(self, depth: int) -> Expression:
        parts = [self.item_with_operators(depth)]
        while self.tokens[-1].kind not in ("|", ")", "]", ";"):
            parts.append(self.item_with_operators(depth))
        return series(parts)

    def item_with_operators(self, depth: int) -> Expression:
        """A tag around a rule's own recursion is passed over: a finite graph could not close it."""
        recursive_uses = self.recursive_uses
        item = self.item(self.tokens.pop(), depth)
        while self.tokens[-1].kind in ("*", "+", "tag"):
            operator = self.tokens.pop()
            depth = _deeper(depth, operator)
            if operator.kind != "tag":
                item = Repeat(item, int(operator.kind == "+"), None)
            elif self.recursive_uses == recursive_uses:
                item = _tagged(item, operator.text)
        return item

    def item(self, token: Token, depth: int) -> Expression:
        if token.kind == "word":
            words = clean_words(token.text)
            for word in words:
                self.places.setdefault(word, token.place)
            return words[0] if len(words) == 1 else series(words)
        if token.kind == "rule":
            return self.reference(token.text)
        if token.kind in _CLOSING:
            inside = self.alternatives(_deeper(depth, token))
            if self.tokens.pop().kind != _CLOSING[token.kind]:
                raise token.error(f"a '{token.kind}' is never closed; add its '{_CLOSING[token.kind]}'")
            return inside if token.kind == "(" else syntax.optional(inside)
        raise token.error(_misplaced(token))

    def reference(self, name: str) -> Expression:
        if name in _SPECIAL_RULES:
            return _SPECIAL_RULES[name]
        self.recursive_uses += self.keys[name] in self.cycle
        return Reference(self.keys[name])


def _deeper(depth: int, token: Token) -> int:
    if depth >= MAX_GROUP_DEPTH:
        raise token.error(f"brackets, repeats and tags are nested more than {MAX_GROUP_DEPTH} deep")
    return depth + 1


def _weight(token: Token) -> float:
    try:
        weight = float(token.text.rstrip("fFdD"))  # weights are Java's floating-point numbers
    except ValueError:
        weight = math.nan
    if not 0 <= weight <= MAX_WEIGHT:
        raise token.error(f"/{token.text}/ is no weight such as /2/ or /0.5/; quote a word that holds a '/'")
    return weight


def _tagged(item: Expression, tag: str) -> Expression:
    """`{name}` and `{name=value}` make slots. Any other tag is a script, and is passed over."""
    if not (found := _SLOT_TAG.fullmatch(tag)):
        return item
    name, *values = found.groups()
    for value in filter(None, values):
        item = marked(item, Mark("value", value.strip()))
    return marked(item, Mark("slot", name))


def _misplaced(token: Token) -> str:
    if token.kind == "weight":
        return f"the weight /{token.text}/ must stand at the start of an alternative"
    if token.kind in ("*", "+", "tag"):
        return "a '*', '+' or tag must follow the word, rule or group that it applies to"
    return f"nothing stands before this '{token.text}'; write <NULL> for an alternative with no words"

"""The patterns of a YAML grammar, such as `please? turn $state the? $room (light | lights)`.

pattern  = series ("|" series)*
series   = (item repeat*)+
item     = word | "<" rule ">" | "$" rule (":" slot)? | "(" pattern ")"
repeat   = "?" | "+" | "*" | "{" n "}" | "{" n "," m? "}"
"""

import re
from collections.abc import Collection, Container

from hsdecode.errors import HsdecodeError, Place
from hsdecode.grammar.limits import MAX_GROUP_DEPTH, MAX_REPEAT, MAX_STACKED_REPEATS
from hsdecode.grammar.syntax import Expression, Mark, Reference, Repeat, Series, choice, marked, series
from hsdecode.spelling import clean_words
from hsdecode.yaml_tree import suggestion

_SYNTAX = re.compile(r"(<[^<>]*>|\$[\w-]+(?::[\w-]+)?|\{[^{}]*\}|[][()|?+*<>${}])")
_REPEATS = {"?": (0, 1), "+": (1, None), "*": (0, None)}
_STRAYS = {
    ")": "')' closes no '('",
    "<": "'<' needs a '>' after the rule's name",
    ">": "'>' needs a '<' before the rule's name",
    "$": "'$' needs a rule's name straight after it, as in $room",
    "}": "'}' closes no '{'",
}


def bracket_advice(text: str) -> str:
    """The fix for square brackets, which other grammar formats use for an optional part."""
    if not (found := re.search(r"\[([^][]+)\]", text)):
        return "square brackets are not used in patterns; put '?' after an optional part"
    inside = found[1].strip()
    fixed = f"{inside}?" if re.fullmatch(r"[^\s|]+", inside) else f"({inside})?"
    pattern = (text[: found.start()] + fixed + text[found.end() :]).strip().removeprefix("- ")
    return f"an optional part takes '?', not square brackets: write {pattern}"


class PatternParser:
    """Parses the patterns of one grammar in turn, and notes in `places` where each word is first used."""

    def __init__(self, rules: Collection[str], defined_words: Container[str]) -> None:
        self.rules = rules
        self.defined_words = defined_words
        self.places: dict[str, Place] = {}

    def parse(self, text: str, place: Place) -> Expression:
        self.text, self.place = text, place
        pieces = _SYNTAX.split(text)  # plain text and syntax, by turns
        if len(pieces) == 1 and (words := self.words(text)):
            return Series(tuple(words)) if len(words) > 1 else words[0]
        # A stack, with the next token last. Plain text is a list of items and syntax is a str.
        tokens = [piece if at % 2 else self.items(piece) for at, piece in enumerate(pieces)]
        self.tokens = [token for token in reversed(tokens) if token]
        pattern = self.alternatives(0)
        if self.tokens:
            raise self.error(_STRAYS[")"])
        return pattern

    def error(self, message: str) -> HsdecodeError:
        return HsdecodeError(message, self.place)

    def words(self, text: str) -> list[str]:
        words = clean_words(text, self.defined_words)
        for word in words:
            self.places.setdefault(word, self.place)
        return words

    def items(self, text: str) -> list[Expression]:
        """The words of the last token typed are one item, so that `21?` makes both of them optional."""
        words = self.words(text)
        if not words:
            return []
        last = len(clean_words(text.split()[-1], self.defined_words)) or 1
        return [*words[:-last], series(words[-last:])]

    def take(self, token: str) -> bool:
        found = bool(self.tokens) and self.tokens[-1] == token
        if found:
            self.tokens.pop()
        return found

    def alternatives(self, depth: int) -> Expression:
        options = [self.series(depth)]
        while self.take("|"):
            options.append(self.series(depth))
        return choice((option, 1) for option in options)

    def series(self, depth: int) -> Expression:
        parts: list[Expression] = []
        repeats = 0  # since the last item
        while self.tokens and self.tokens[-1] not in ("|", ")"):
            token = self.tokens.pop()
            repeats = repeats + 1 if token[0] in ("?", "+", "*", "{") else 0
            if isinstance(token, list):
                parts += token
            elif repeats:
                counts = _REPEATS.get(token) or self.counts(token)
                if not parts:
                    raise self.error(f"'{token}' must follow the word, rule or group that it applies to")
                if repeats > MAX_STACKED_REPEATS:
                    raise self.error(f"more than {MAX_STACKED_REPEATS} repeats stand in a row; keep one")
                parts[-1] = Repeat(parts[-1], *counts)
            else:
                parts.append(self.item(token, depth))
        if not parts:
            raise self.error("a pattern, group or alternative has no words; put '?' after an optional part")
        return series(parts)

    def item(self, token: str, depth: int) -> Expression:
        if token == "(":
            return self.group(depth + 1)
        if token in ("[", "]"):
            raise self.error(bracket_advice(self.text))
        if token in _STRAYS:
            raise self.error(_STRAYS[token])
        if token.startswith("<"):
            return self.reference(token[1:-1].strip())
        rule, _, slot = token[1:].partition(":")
        return marked(self.reference(rule), Mark("slot", slot or rule))

    def group(self, depth: int) -> Expression:
        if depth > MAX_GROUP_DEPTH:
            raise self.error(f"brackets are nested more than {MAX_GROUP_DEPTH} deep")
        inside = self.alternatives(depth)
        if not self.take(")"):
            raise self.error("a '(' is never closed; add its ')'")
        return inside

    def reference(self, rule: str) -> Reference:
        if rule in self.rules:
            return Reference(rule)
        if f"<{rule}>" in self.rules or f"${rule}" in self.rules:
            fix = f"define it by its bare name, as '{rule}:'"
        elif rule.isdigit():
            fix = f"write an amount as '{rule} dollars'"
        else:
            fix = suggestion(rule, self.rules)
        raise self.error(f"there is no rule '{rule}' under 'rules'; {fix}")

    def counts(self, token: str) -> tuple[int, int | None]:
        found = re.fullmatch(r"\{ *(\d{1,20}) *(,?) *(\d{1,20})? *\}", token)
        if not found or (found[3] and not found[2]):
            raise self.error(f"'{token}' is no repeat such as {{3}} or {{2,5}}; a slot is written $rule")
        least = int(found[1])
        most = int(found[3]) if found[3] else None if found[2] else least
        if max(least, most or 0) > MAX_REPEAT:
            raise self.error(f"{token} repeats more than {MAX_REPEAT:,} times; use '+' for any number")
        if most is not None and most < least:
            raise self.error(f"{token} counts down; write {{{most},{least}}}")
        return least, most

"""One JSGF file, as its imports and the tokens of each of its rules."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hsdecode.errors import HsdecodeError, Place
from hsdecode.text_files import read_text

_TOKEN = re.compile(
    r"""\s* (?:
      (?P<word>    [^\s=;|*+<>()\[\]{}/"] [^\s=;|*+<>()\[\]{}/]* )
    | (?P<syntax>  [=;|*+()\[\]] )
    | (?P<rule>    < [^<>\n]+ > )
    | (?P<comment> //[^\n]* | /\*.*?\*/ | \Z )
    | (?P<weight>  / [^/*\n]+ / )
    | (?P<tag>     \{ (?:[^\\}]|\\.)*+ \} )
    | (?P<quoted>  " (?:[^\\"\n]|\\.)*+ " )
    | (?P<stray>   . )
    )""",
    re.VERBOSE | re.DOTALL,
)
_STRAYS = {
    "<": "a rule's name needs a '>' after it",
    "/": "a comment needs its '*/', or a weight its second '/'",
    "{": "a tag needs its '}'",
    '"': "a quoted token needs its closing quote",
}


class Token(NamedTuple):
    kind: str  # word, rule, weight, tag, or the character itself for syntax
    text: str  # without its delimiters and escapes
    place: Place

    def error(self, message: str) -> HsdecodeError:
        return HsdecodeError(message, self.place)


class Definition(NamedTuple):
    name: Token
    public: bool
    body: list[Token]  # ends with its ';'


class JsgfFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem  # until a `grammar` statement gives it one
        self.imports: list[Token] = []
        self.rules: dict[str, Definition] = {}
        statement: list[Token] = []
        for token in _tokens(_read(path), str(path)):
            statement.append(token)
            if token.kind == ";":
                self._add(statement)
                statement = []
        if statement:
            raise statement[-1].error("the last statement needs a ';' at its end")

    def _add(self, statement: list[Token]) -> None:
        match statement:
            case [(";", _, _)]:
                pass
            case [("word", "grammar", _), ("word", name, _), _]:
                self.name = name
            case [("word", "import", _), Token("rule") as imported, _]:
                self.imports.append(imported)
            case [("word", "public", _), Token("rule") as rule, ("=", _, _), *body]:
                self._define(Definition(rule, True, body))
            case [Token("rule") as rule, ("=", _, _), *body]:
                self._define(Definition(rule, False, body))
            case _:
                raise statement[0].error(
                    "expected 'grammar name;', 'import <grammar.rule>;' or '[public] <rule> = ...;' here"
                )

    def _define(self, definition: Definition) -> None:
        name = definition.name
        for token in definition.body:
            if token.kind == "=":
                raise token.error(f"a new rule starts here, but <{name.text}> has no ';' at its end")
        if name.text in self.rules:
            line = self.rules[name.text].name.place.line
            raise name.error(f"<{name.text}> is already defined on line {line}; keep one")
        if name.text in ("NULL", "VOID"):
            raise name.error(f"<{name.text}> is part of JSGF; give this rule another name")
        self.rules[name.text] = definition


def _read(path: Path) -> str:
    """The file's text, in the encoding that its header names."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise HsdecodeError(f"cannot be read: {error.strerror}", Place(str(path))) from None
    header = re.match(rb"\s*#JSGF[ \t]+[\w.]+[ \t]+([\w-]+)", content)
    if not header or content.isascii():
        return read_text(path)
    encoding = header[1].decode()
    try:
        return re.sub(r"\r\n?", "\n", content.decode(encoding))
    except (LookupError, UnicodeError):
        raise HsdecodeError(
            f"this cannot be read as {encoding}, which its header names; save it as UTF-8 and name that",
            Place(str(path), 1),
        ) from None


def _tokens(text: str, file: str) -> Iterator[Token]:
    """Between statements '#' starts a comment, as in PocketSphinx. That covers the `#JSGF` header too."""
    place, position, counted, between_statements = Place(file, 1), 0, 0, True
    while position < len(text) and (found := _TOKEN.match(text, position)):
        kind = found.lastgroup or ""
        typed, start, position = found[kind], found.start(kind), found.end()
        if lines := text.count("\n", counted, start):
            place = Place(file, place.line + lines)
        counted = start
        if kind == "stray":
            raise HsdecodeError(_STRAYS.get(typed, f"'{typed}' closes nothing"), place)
        if between_statements and typed.startswith("#"):
            position = _end_of_remark(text, start)
        elif kind != "comment":
            between_statements = typed == ";"
            yield _token(kind, typed, place)


def _end_of_remark(text: str, start: int) -> int:
    """The header ends at its ';', and a comment at the end of its line."""
    end = re.compile(r"[;\n]" if text.startswith("#JSGF", start) else r"\n").search(text, start)
    return end.end() if end else len(text)


def _token(kind: str, typed: str, place: Place) -> Token:
    if kind in ("word", "syntax"):
        return Token("word" if kind == "word" else typed, typed, place)
    inside = re.sub(r"(?s)\\(.)", r"\1", typed[1:-1]).strip()
    return Token("word" if kind == "quoted" else kind, inside, place)

"""One spelling for typed words, shared by grammars and transcripts."""

import re
import unicodedata
from collections.abc import Container, Iterator

from hsdecode.numerals import NUMERAL, read_numeral

_SYMBOLS = {"%": "percent", "&": "and", "+": "plus", "=": "equals", "@": "at", "°": "degrees"}
_SYMBOLS |= {"#": "number", "*": "star", "$": "dollars", "£": "pounds", "€": "euros"}
_SENTENCE_MARKS = '.,;:!?"()\u201c\u201d'

# Typographic apostrophes and hyphens become plain; soft hyphens and zero-width characters go.
_PLAIN = str.maketrans("\u2018\u2019\u02bc\u00b4`\u2010\u2011", "'''''--", "\u00ad\u200b\u2060\ufeff")

# Compiled on first use: most text is plain words and needs none of them.
_QUOTED = r"(?<!\w)\u2018((?:[^\u2018\u2019]|\u2019(?=\w))*)\u2019"
_NON_SPEECH = r"<[\w/-]+>|\[[\w-]+\]|\+\+\w+\+\+"
_PIECE = rf"(?x) {NUMERAL} | (?:[^\W\d_]|'|[^\x00-\x7f\w£€\u2212])+ | ."


def fold(text: str) -> str:
    """Lower case, with one form of each character: composed accents, plain apostrophes, no ligatures."""
    return unicodedata.normalize("NFKC", text.translate(_PLAIN)).lower()


def clean_words(text: str, keep: Container[str] = ()) -> list[str]:
    """The words that `text` is read aloud as: `Channel 5, please!` gives `channel five please`.

    Punctuation and hyphens part words. Apostrophes and accents stay, as do Kaldi's `<unk>` and `[noise]`.
    A symbol with no reading becomes a word of its own, so that nothing is dropped unseen.
    A token whose `fold` is in `keep` stays whole, whatever it holds.
    """
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.lower().split()
    if "\u2018" in text:
        text = re.sub(_QUOTED, r" \1 ", text)
    return [word for token in fold(text).split() for word in _read_token(token, keep)]


def _read_token(token: str, keep: Container[str]) -> Iterator[str]:
    if token.isalpha() or token in keep or re.fullmatch(_NON_SPEECH, token):
        yield token
    elif kept := [
        bare for bare in (token.strip(_SENTENCE_MARKS[1:]), token.strip(_SENTENCE_MARKS)) if bare in keep
    ]:
        yield kept[0]
    else:
        for piece in re.finditer(_PIECE, re.sub(r"(?<=\d)[/\u2044](?=\d)", " slash ", token)):
            if piece["hour"] or piece["whole"] is not None:
                yield from read_numeral(piece)
            else:
                yield from filter(None, map(_unquote, "".join(map(_spell, piece[0])).split()))


def _unquote(word: str) -> str:
    """Apostrophes on both sides are quotation marks, except in `rock 'n' roll`."""
    return word.strip("'") if word[0] == word[-1] == "'" and word != "'n'" else word


def _spell(character: str) -> str:
    """What a character adds to the text, with spaces where it parts words."""
    if character in _SYMBOLS:
        return f" {_SYMBOLS[character]} "
    kind = unicodedata.category(character)[0]
    if kind in "LMN" or character == "'":
        return character
    return f" {character} " if kind == "S" else " "

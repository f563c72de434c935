"""Back-off n-gram language models in ARPA's text format: a second knowledge source for N-best lists."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log, nan
from pathlib import Path
from typing import NamedTuple

from hsdecode.errors import HsdecodeError, Place
from hsdecode.spelling import fold
from hsdecode.text_files import decode_text, read_text

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
LOG10_OF_ZERO = -99.0  # as ARPA files write it. Anything lower is raised to this, so every score is finite.
LOG10_OF_UNKNOWN = -10.0  # for a word that a model without <unk> lacks
LARGEST_LOG10 = 1000.0  # back-off weights may be above 0, but not so far that sums overflow
MAX_UNPACKED = 250_000_000  # bytes in a gzipped file; a model takes about ten times as much memory


class Entry(NamedTuple):
    """Both are logs to base 10, as in the file."""

    probability: float  # of the n-gram's last word after its others
    backoff: float  # the price of forgetting the n-gram's first word, when it is the context


@dataclass(frozen=True)
class NgramModel:
    order: int
    entries: dict[tuple[str, ...], Entry]

    def knows_any(self, words: Iterable[str]) -> bool:
        return any((fold(word),) in self.entries for word in words)

    def log_probability(self, words: Sequence[str]) -> float:
        """The natural log for a whole sentence: `words` after <s>, then </s>. Case does not matter."""
        known = [word if (word,) in self.entries else UNKNOWN for word in (*map(fold, words), END)]
        sentence = (START, *known)
        ngrams = (sentence[max(0, end - self.order) : end] for end in range(2, len(sentence) + 1))
        return log(10) * sum(map(self._log10_of_last_word, ngrams))

    def _log10_of_last_word(self, ngram: tuple[str, ...]) -> float:
        backoff = 0.0
        for first in range(len(ngram)):
            if entry := self.entries.get(ngram[first:]):
                return backoff + entry.probability
            if context := self.entries.get(ngram[first:-1]):
                backoff += context.backoff
        return backoff + LOG10_OF_UNKNOWN


def read_arpa(path: Path) -> NgramModel:
    """A name that ends in .gz is unpacked. Of n-grams that differ only in case, the likeliest counts."""
    promised: dict[int, tuple[int, Place]] = {}  # by order: the header's count, and where it says so
    found: dict[int, int] = {}
    entries: dict[tuple[str, ...], Entry] = {}
    order, spell = 0, cache(fold)
    for line, place in _data_lines(path):
        if line.startswith("\\"):
            order = _parse_heading(line, place, promised)
        elif not order:
            length, count = _parse_count(line, place)
            promised[length] = count, place
        else:
            ngram, entry = _parse_entry(line, place, order, spell)
            entries[ngram] = max(entry, entries.get(ngram, entry))
            found[order] = found.get(order, 0) + 1
    for length, (count, place) in promised.items():
        if found.get(length, 0) != count:
            fault = f"this promises {count} {length}-grams, but {found.get(length, 0)} follow"
            raise HsdecodeError(f"{fault}; correct the count, or restore the missing lines", place)
    if 1 not in found:
        raise HsdecodeError("the model has no words; list them under '\\1-grams:'", Place(str(path)))
    return NgramModel(max(found), entries)


def _data_lines(path: Path) -> Iterator[tuple[str, Place]]:
    """The lines that are not blank between \\data\\ and \\end\\. Toolkits write remarks outside those."""
    name, started = str(path), False
    text = _unpack(path) if path.suffix.lower() == ".gz" else read_text(path)
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip(" \t")
        if not started:
            started = line.lower() == "\\data\\"
        elif line.lower() == "\\end\\":
            return
        elif line:
            yield line, Place(name, number)
    if started:
        raise HsdecodeError(
            "the model stops before its '\\end\\' line; was it cut short?", Place(name, number)
        )
    raise HsdecodeError("there is no '\\data\\' line; give a language model in ARPA format", Place(name))


def _unpack(path: Path) -> str:
    try:
        with gzip.open(path) as file:
            content = file.read(MAX_UNPACKED + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise HsdecodeError(f"cannot be read as gzipped text: {cause}", Place(str(path))) from None
    if len(content) > MAX_UNPACKED:
        raise HsdecodeError(
            f"unpacks to more than {MAX_UNPACKED:,} bytes; prune it to the grammar's words",
            Place(str(path)),
        )
    return decode_text(content, str(path))


def _parse_count(line: str, place: Place) -> tuple[int, int]:
    if match := re.fullmatch(r"(?ai)ngram\s+([1-9]\d{0,2})\s*=\s*(\d{1,15})", line):
        return int(match[1]), int(match[2])
    raise HsdecodeError("expected a count such as 'ngram 1=500', or the heading '\\1-grams:'", place)


def _parse_heading(line: str, place: Place, promised: dict[int, tuple[int, Place]]) -> int:
    match = re.fullmatch(r"(?ai)\\(\d{1,3})-grams:", line)
    if not match:
        raise HsdecodeError("expected a heading such as '\\2-grams:', or '\\end\\'", place)
    order = int(match[1])
    if order not in promised:
        raise HsdecodeError(
            f"these n-grams are not counted; add 'ngram {order}=COUNT' after '\\data\\'", place
        )
    return order


def _parse_entry(
    line: str, place: Place, order: int, spell: Callable[[str], str]
) -> tuple[tuple[str, ...], Entry]:
    probability, *rest = filter(None, line.replace("\t", " ").split(" "))  # other spaces may be in a word
    if len(rest) not in (order, order + 1):
        words = "a word" if order == 1 else f"{order} words"
        raise HsdecodeError(f"expected a log probability, {words} and perhaps a back-off weight", place)
    backoff = _parse_log(rest[order], place) if len(rest) > order else 0.0
    return tuple(map(spell, rest[:order])), Entry(_parse_log(probability, place), backoff)


def _parse_log(text: str, place: Place) -> float:
    try:
        value = float(text)
    except ValueError:
        value = nan
    if not value <= LARGEST_LOG10:
        raise HsdecodeError(f"expected a log to base 10, such as -2.5, not '{text[:40]}'", place)
    return max(value, LOG10_OF_ZERO)

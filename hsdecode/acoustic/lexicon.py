"""A model's pronunciations: a sorted text file, searched in place so that start-up does not parse it."""

import mmap
import os
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hsdecode.errors import HsdecodeError, Place

if TYPE_CHECKING:
    from hsdecode.acoustic.guesser import Guesser

Pronunciation = tuple[str, ...]

LEXICON_FILE = "lexicon.txt"
NOTICE_FILE = "lexicon-notice.txt"
LETTER_TO_SOUND_FILE = "letter-to-sound.safetensors"

_BLOCK_BYTES = 2048
_REPAIR = "restore the file, or train the model again"


class Lexicon:
    """Words and their pronunciations. It never changes, so threads may share it.

    The text is UTF-8 with one `word PHONE PHONE ...` a line, sorted by the bytes of the word. A look-up
    bisects an index of every block's first word, and then reads only the block that can hold the word.
    """

    def __init__(
        self,
        text: bytes | mmap.mmap,
        folder: Path,
        notice: bytes | mmap.mmap | None,
        letter_to_sound: bytes | mmap.mmap | None,
    ) -> None:
        """The contents of the three files; `folder` is only for messages. See `load` and `from_words`."""
        self._text = text
        self._folder = folder
        self._notice = notice
        self._letter_to_sound = letter_to_sound
        self._block_starts, self._first_words = _index_blocks(text)
        if text[-1:] != b"\n":
            raise self._damaged("it is empty or cut short")
        if self._first_words != sorted(self._first_words):
            raise self._damaged("its words are not sorted")

    @classmethod
    def from_words(cls, words: Mapping[str, Iterable[Pronunciation]], notice: str = "") -> "Lexicon":
        """From lower-case words without spaces. `notice` is a licence text that travels with every copy."""
        lines = (
            f"{word} {' '.join(phones)}\n" for word in sorted(words) for phones in dict.fromkeys(words[word])
        )
        return cls("".join(lines).encode(), Path(), notice.encode() or None, None)

    @classmethod
    def load(cls, folder: Path) -> "Lexicon":
        """The lexicon of a model folder."""
        optional = (folder / NOTICE_FILE, folder / LETTER_TO_SOUND_FILE)
        try:
            notice, letter_to_sound = (_map_file(path) if path.exists() else None for path in optional)
            return cls(_map_file(folder / LEXICON_FILE), folder, notice, letter_to_sound)
        except OSError as error:
            place = Place(str(error.filename or folder))
            raise HsdecodeError(f"cannot be read: {error.strerror}", place) from None

    def save(self, folder: Path) -> None:
        """Write into a model folder, in place of any lexicon that it had."""
        folder.mkdir(parents=True, exist_ok=True)
        files = {
            LEXICON_FILE: self._text,
            NOTICE_FILE: self._notice,
            LETTER_TO_SOUND_FILE: self._letter_to_sound,
        }
        for name, content in files.items():
            if content is not None:
                _replace_file(folder / name, content[:])
            else:
                (folder / name).unlink(missing_ok=True)

    def with_letter_to_sound(self, model: bytes) -> "Lexicon":
        """The same words, guessing with a model from `LetterToSound.to_bytes`."""
        return Lexicon(self._text, self._folder, self._notice, model)

    def lookup(self, word: str) -> list[Pronunciation]:
        """The pronunciations of a lower-case word, or else of its spelling without accents; [] if absent."""
        if word.isascii():
            return self._find(word)
        return self._find(unicodedata.normalize("NFC", word)) or self._find(fold_accents(word))

    def guess(self, word: str) -> Pronunciation | None:
        """A pronunciation from the spelling; None without a letter-to-sound model or for unknown letters."""
        if self._guesser is None:
            return None
        return self._guesser.guess(unicodedata.normalize("NFC", word)) or self._guesser.guess(
            fold_accents(word)
        )

    def entries(self) -> Iterator[tuple[str, Pronunciation]]:
        """Every word with each of its pronunciations, in order. This reads the whole file."""
        return map(self._parse, self._text[:].splitlines())

    def phones(self) -> list[str]:
        """The phones in use, sorted. This reads the whole file."""
        return sorted({phone for _, phones in self.entries() for phone in phones})

    @cached_property
    def _guesser(self) -> "Guesser | None":
        """Built when a word first needs it. Threads that race here build equal ones."""
        if self._letter_to_sound is None:
            return None
        from hsdecode.acoustic.guesser import Guesser
        from hsdecode.acoustic.letter_to_sound import LetterToSound

        try:
            return Guesser(LetterToSound.from_bytes(self._letter_to_sound[:]), self.lookup)
        except ValueError as error:
            raise self._damaged(str(error), LETTER_TO_SOUND_FILE) from None

    def _find(self, word: str) -> list[Pronunciation]:
        key = word.encode(errors="surrogatepass")
        # A word's lines may begin in the block before the first one that starts with it.
        first = max(bisect_left(self._first_words, key) - 1, 0)
        end = bisect_right(self._first_words, key, first)
        lines = b"\n" + self._text[self._block_starts[first] : self._block_starts[end]]
        found = []
        opening = b"\n" + key + b" "
        start = lines.find(opening) if b" " not in key else -1
        while start >= 0 and lines.startswith(opening, start):
            stop = lines.index(b"\n", start + 1)
            found.append(self._parse(lines[start + 1 : stop])[1])
            start = stop
        return found

    def _parse(self, line: bytes) -> tuple[str, Pronunciation]:
        try:
            fields = line.decode().split()
        except UnicodeDecodeError:
            raise self._damaged("it is not UTF-8 text") from None
        if len(fields) < 2:
            raise self._damaged(f"the line {line[:40].decode(errors='ignore')!r} has no phones")
        return fields[0], tuple(fields[1:])

    def _damaged(self, fault: str, file: str = LEXICON_FILE) -> HsdecodeError:
        return HsdecodeError(f"this file is damaged: {fault}; {_REPAIR}", Place(str(self._folder / file)))


def fold_accents(word: str) -> str:
    """The word as English writes it without marks: `café` is `cafe`, `straße` is `strasse`."""
    decomposed = unicodedata.normalize("NFKD", word).casefold()
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter)).translate(_UNMARKED)


# The Latin letters that Unicode does not decompose into a plain letter and a mark.
_UNMARKED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "\u0131": "i"}
)


def _index_blocks(text: bytes | mmap.mmap) -> tuple[list[int], list[bytes]]:
    """Cut the text into blocks of whole lines: their offsets, then the text's end, and their first words."""
    starts, first_words = [0], []
    while (start := starts[-1]) < len(text):
        first_words.append(text[start : text.find(b"\n", start)].partition(b" ")[0])
        starts.append(text.find(b"\n", start + _BLOCK_BYTES) + 1 or len(text))
    return starts, first_words


def _map_file(path: Path) -> bytes | mmap.mmap:
    with path.open("rb") as file:
        is_empty = os.fstat(file.fileno()).st_size == 0  # which cannot be mapped
        return b"" if is_empty else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _replace_file(path: Path, content: bytes) -> None:
    """Write by renaming: truncating a file would crash any process that has it mapped."""
    draft = path.with_name(path.name + ".new")
    draft.write_bytes(content)
    draft.replace(path)

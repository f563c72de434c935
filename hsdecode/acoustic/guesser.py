"""A pronunciation for a word outside the lexicon: by rule where one applies, or else from the net."""

from collections.abc import Callable

from hsdecode.acoustic.letter_to_sound import MAX_LETTERS, LetterToSound, Phones

_SIBILANTS = {"S", "Z", "SH", "ZH", "CH", "JH"}
_VOICELESS = {"P", "T", "K", "F", "TH"}


class Guesser:
    """The net, behind the English rules that do better than it when the lexicon knows a part of the word."""

    def __init__(self, net: LetterToSound, lookup: Callable[[str], list[Phones]]) -> None:
        self.net = net
        self._lookup = lookup
        self._is_arpabet = {"IH", "S", "Z"} <= {phone for sound in net.sounds for phone in sound}

    def guess(self, word: str) -> Phones | None:
        """None if the word has a letter outside the net's alphabet, no letter, or more than MAX_LETTERS."""
        parts = [part for part in word.split("_") if part.strip("'")]
        if not parts or len(word) > MAX_LETTERS or not set("".join(parts)) <= set(self.net.alphabet + "'"):
            return None
        if len(parts) > 1:
            return tuple(phone for part in parts for phone in self._look_up_or_guess(part))
        return self._guess_one(parts[0].strip("'"))

    def _look_up_or_guess(self, word: str) -> Phones:
        known = self._lookup(word)
        return known[0] if known else self._guess_one(word.strip("'"))

    def _guess_one(self, word: str) -> Phones:
        by_rule = self._is_arpabet and (self._inflect(word) or self._spell_out(word))
        return by_rule or self.net.say("".join(letter for letter in word if letter in self.net.alphabet))

    def _inflect(self, word: str) -> Phones | None:
        """The possessive of any word, or the plural of a known one."""
        if word.endswith("'s"):
            return _with_s(self._look_up_or_guess(word[:-2]))
        # After a, i, o, u or s, a last s is often no plural: `thomas`, `paris`, `chaos`, `bonus`, `miss`.
        if (
            len(word) > 2
            and word[-1] == "s"
            and word[-2] not in "aious"
            and (known := self._lookup(word[:-1]))
        ):
            return _with_s(known[0])
        return None

    def _spell_out(self, word: str) -> Phones | None:
        """An abbreviation without vowels, by the names of its letters."""
        if not word.isascii() or set(word) & set("aeiouy"):
            return None
        names = [self._lookup(letter) for letter in word]
        return tuple(phone for name in names for phone in name[0]) if all(names) else None


def _with_s(stem: Phones) -> Phones:
    """As in `horses`, `cats` and `dogs`."""
    if stem[-1] in _SIBILANTS:
        return (*stem, "IH", "Z")
    return (*stem, "S" if stem[-1] in _VOICELESS else "Z")

"""The word level: how each word is said, as chains of phone HMMs."""

from collections.abc import Mapping
from itertools import count
from math import log
from typing import TYPE_CHECKING

from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phone_yaml import parse_phone
from hsdecode.acoustic.phones import EDGE, SILENCE, Chain, PhoneHmm, with_neighbours
from hsdecode.errors import HsdecodeError, Place
from hsdecode.yaml_tree import suggestion

if TYPE_CHECKING:
    from hsdecode.grammar import Grammar

RARITY = 0.005  # too little to outweigh any weight that a grammar gives on purpose


class Vocabulary:
    """A grammar's own entries come first, then the model's lexicon, then a guess from the spelling."""

    def __init__(self, model: Model, grammar: "Grammar | None" = None) -> None:
        """Raises one error that lists every word of the grammar that cannot be said."""
        self.lexicon = model.lexicon
        self._word_penalty = model.word_penalty
        self._advice = "give one under 'words' or in the lexicon" if grammar else "respell it, or remove it"
        self._ranks = dict(zip(model.common_words, count(1)))
        self.phones: Mapping[str, PhoneHmm] = model.phones
        self.guesses: dict[str, tuple[str, ...]] = {}
        self._pronunciations: dict[str, list[tuple[str, ...]]] = {}
        self._chains: dict[str, list[Chain]] = {}
        if grammar:
            columns = {name: column for column, name in enumerate(model.distributions)}
            own_phones = {name: parse_phone(name, node, columns) for name, node in grammar.phones.items()}
            self.phones = model.phones | own_phones
            self._adopt_words(grammar)
        self.pause: Chain = (self.phones[SILENCE].between(EDGE, EDGE),)

    def pronunciations(self, word: str) -> list[tuple[str, ...]]:
        if word not in self._pronunciations:
            known = self.lexicon.lookup(word) or [self._guess(word)]
            self._pronunciations[word] = [self._known_phones(phones, word) for phones in known]
        return self._pronunciations[word]

    def chains(self, word: str) -> list[Chain]:
        """One for each pronunciation, in the same order."""
        if word not in self._chains:
            self._chains[word] = [
                tuple(
                    [
                        self.phones[phone].between(left, right)
                        for left, phone, right in with_neighbours(phones)
                    ]
                )
                for phones in self.pronunciations(word)
            ]
        return self._chains[word]

    def penalty(self, word: str) -> float:
        """What a sentence pays for the word. A rare word pays a trifle more, so `I` wins a tie with `aye`."""
        return self._word_penalty + RARITY * log(self._ranks.get(word, 2 * len(self._ranks) + 1))

    def _guess(self, word: str) -> tuple[str, ...]:
        guess = self.lexicon.guess(word)
        if not guess:
            raise HsdecodeError(f"no pronunciation of '{word}' is known; {self._advice}")
        self.guesses[word] = guess
        return guess

    def _known_phones(self, phones: tuple[str, ...], word: str) -> tuple[str, ...]:
        """Drops the stress marks of pronunciations copied from CMUdict."""
        if all(map(self.phones.__contains__, phones)):
            return phones
        plain = tuple(phone if phone in self.phones else phone.rstrip("012") for phone in phones)
        if unknown := [
            f"'{phone}' ({suggestion(phone, self.phones)})" for phone in plain if phone not in self.phones
        ]:
            raise HsdecodeError(f"'{word}' has the unknown phone {', '.join(unknown)}")
        return plain

    def _adopt_words(self, grammar: "Grammar") -> None:
        faults: list[tuple[Place, HsdecodeError]] = []
        for word, entries in grammar.pronunciations.items():
            self._pronunciations[word] = []
            for phones, place in entries:
                try:
                    self._pronunciations[word].append(self._known_phones(phones, word))
                except HsdecodeError as error:
                    faults.append((place, error))
        for word, place in grammar.places.items():
            try:
                self.pronunciations(word)
            except HsdecodeError as error:
                faults.append((place, error))
        if faults:
            lines = [f"{place}: {error}" for place, error in faults] + self.guess_notes(grammar.places)
            raise HsdecodeError("\n".join(dict.fromkeys(lines)))

    def guess_notes(self, places: Mapping[str, Place]) -> list[str]:
        """A line for each word of `places` whose pronunciation is a guess."""
        return [
            f"{places[word]}: '{word}' is not in the lexicon; guessed {' '.join(phones)}"
            for word, phones in self.guesses.items()
            if word in places
        ]

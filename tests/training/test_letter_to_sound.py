import random

import pytest

from hsdecode.acoustic.lexicon import Lexicon
from hsdecode.errors import HsdecodeError
from hsdecode.training.letter_alignment import align_letters

training = pytest.importorskip("hsdecode.training.letter_to_sound", exc_type=ModuleNotFoundError)


def sounds_of(word):
    """A made-up language: `h` is silent, `x` makes two phones, and `c` is soft before `i`."""
    special = {"h": (), "x": ("K", "S"), "c": ("K",)}
    return [
        ("S",) if word[n : n + 2] == "ci" else special.get(letter, (letter.upper(),))
        for n, letter in enumerate(word)
    ]


def made_up_words(count, seed):
    rng = random.Random(seed)
    words = (
        "".join(rng.choice("bchmtx") + rng.choice("aio") for _ in range(rng.randint(1, 5)))
        for _ in range(count)
    )
    return {word: [sum(sounds_of(word), ())] for word in words}


def test_alignment_recovers_the_planted_sounds():
    words = made_up_words(500, seed=0)
    aligned = align_letters([*((word, phones) for word, (phones,) in words.items()), ("b", ("A", "B", "I"))])
    assert dict(aligned) == {word: sounds_of(word) for word in words}


def test_a_saved_net_says_new_words_by_the_planted_rules(tmp_path):
    words = made_up_words(1500, seed=0)
    lexicon, errors = training.train_letter_to_sound(Lexicon.from_words(words), width=32, batch_size=128)
    assert errors.words > 20 and errors.word_error == 0
    lexicon.save(tmp_path)
    loaded = Lexicon.load(tmp_path)
    assert all(loaded.lookup(word) == phones for word, phones in words.items())
    new = {word: phones for word, phones in made_up_words(100, seed=1).items() if word not in words}
    assert {word: [loaded.guess(word)] for word in new} == new


def test_held_out_words_are_not_learnt():
    rng = random.Random(0)
    words = {
        word: [tuple(rng.choices("PQ", k=len(word)))] for word in made_up_words(600, seed=0) if len(word) > 5
    }
    _, errors = training.train_letter_to_sound(Lexicon.from_words(words), width=32, batch_size=128)
    assert errors.word_error > 80


def test_errors_are_counted_against_the_nearest_pronunciation():
    class Guesses:
        guess = {"a": ("A", "B"), "b": ("A", "X", "C", "D")}.get

    words = {"a": [("A",), ("A", "B")], "b": [("A", "B", "C")], "c": [("A", "B", "C")]}
    assert training.measure_guesses(Guesses, words) == training.GuessErrors(3, 200 / 3, 100 * (2 + 3) / 8)


def test_too_small_a_lexicon_is_refused():
    with pytest.raises(HsdecodeError, match="too few words"):
        training.train_letter_to_sound(Lexicon.from_words({"a": [("AH",)]}))

from string import ascii_lowercase

import numpy as np
import pytest

from hsdecode.acoustic.letter_to_sound import (
    HIDDEN_LAYERS,
    LETTERS_EACH_SIDE,
    MAX_LETTERS,
    SOUNDS_REMEMBERED,
    LetterToSound,
)
from hsdecode.acoustic.lexicon import Lexicon
from hsdecode.errors import HsdecodeError

SOUNDS = [(), ("IH",), ("S",), ("Z",)]
WORDS = {"cat": "K AE T", "dog": "D AO G", "horse": "HH AO R S", "b": "B IY", "c": "S IY", "hi": "HH AY"}


def constant_net(logits):
    """Gives every letter the same odds."""
    inputs = 2 * LETTERS_EACH_SIDE + 1 + SOUNDS_REMEMBERED
    weights = {"letters": np.zeros((27, 1)), "sounds": np.zeros((len(SOUNDS) + 1, 1))}
    for layer in range(HIDDEN_LAYERS + 1):
        weights[f"{layer}.weight"] = np.zeros((len(logits), len(logits) if layer else inputs))
        weights[f"{layer}.bias"] = np.array(logits)
    return LetterToSound(ascii_lowercase, SOUNDS, weights).to_bytes()


def lexicon_with(model):
    words = {word: [tuple(phones.split())] for word, phones in WORDS.items()}
    return Lexicon.from_words(words).with_letter_to_sound(model)


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("cats", "K AE T S"),
        ("dog's", "D AO G Z"),
        ("horses", "HH AO R S IH Z"),
        ("his", "IH IH IH"),
        ("éa's", "IH IH Z"),
        ("bbc", "B IY B IY S IY"),
        ("bbc's", "B IY B IY S IY Z"),
        ("cat_o'a", "K AE T IH IH"),
    ],
)
def test_rules_come_before_the_net(word, phones):
    assert lexicon_with(constant_net([0, 9, 0, 0])).guess(word) == tuple(phones.split())


@pytest.mark.parametrize("word", ["你好", "mp3", "", "'", "_", "a" * (MAX_LETTERS + 1)])
def test_what_cannot_be_said_has_no_guess(word):
    assert lexicon_with(constant_net([0, 9, 0, 0])).guess(word) is None


@pytest.mark.parametrize("word", ["a", "ea", "a" * MAX_LETTERS])
def test_a_net_that_prefers_silence_still_says_something(word):
    assert lexicon_with(constant_net([50, 0, 1, 0])).guess(word) == ("S",)


@pytest.mark.parametrize(
    "model",
    [b"", b"text", constant_net([0, 0, 0, 0])[:-9], constant_net([0, 0, 0]), constant_net([0, np.nan, 0, 0])],
    ids=["empty", "text", "cut", "wrong shape", "nan"],
)
def test_a_damaged_net_is_named_when_first_needed(tmp_path, model):
    lexicon_with(model).save(tmp_path)
    lexicon = Lexicon.load(tmp_path)
    assert lexicon.lookup("b") == [("B", "IY")]
    with pytest.raises(HsdecodeError, match=r"letter-to-sound\.safetensors: this file is damaged"):
        lexicon.guess("kat")

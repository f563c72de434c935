"""Training the letter-to-sound net on a lexicon, and measuring it on words that it has not seen."""

import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from hsdecode.acoustic.letter_to_sound import (
    HIDDEN_LAYERS,
    LETTERS_EACH_SIDE,
    MAX_LETTERS,
    OUTSIDE,
    SOUNDS_REMEMBERED,
    LetterToSound,
    letter_windows,
)
from hsdecode.acoustic.lexicon import Lexicon, Pronunciation
from hsdecode.errors import HsdecodeError
from hsdecode.evaluation.edit_distance import count_edits
from hsdecode.training.letter_alignment import align_letters
from hsdecode.training.muon import Muon

_HELD_OUT_ONE_IN = 20
_EMBEDDING = 16
_LEARNING_RATE = 0.006
_WEIGHT_DECAY = 0.1
# Rarer sounds come from abbreviations and slips in the dictionary; their words are not trained on.
_RAREST_SOUND = 2e-5

Words = dict[str, list[Pronunciation]]


@dataclass(frozen=True)
class GuessErrors:
    """Errors in percent. A guess is compared with the nearest of its word's pronunciations."""

    words: int
    word_error: float
    phone_error: float

    def __str__(self) -> str:
        return f"{self.word_error:.1f}% word error, {self.phone_error:.1f}% phone error on {self.words} words"


def train_letter_to_sound(
    lexicon: Lexicon, *, epochs: int = 5, width: int = 256, batch_size: int = 2048, seed: int = 0
) -> tuple[Lexicon, GuessErrors]:
    """The lexicon with a guesser, and the guesser's errors on one word in 20, which it is not trained on.

    While they are measured those words are out of the lexicon too, so no rule can look them up.
    """
    training, held_out = _split_words(lexicon)
    aligned = align_letters((word, phones) for word in training for phones in training[word])
    if not aligned or not held_out:
        raise HsdecodeError("the lexicon has too few words to learn letter-to-sound rules from")
    sounds = _common_sounds(aligned)
    alphabet = "".join(sorted({letter for word in training for letter in word}))
    examples = _examples(aligned, alphabet, sounds)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        net = _Net(len(alphabet), len(sounds), width)
        _fit(net, *examples, epochs, batch_size)
    model = LetterToSound(alphabet, sounds, net.weights()).to_bytes()
    errors = measure_guesses(Lexicon.from_words(training).with_letter_to_sound(model), held_out)
    return lexicon.with_letter_to_sound(model), errors


def measure_guesses(lexicon: Lexicon, words: Words) -> GuessErrors:
    """How far the lexicon's guesses are from these pronunciations. No guess counts as all phones deleted."""
    wrong_words = wrong_phones = phones = 0
    for word, pronunciations in words.items():
        guess = lexicon.guess(word) or ()
        distance, length = min((sum(count_edits(right, guess)), len(right)) for right in pronunciations)
        wrong_words += distance > 0
        wrong_phones += distance
        phones += length
    return GuessErrors(len(words), 100 * wrong_words / len(words), 100 * wrong_phones / phones)


def _split_words(lexicon: Lexicon) -> tuple[Words, Words]:
    """The words of letters and inner apostrophes, parted by a hash of the spelling: training, held out."""
    training: Words = defaultdict(list)
    held_out: Words = defaultdict(list)
    for word, phones in lexicon.entries():
        if all(part.isalpha() for part in word.split("'")) and len(word) <= MAX_LETTERS:
            is_held_out = len(word) > 1 and zlib.crc32(word.encode()) % _HELD_OUT_ONE_IN == 0
            (held_out if is_held_out else training)[word].append(phones)
    return training, held_out


def _common_sounds(aligned: list[tuple[str, list[Pronunciation]]]) -> list[Pronunciation]:
    counts = Counter(sound for _, sounds in aligned for sound in sounds)
    least = _RAREST_SOUND * counts.total()
    return sorted(sound for sound, count in counts.items() if count >= least)


def _examples(
    aligned: list[tuple[str, list[Pronunciation]]], alphabet: str, sounds: list[Pronunciation]
) -> tuple[torch.Tensor, torch.Tensor]:
    """A row for every letter of every word: its window of letters; its sound and then the later sounds."""
    sound_numbers = {sound: number for number, sound in enumerate(sounds, start=1)}
    # The words go in one stream, far enough apart that no window sees two of them.
    gap = [OUTSIDE] * max(LETTERS_EACH_SIDE, SOUNDS_REMEMBERED)
    letter_stream, sound_stream = [], []
    for word, word_sounds in aligned:
        if all(sound in sound_numbers for sound in word_sounds):
            letter_stream += [alphabet.index(letter) + 1 for letter in word] + gap
            sound_stream += [sound_numbers[sound] for sound in word_sounds] + gap
    letters = np.array(letter_stream, np.int32)
    inside = np.flatnonzero(letters != OUTSIDE)
    onwards = np.array(sound_stream, np.int32)[inside[:, None] + np.arange(1 + SOUNDS_REMEMBERED)]
    return torch.from_numpy(letter_windows(letters)[inside]), torch.from_numpy(onwards)


class _Net(nn.Module):
    """The net that `LetterToSound` runs, in trainable form."""

    def __init__(self, letters: int, sounds: int, width: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(letters + 1, _EMBEDDING)
        self.sounds = nn.Embedding(sounds + 1, _EMBEDDING)
        inputs = _EMBEDDING * (2 * LETTERS_EACH_SIDE + 1 + SOUNDS_REMEMBERED)
        self.hidden = nn.ModuleList(nn.Linear(width if n else inputs, width) for n in range(HIDDEN_LAYERS))
        self.output = nn.Linear(width, sounds)

    def forward(self, windows: torch.Tensor, later_sounds: torch.Tensor) -> torch.Tensor:
        first, *residual = self.hidden
        hidden = first(torch.cat([self.letters(windows), self.sounds(later_sounds)], dim=1).flatten(1)).relu()
        for layer in residual:
            hidden = hidden + layer(hidden).relu()
        return self.output(hidden)

    def weights(self) -> dict[str, np.ndarray]:
        tensors = {"letters": self.letters.weight, "sounds": self.sounds.weight}
        for number, layer in enumerate([*self.hidden, self.output]):
            tensors |= {f"{number}.{name}": tensor for name, tensor in layer.named_parameters()}
        return {name: tensor.detach().numpy() for name, tensor in tensors.items()}


def _fit(net: _Net, windows: torch.Tensor, sounds: torch.Tensor, epochs: int, batch_size: int) -> None:
    """Muon for the hidden matrices and Adam for the rest, at rates that fall linearly to zero."""
    matrices = [weight for weight in net.hidden.parameters() if weight.ndim == 2]
    others = [weight for weight in net.parameters() if all(weight is not matrix for matrix in matrices)]
    optimisers = [Muon(matrices, _LEARNING_RATE, _WEIGHT_DECAY), torch.optim.Adam(others, _LEARNING_RATE)]
    steps = epochs * -(-len(windows) // batch_size)
    schedules = [torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps) for optimiser in optimisers]
    for _ in range(epochs):
        for batch in torch.randperm(len(windows)).split(batch_size):
            logits = net(windows[batch], sounds[batch, 1:])
            net.zero_grad()
            nn.functional.cross_entropy(logits, sounds[batch, 0].long() - 1).backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                schedule.step()

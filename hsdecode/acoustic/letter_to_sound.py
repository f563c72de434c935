"""The net that guesses how a word sounds from its spelling.

Each letter makes one *sound*: no phone, one, or two (`x` is `K S`). A small net picks a letter's sound
from the letters around it and the sounds already chosen. It reads from the last letter to the first,
because an English word's ending decides its stress and so its vowels (`photograph`, `photography`).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import safetensors.numpy

Phones = tuple[str, ...]

LETTERS_EACH_SIDE = 7
SOUNDS_REMEMBERED = 5
HIDDEN_LAYERS = 3
# Row 0 of both embeddings stands for the space beyond the word, so letters and sounds count from 1.
OUTSIDE = 0
MAX_LETTERS = 100

_BEAM = 4


@dataclass(frozen=True)
class LetterToSound:
    """The net, with float32 weights.

    `letters` and `sounds` are embeddings. Each of the layers `0` to `HIDDEN_LAYERS` has a `N.weight`
    [outputs, inputs] and a `N.bias`; the last has an output for each sound, and the middle ones are residual.
    """

    alphabet: str
    sounds: Sequence[Phones]
    weights: dict[str, np.ndarray]

    def to_bytes(self) -> bytes:
        """A safetensors file, with the weights in half precision and the two inventories as UTF-8."""
        texts = {"alphabet": self.alphabet, "inventory": "\n".join(map(" ".join, self.sounds))}
        tensors = {name: np.frombuffer(text.encode(), np.uint8) for name, text in texts.items()}
        return safetensors.numpy.save(tensors | {k: v.astype(np.float16) for k, v in self.weights.items()})

    @classmethod
    def from_bytes(cls, content: bytes) -> "LetterToSound":
        """Raises ValueError unless this is what `to_bytes` writes."""
        try:
            tensors = safetensors.numpy.load(content)
            alphabet = tensors.pop("alphabet").tobytes().decode()
            sounds = [tuple(line.split()) for line in tensors.pop("inventory").tobytes().decode().split("\n")]
            net = cls(alphabet, sounds, {name: array.astype(np.float32) for name, array in tensors.items()})
            net._check()
        except (safetensors.SafetensorError, LookupError) as error:
            raise ValueError(str(error)) from None
        return net

    def say(self, word: str) -> Phones:
        """The likeliest pronunciation that is not empty, by beam search. All letters are in the alphabet."""
        is_silent = np.array([not sound for sound in self.sounds])
        # A row for each hypothesis, with a column for each letter and then the space after the word.
        chosen = np.full((1, len(word) + SOUNDS_REMEMBERED), OUTSIDE)
        scores = np.zeros(1)
        windows = letter_windows(np.array([self.alphabet.index(letter) + 1 for letter in word]))
        for position in reversed(range(len(word))):
            later = chosen[:, position + 1 : position + 1 + SOUNDS_REMEMBERED]
            extended = scores[:, None] + self._log_probabilities(windows[position], later)
            if position == 0:
                said_nothing = is_silent[chosen[:, 1 : len(word)] - 1].all(axis=1)
                extended[np.ix_(said_nothing, is_silent)] = -np.inf
            parents, sounds = np.unravel_index(np.argsort(-extended, axis=None)[:_BEAM], extended.shape)
            chosen, scores = chosen[parents], extended[parents, sounds]
            chosen[:, position] = sounds + 1
        return tuple(phone for sound in chosen[0, : len(word)] for phone in self.sounds[sound - 1])

    def _log_probabilities(self, window: np.ndarray, later_sounds: np.ndarray) -> np.ndarray:
        """[hypothesis, sound], for one letter's window and each hypothesis's sounds after that letter."""
        count = len(later_sounds)
        letters = np.tile(self.weights["letters"][window].ravel(), (count, 1))
        inputs = np.hstack([letters, self.weights["sounds"][later_sounds].reshape(count, -1)])
        hidden = np.maximum(self._apply(0, inputs), 0)
        for layer in range(1, HIDDEN_LAYERS):
            hidden += np.maximum(self._apply(layer, hidden), 0)
        logits = self._apply(HIDDEN_LAYERS, hidden)
        logits -= logits.max(axis=1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))

    def _apply(self, layer: int, inputs: np.ndarray) -> np.ndarray:
        return (self.weights[f"{layer}.weight"] @ inputs.T).T + self.weights[f"{layer}.bias"]

    def _check(self) -> None:
        """Run the net once on the last letter and sound, which uses every array and so tests its shape."""
        if not all(np.isfinite(array).all() for array in self.weights.values()):
            raise ValueError("a weight is not a number")
        window = np.full(2 * LETTERS_EACH_SIDE + 1, len(self.alphabet))
        outputs = self._log_probabilities(window, np.full((1, SOUNDS_REMEMBERED), len(self.sounds)))
        if outputs.shape != (1, len(self.sounds)) or not any(self.sounds):
            raise ValueError("the net does not fit its list of sounds")


def letter_windows(letters: np.ndarray) -> np.ndarray:
    """[..., letter] to [..., letter, window]: each letter's number between those of its neighbours."""
    padding = [(0, 0)] * (letters.ndim - 1) + [(LETTERS_EACH_SIDE, LETTERS_EACH_SIDE)]
    padded = np.pad(letters, padding, constant_values=OUTSIDE)
    return np.lib.stride_tricks.sliding_window_view(padded, 2 * LETTERS_EACH_SIDE + 1, axis=-1)

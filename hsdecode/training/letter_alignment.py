"""Finding which letter of a word makes which of its phones, by expectation-maximisation.

A letter makes no phone, one, or two. The model is a table of P(sound | letter), which starts nearly flat.
Words with the same numbers of letters and phones have the same lattice, so each such group is one array.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hsdecode.acoustic.lexicon import Pronunciation

_ITERATIONS = 8
# The weight of a letter making 0, 1 and 2 phones. Without a cost, EM pairs a silent letter with a double one.
_SIZE_WEIGHTS = (1.0, 1.0, 0.1)

Entry = tuple[str, Pronunciation]


@dataclass(frozen=True)
class _Group:
    entries: list[Entry]
    letters: np.ndarray  # [letter, word]
    sounds: list[np.ndarray]  # for each size of sound, [first phone, word]: the number of the sound there

    def arcs(self, table: np.ndarray) -> list[np.ndarray]:
        """For each size of sound, [letter, first phone, word]: the weight of the letter making the sound."""
        pairs = zip(self.sounds, _SIZE_WEIGHTS, strict=True)
        return [weight * table[self.letters[:, None], sounds] for sounds, weight in pairs]


def align_letters(entries: Iterable[Entry]) -> list[tuple[str, list[Pronunciation]]]:
    """Each word with the sound of each letter. Words with over two phones a letter (`w`) are left out."""
    groups, table = _group_by_shape(entries)
    for _ in range(_ITERATIONS):
        counts = np.full(table.shape, 1e-6)
        for group in groups:
            _add_expected_counts(counts, group, table)
        table = counts / counts.sum(axis=1, keepdims=True)
    return [aligned for group in groups for aligned in _best_alignments(group, table)]


def _group_by_shape(entries: Iterable[Entry]) -> tuple[list[_Group], np.ndarray]:
    """The groups, and a flat table [letter, sound] for them."""
    by_shape = defaultdict(list)
    for word, phones in entries:
        if len(phones) <= 2 * len(word):
            by_shape[len(word), len(phones)].append((word, phones))
    letter_numbers: dict[str, int] = {}
    sound_numbers: dict[Pronunciation, int] = {}
    groups = []
    for (_, length), members in by_shape.items():
        letters = [_numbered(word, letter_numbers) for word, _ in members]
        sounds = []
        for size in range(len(_SIZE_WEIGHTS)):
            starts = range(length + 1 - size)
            rows = [_numbered((phones[s : s + size] for s in starts), sound_numbers) for _, phones in members]
            sounds.append(np.array(rows, dtype=int).T)
        groups.append(_Group(members, np.array(letters).T, sounds))
    return groups, np.ones((len(letter_numbers), len(sound_numbers)))


def _numbered(items: Iterable, numbers: dict) -> list[int]:
    return [numbers.setdefault(item, len(numbers)) for item in items]


def _forward(arcs: list[np.ndarray], combine: np.ufunc) -> np.ndarray:
    """[letters used, phones used, word]: the total (np.add) or best (np.maximum) weight of getting there."""
    letters, places, words = arcs[0].shape
    reached = np.zeros((letters + 1, places, words))
    reached[0, 0] = 1
    for letter in range(letters):
        for size, arc in enumerate(arcs):
            after = reached[letter + 1, size:]
            combine(after, reached[letter, : places - size] * arc[letter], out=after)
    return reached


def _add_expected_counts(counts: np.ndarray, group: _Group, table: np.ndarray) -> None:
    arcs = group.arcs(table)
    forward = _forward(arcs, np.add)
    backward = _forward([arc[::-1, ::-1] for arc in arcs], np.add)[::-1, ::-1]
    total = np.maximum(forward[-1, -1], np.finfo(float).tiny)
    for size, (arc, sounds) in enumerate(zip(arcs, group.sounds, strict=True)):
        posterior = forward[:-1, : len(sounds)] * arc * backward[1:, size:] / total
        cells = group.letters[:, None] * table.shape[1] + sounds
        counts += np.bincount(cells.ravel(), posterior.ravel(), counts.size).reshape(counts.shape)


def _best_alignments(group: _Group, table: np.ndarray) -> list[tuple[str, list[Pronunciation]]]:
    arcs = group.arcs(table)
    best = _forward(arcs, np.maximum)
    letters, places, words = arcs[0].shape
    cuts = np.full((letters + 1, words), places - 1)  # the phones used before each letter
    for letter in reversed(range(letters)):
        ways = np.zeros((len(arcs), places, words))
        for size, arc in enumerate(arcs):
            ways[size, size:] = best[letter, : places - size] * arc[letter]
        # Either letter of `ll` could be the silent one. Rounding must not decide, or the net would see both.
        ways_here = ways[:, cuts[letter + 1], np.arange(words)]
        cuts[letter] = cuts[letter + 1] - np.argmax(ways_here >= ways_here.max(axis=0) * (1 - 1e-9), axis=0)
    return [
        (word, [phones[start:end] for start, end in pairwise(word_cuts)])
        for (word, phones), word_cuts in zip(group.entries, cuts.T.tolist(), strict=True)
    ]

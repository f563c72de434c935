"""Batches for the net: augmented clips, cut between words and laid end to end."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hsdecode.acoustic.neural import STRIDE, TAPS, net_input
from hsdecode.features import FLOOR, speech_level
from hsdecode.training.alignment import Alignment
from hsdecode.training.augmentation import Augmenter
from hsdecode.training.tying import labels

GAP = TAPS // 2  # steps between clips: as far as one block can see
LONGEST_CLIP = 600  # frames
SHORT_SHARE = 0.35  # of the clips are a word or two: commands are short, but corpora of sentences are not
NOISE_SHARE = 0.03  # of the clips have no speech


class Batch(NamedTuple):
    steps: np.ndarray  # float32 [step, input]
    targets: np.ndarray  # int64 [step, STRIDE]: the distribution of each of a step's frames
    present: np.ndarray  # float32 [step, 1]: 0 in the gaps


class Source:
    """An aligned example, ready to be cut."""

    def __init__(self, alignment: Alignment, table: np.ndarray) -> None:
        self.example = alignment.example
        self.level = speech_level(self.example.log_mel)
        self.labels = labels(table, alignment)
        word = alignment.by_frame(alignment.visits["word"])
        self.starts = np.flatnonzero((np.diff(word, prepend=-1) != 0) & (word >= 0))
        self.ends = np.flatnonzero((np.diff(word, append=-1) != 0) & (word >= 0)) + 1

    def cut(self, rng: np.random.Generator) -> slice:
        """Some whole words, with none, some or all of the pauses around them."""
        length = rng.integers(25, 90) if rng.random() < SHORT_SHARE else LONGEST_CLIP
        centre = rng.integers(self.starts[0], self.ends[-1])
        first = last = min(np.searchsorted(self.ends, centre), len(self.ends) - 1)
        first = min(first, np.searchsorted(self.starts, centre - length * rng.random()))
        last = max(last, np.searchsorted(self.ends, self.starts[first] + length) - 1)
        earliest = self.ends[first - 1] if first else 0
        latest = self.starts[last + 1] if last + 1 < len(self.starts) else len(self.labels)
        before, after = rng.integers(-2, 4, 2) if rng.random() < 0.35 else rng.exponential(15, 2).astype(int)
        start = max(earliest, self.starts[first] - before)
        return slice(start, max(start + 1, min(latest, self.ends[last] + after)))


class BatchMaker:
    def __init__(
        self, alignments: Sequence[Alignment], table: np.ndarray, silence: int, augmenter: Augmenter
    ) -> None:
        """`table` is a `Tying.table`, and `silence` the distribution of all that is not speech."""
        self.sources = [Source(alignment, table) for alignment in alignments]
        self.silence, self.augmenter = silence, augmenter
        # A source is drawn by its weight, and a long one as often as it has clips to give.
        clips = [
            max(1, (each.ends[-1] - each.starts[0]) / LONGEST_CLIP) * each.example.weight
            for each in self.sources
        ]
        self.cumulative_share = np.cumsum(clips) / np.sum(clips)

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        pieces, filled = [], 0
        while filled < size:
            levelled, frame_labels = self._clip(rng)
            steps = net_input(levelled)
            targets = frame_labels.take(np.arange(STRIDE * len(steps)), mode="clip").reshape(-1, STRIDE)
            pieces.append((filled, steps[: size - filled], targets[: size - filled]))
            filled += len(steps) + GAP
        inputs = pieces[0][1].shape[1]
        batch = Batch(
            np.zeros((size, inputs), np.float32),
            np.zeros((size, STRIDE), np.int64),
            np.zeros((size, 1), np.float32),
        )
        for first, steps, targets in pieces:
            rows = slice(first, first + len(steps))
            batch.steps[rows], batch.targets[rows], batch.present[rows] = steps, targets, 1
        return batch

    def _clip(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """A levelled log-mel spectrum, and its frames' labels."""
        if rng.random() < NOISE_SHARE:
            frames = int(rng.integers(30, 250))
            return self.augmenter.no_speech(rng, frames), np.full(frames, self.silence)
        source = self.sources[np.searchsorted(self.cumulative_share[:-1], rng.random())]
        frames = source.cut(rng)
        levelled = source.example.stored[frames].astype(np.float32) - source.level
        levelled, frame_labels = _at_tempo(levelled, source.labels[frames], np.exp(rng.uniform(-0.25, 0.18)))
        if rng.random() < 0.25:  # margins, to be filled with whatever noise is added
            margins = rng.exponential(25, 2).astype(int)
            levelled = np.pad(levelled, (margins, (0, 0)), constant_values=2 * FLOOR)
            frame_labels = np.pad(frame_labels, margins, constant_values=self.silence)
        return self.augmenter.speech(rng, levelled), frame_labels


def _at_tempo(log_mel: np.ndarray, frame_labels: np.ndarray, tempo: float) -> tuple[np.ndarray, np.ndarray]:
    """Repeats or drops whole frames: interpolating would smooth the spectrum as no real recording is."""
    chosen = np.arange(0, len(log_mel) - 0.5, tempo).round().astype(int)
    return log_mel[chosen], frame_labels[chosen]

"""Batches for the net: augmented clips, cut between words and laid end to end."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from hsdecode.acoustic.neural import STRIDE, TAPS, net_input
from hsdecode.features import DECIBEL, FLOOR, speech_level
from hsdecode.training.alignment import Alignment
from hsdecode.training.augmentation import Augmenter
from hsdecode.training.tying import labels

GAP = TAPS // 2  # steps between clips: as far as one block can see
LONGEST_CLIP = 600  # frames
SHORT_SHARE = 0.35  # of the clips are a word or two: commands are short, but corpora of sentences are not
KEYWORD_SHARE = 0.25  # of the clips are one keyword, each as often as any other
CLIPPED_SHARE = 0.25  # of the clips lose their faint ends
MOST_CLIPPED = 14  # frames at each end
VOICED_BANDS = 30  # up to 4 kHz
NOISE_SHARE = 0.03  # of the clips have no speech


class Batch(NamedTuple):
    steps: np.ndarray  # float32 [step, input]
    targets: np.ndarray  # int64 [step, STRIDE]: the distribution of each of a step's frames
    present: np.ndarray  # float32 [step, 1]: 0 in the gaps


class Source:
    """An aligned example, ready to be cut."""

    def __init__(self, alignment: Alignment, table: np.ndarray, silence: int) -> None:
        self.example, self.silence = alignment.example, silence
        self.level = speech_level(self.example.log_mel)
        self.labels = labels(table, alignment)
        word = alignment.by_frame(alignment.visits["word"])
        self.starts = np.flatnonzero((np.diff(word, prepend=-1) != 0) & (word >= 0))
        self.ends = np.flatnonzero((np.diff(word, append=-1) != 0) & (word >= 0)) + 1

    def random_words(self, rng: np.random.Generator, frames: int) -> tuple[int, int]:
        """The first and last of a run of words that lasts about `frames`."""
        centre = rng.integers(self.starts[0], self.ends[-1])
        last = int(np.searchsorted(self.ends, centre))
        first = min(last, int(np.searchsorted(self.starts, centre - frames * rng.random())))
        return first, max(last, int(np.searchsorted(self.ends, self.starts[first] + frames)) - 1)

    def cut(self, rng: np.random.Generator, first: int, last: int) -> tuple[np.ndarray, np.ndarray]:
        """The levelled spectrum and the labels of those words, with some of the pauses around them or none.

        Push-to-talk buttons and voice detectors clip a word's faint ends. Where a cut does so, the frames at
        the edge keep the labels of what was lost, because a search must still pass through those phones.
        """
        earliest = self.ends[first - 1] if first else 0
        latest = self.starts[last + 1] if last + 1 < len(self.starts) else len(self.labels)
        before, after = rng.integers(0, 4, 2) if rng.random() < 0.4 else rng.exponential(15, 2).astype(int)
        frames = slice(max(earliest, self.starts[first] - before), min(latest, self.ends[last] + after))
        levelled, frame_labels = (
            self.example.stored[frames].astype(np.float32) - self.level,
            self.labels[frames],
        )
        if rng.random() < CLIPPED_SHARE:
            peaks = levelled[:, :VOICED_BANDS].max(axis=1)
            loud = np.flatnonzero(peaks > peaks.max() - rng.uniform(12, 35) * DECIBEL)
            spoken = np.flatnonzero(frame_labels != self.silence)
            start, end = max(loud[0], spoken[0]), min(loud[-1], spoken[-1]) + 1
            start, end = min(start, spoken[0] + MOST_CLIPPED), max(end, spoken[-1] + 1 - MOST_CLIPPED)
            if end - start >= 4 * STRIDE:
                kept = frame_labels[start:end].copy()
                if start - spoken[0] > STRIDE:
                    kept[:STRIDE] = frame_labels[(spoken[0] + start) // 2]
                if spoken[-1] - end >= STRIDE:
                    kept[-STRIDE:] = frame_labels[(spoken[-1] + end) // 2]
                return levelled[start:end], kept
        return levelled, frame_labels


class BatchMaker:
    def __init__(
        self,
        alignments: Sequence[Alignment],
        table: np.ndarray,
        silence: int,
        augmenter: Augmenter,
        keywords: Collection[str] = (),
    ) -> None:
        """`table` is a `Tying.table`, and `silence` the distribution of all that is not speech."""
        self.sources = [Source(alignment, table, silence) for alignment in alignments]
        self.silence, self.augmenter = silence, augmenter
        # A source is drawn by its weight, and a long one as often as it has clips to give.
        clips = [
            max(1, (each.ends[-1] - each.starts[0]) / LONGEST_CLIP) * each.example.weight
            for each in self.sources
        ]
        self.cumulative_share = np.cumsum(clips) / np.sum(clips)
        occurrences = defaultdict(list)
        for source in self.sources:
            for position, word in enumerate(source.example.words):
                if word in keywords:
                    occurrences[word].append((source, position))
        self.keywords = list(occurrences.values())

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
            length = int(rng.integers(30, 250))
            return self.augmenter.no_speech(rng, length), np.full(length, self.silence)
        source, first, last = self._choose_words(rng)
        slowest = -0.45 if last - first < 2 else -0.25  # words said alone are drawn out
        levelled, frame_labels = _at_tempo(*source.cut(rng, first, last), np.exp(rng.uniform(slowest, 0.2)))
        if rng.random() < 0.25:  # margins, to be filled with whatever noise is added
            margins = rng.exponential(25, 2).astype(int).tolist()
            levelled = np.pad(levelled, (margins, (0, 0)), constant_values=2 * FLOOR)
            frame_labels = np.pad(frame_labels, margins, constant_values=self.silence)
        return self.augmenter.speech(rng, levelled), frame_labels

    def _choose_words(self, rng: np.random.Generator) -> tuple[Source, int, int]:
        """A source, and the first and last word to take from it."""
        if self.keywords and rng.random() < KEYWORD_SHARE:
            occurrences = self.keywords[int(rng.integers(len(self.keywords)))]
            source, position = occurrences[int(rng.integers(len(occurrences)))]
            return source, position, position
        source = self.sources[np.searchsorted(self.cumulative_share[:-1], rng.random())]
        frames = int(rng.integers(25, 90)) if rng.random() < SHORT_SHARE else LONGEST_CLIP
        return source, *source.random_words(rng, frames)


def _at_tempo(log_mel: np.ndarray, frame_labels: np.ndarray, tempo: float) -> tuple[np.ndarray, np.ndarray]:
    """Repeats or drops whole frames: interpolating would smooth the spectrum as no real recording is."""
    chosen = np.arange(0, len(log_mel) - 0.5, tempo).round().astype(int)
    return log_mel[chosen], frame_labels[chosen]

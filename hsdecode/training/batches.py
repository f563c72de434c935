"""Batches for the net: augmented clips, cut between words and laid end to end."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from hsdecode.acoustic.neural import STRIDE, TAPS, net_input
from hsdecode.features import DECIBEL, FLOOR, speech_level, voiced_bands
from hsdecode.training.alignment import Alignment
from hsdecode.training.augmentation import Augmenter
from hsdecode.training.tying import labels

GAP = TAPS // 2  # steps between clips: as far as one block can see
LONGEST_CLIP = 600  # frames
SHORT_SHARE = 0.35  # of the clips are a word or two: commands are short, but corpora of sentences are not
KEYWORD_SHARE = 0.2  # of the clips are keywords, each as often as any other
STRING_SHARE = 0.4  # of those two kinds are several pieces with pauses between, as when dictating
MARGIN_SHARE = 0.35  # of the clips get margins without speech
LONG_MARGIN_SHARE = 0.09  # get margins so long that the net cannot see the speech from there, and loud noise
CLIPPED_SHARE = 0.25  # of the clips lose their faint ends
MOST_CLIPPED = 14  # frames at each end
NOISE_SHARE = 0.07  # of the clips have no speech
OWN_TEMPO_SHARE = 0.4  # of the pieces keep their tempo
TEMPO_FRAMES = 10  # for which the tempo holds

Clip = tuple[np.ndarray, np.ndarray]  # a levelled log-mel spectrum, and its frames' labels
Item = TypeVar("Item")


class Batch(NamedTuple):
    steps: np.ndarray  # float16 [step, input]
    targets: np.ndarray  # int64 [step, STRIDE]: the distribution of each of a step's frames; silence in gaps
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

    def cut(self, rng: np.random.Generator, first: int, last: int) -> Clip:
        """The levelled spectrum and the labels of those words, with some of their pauses or none."""
        earliest = self.ends[first - 1] if first else 0
        latest = self.starts[last + 1] if last + 1 < len(self.starts) else len(self.labels)
        before, after = rng.integers(0, 4, 2) if rng.random() < 0.4 else rng.exponential(15, 2).astype(int)
        frames = slice(max(earliest, self.starts[first] - before), min(latest, self.ends[last] + after))
        clip = self.example.stored[frames].astype(np.float32) - self.level, self.labels[frames]
        return self._without_faint_ends(rng, *clip) if rng.random() < CLIPPED_SHARE else clip

    def _without_faint_ends(
        self, rng: np.random.Generator, levelled: np.ndarray, frame_labels: np.ndarray
    ) -> Clip:
        """As push-to-talk buttons and voice detectors leave a clip.

        Its edge frames take the labels of what was lost: a search must still pass through those phones.
        """
        peaks = voiced_bands(levelled).max(axis=1)
        loud = np.flatnonzero(peaks > peaks.max() - rng.uniform(12, 35) * DECIBEL)
        first, last = np.flatnonzero(frame_labels != self.silence)[[0, -1]]
        start = min(max(loud[0], first), first + MOST_CLIPPED)
        end = max(min(loud[-1], last), last - MOST_CLIPPED) + 1
        if end - start < 4 * STRIDE:
            return levelled, frame_labels
        kept = frame_labels[start:end].copy()
        if start - first > STRIDE:
            kept[:STRIDE] = frame_labels[(first + start) // 2]
        if last - end >= STRIDE:
            kept[-STRIDE:] = frame_labels[(last + end) // 2]
        return levelled[start:end], kept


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
            np.zeros((size, inputs), np.float16),
            np.full((size, STRIDE), self.silence, np.int64),
            np.zeros((size, 1), np.float32),
        )
        for first, steps, targets in pieces:
            rows = slice(first, first + len(steps))
            batch.steps[rows], batch.targets[rows], batch.present[rows] = steps, targets, 1
        return batch

    def _clip(self, rng: np.random.Generator) -> Clip:
        if rng.random() < NOISE_SHARE:
            length = int(rng.integers(30, 180))
            return self.augmenter.no_speech(rng, length), np.full(length, self.silence)
        pieces = [self._piece(rng, *words) for words in self._choose_words(rng)]
        spoken = [part for piece in pieces for part in (self._pause(rng.exponential(10)), piece)][1:]
        kind = rng.random()
        margin = 150 if kind < LONG_MARGIN_SHARE else 25 if kind < MARGIN_SHARE else 0
        parts = [self._pause(rng.exponential(margin / 2)), *spoken, self._pause(rng.exponential(margin))]
        levelled, frame_labels = map(np.concatenate, zip(*parts, strict=True))
        return self.augmenter.speech(rng, levelled, is_noisy=kind < LONG_MARGIN_SHARE), frame_labels

    def _choose_words(self, rng: np.random.Generator) -> list[tuple[Source, int, int]]:
        """The pieces of a clip: each a source, and the first and last word to take from it."""
        count = int(rng.integers(2, 7)) if rng.random() < STRING_SHARE else 1
        if self.keywords and rng.random() < KEYWORD_SHARE:
            chosen = (_one_of(rng, _one_of(rng, self.keywords)) for _ in range(count))
            return [(source, position, position) for source, position in chosen]
        source = self.sources[np.searchsorted(self.cumulative_share[:-1], rng.random())]
        if rng.random() > SHORT_SHARE:
            return [(source, *source.random_words(rng, LONGEST_CLIP))]
        lengths = rng.integers(15, 80, min(count, len(source.starts)))
        return [(source, *source.random_words(rng, frames)) for frames in lengths]

    def _piece(self, rng: np.random.Generator, source: Source, first: int, last: int) -> Clip:
        levelled, frame_labels = source.cut(rng, first, last)
        levelled += rng.normal(0, 5) * DECIBEL
        if rng.random() < OWN_TEMPO_SHARE:
            return levelled, frame_labels
        slowest = -0.45 if last - first < 2 else -0.3  # words said alone are drawn out
        count = len(levelled)
        wavering = np.repeat(rng.normal(0, 0.2, count // TEMPO_FRAMES + 1), TEMPO_FRAMES)[:count]
        ends = np.cumsum(np.exp(wavering - rng.uniform(slowest, 0.2)))
        # Whole frames are repeated or dropped: interpolating would smooth the spectrum as no recording is.
        frames = np.searchsorted(ends, np.arange(0, ends[-1]))
        return levelled[frames], frame_labels[frames]

    def _pause(self, frames: float) -> Clip:
        """Nothing at all, to be filled with whatever noise is added."""
        bands = len(self.augmenter.band_hertz)
        return np.full((int(frames), bands), 2 * FLOOR, np.float32), np.full(int(frames), self.silence)


def _one_of(rng: np.random.Generator, items: Sequence[Item]) -> Item:
    return items[int(rng.integers(len(items)))]

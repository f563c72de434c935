"""Training utterances as log-mel spectra, held in memory: about 30 MB an hour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from hsdecode.audio import read_audio
from hsdecode.errors import HsdecodeError
from hsdecode.features import FrontEnd, normalise_level
from hsdecode.training.corpora import Utterance
from hsdecode.training.progress import progress, report

MAX_SECONDS = 120  # aligning takes time in proportion to frames times words
MOST_REPEATS = 200
COMMON_WORDS = 5000


@dataclass(frozen=True, eq=False)
class Example:
    path: Path
    words: tuple[str, ...]
    stored: np.ndarray  # the log-mel spectrum as float16
    weight: float = 1.0  # how often to learn from it, against the others

    @property
    def log_mel(self) -> np.ndarray:
        return self.stored.astype(np.float32)

    @property
    def levelled(self) -> np.ndarray:
        return normalise_level(self.log_mel)


def read_examples(utterances: Sequence[Utterance], front_end: FrontEnd, weight: float = 1.0) -> list[Example]:
    """Reports and leaves out each recording that cannot be used."""
    examples = []
    for utterance in progress(utterances, f"reading {len(utterances)} recordings"):
        try:
            samples = read_audio(utterance.path, front_end.rate)
        except HsdecodeError as error:
            report(f"skipped {error}")
            continue
        if not samples.any():
            report(f"skipped {utterance.path}: it is silent")
        elif len(samples) > MAX_SECONDS * front_end.rate:
            report(f"skipped {utterance.path}: over {MAX_SECONDS} s; cut it into sentences")
        else:
            log_mel = front_end.spectrum(samples).astype(np.float16)
            examples.append(Example(utterance.path, utterance.words, log_mel, weight))
    return examples


def balanced(examples: Sequence[Example]) -> list[Example]:
    """Lowers the weight of much-repeated sentences, as in keyword corpora, lest they crowd out the rest."""
    repeats = Counter(example.words for example in examples)
    return [
        replace(each, weight=each.weight * min(1, MOST_REPEATS / repeats[each.words])) for each in examples
    ]


def common_words(examples: Sequence[Example]) -> tuple[str, ...]:
    """Commonest first. A sentence counts once, however often it is said."""
    counts = Counter(word for words in dict.fromkeys(each.words for each in examples) for word in words)
    return tuple(word for word, _ in counts.most_common(COMMON_WORDS))


def random_part(examples: Sequence[Example], frames: int) -> list[Example]:
    """A fixed random choice, by weight, of at least one example and about `frames` frames in all."""
    order = np.argsort(np.random.default_rng(0).exponential([1 / example.weight for example in examples]))
    count = np.searchsorted(np.cumsum([len(examples[index].stored) for index in order]), frames) + 1
    return [examples[index] for index in order[:count]]

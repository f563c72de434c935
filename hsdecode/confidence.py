"""How likely it is that a sentence, and each of its words, was really said.

A search always finds a best sentence, whatever was said. So the sentence must pass five tests, each giving a
probability, and its confidence is their product:

- no word of it fits the audio much worse than the free phone loop does;
- nor does the sentence as a whole;
- it stands out from silence, as faint noise that fits every sentence equally does not;
- no loud speech is left over in its pauses;
- it leads its closest rival in the grammar.

docs/confidence.md says how the tests' constants were tuned.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hsdecode.features import DECIBEL, quantile
from hsdecode.listener import Heard

THRESHOLD = 0.05


class Doubt(NamedTuple):
    """A logistic test: a measure at `limit` passes half the time; each `width` more cuts the odds by e."""

    limit: float
    width: float

    def passed(self, measure: ArrayLike) -> np.ndarray:
        return 0.5 - 0.5 * np.tanh(np.subtract(measure, self.limit) / (2 * self.width))


WORD_MISFIT = Doubt(127, 14)  # score lost to the phone loop, a second
SENTENCE_MISFIT = Doubt(85, 12)  # the same
FAINTNESS = Doubt(-80, 7)  # silence's score less the words' own, a second
STRAY_SPEECH = Doubt(1.05, 0.2)  # log(1 + a fifth of the speech's score over silence)
RIVAL = Doubt(0, 3)  # the rival's score less the sentence's own

EXTRA_SECONDS = 0.09  # added to a word's length, since a frame or two say little about a short one
WORDS_A_LAPSE = 20  # one poor word, or one stray sound, is forgiven for each so many words

# Speech in a pause counts as stray only if it is this loud. Anything fainter is someone else's.
UNDER_THE_WORDS = 15 * DECIBEL
OVER_THE_BACKGROUND = 25 * DECIBEL


def confidences(
    heard: Heard, fit: np.ndarray, spans: np.ndarray, lead: float, disputed: slice
) -> tuple[float, np.ndarray]:
    """The sentence's confidence, and its words'.

    fit: [frame], the acoustic scores along the sentence's path.
    spans: [word, (first frame, end frame)], for one word or more.
    lead: its score less its rival's; `disputed` picks the words in which the two differ.
    """
    scale = heard.model.scorer.misfit_scale
    lost = scale * _by_word(heard.free.fit - fit, spans)
    over_silence = scale * _by_word(heard.free.speech, spans) - lost
    seconds = (spans[:, 1] - spans[:, 0]) * heard.model.frame_seconds
    words = WORD_MISFIT.passed(lost / (seconds + EXTRA_SECONDS))

    unrivalled = RIVAL.passed(-lead)
    lapses = len(spans) // WORDS_A_LAPSE
    sentence = (
        np.partition(words, lapses)[lapses]
        * SENTENCE_MISFIT.passed(lost.sum() / seconds.sum())
        * FAINTNESS.passed(-over_silence.sum() / seconds.sum())
        * STRAY_SPEECH.passed(np.log1p(_stray_speech(heard, spans) / 5 / (1 + lapses)))
        * unrivalled
    )
    words[disputed] *= unrivalled
    return float(sentence), words


def _by_word(by_frame: np.ndarray, spans: np.ndarray) -> np.ndarray:
    so_far = np.append(0, np.cumsum(by_frame, dtype=np.float64))
    return so_far[spans[:, 1]] - so_far[spans[:, 0]]


def _stray_speech(heard: Heard, spans: np.ndarray) -> float:
    in_word = np.zeros(len(heard.loudness), bool)
    for first, end in spans.tolist():
        in_word[first:end] = True
    least = max(
        quantile(heard.loudness[in_word], 0.75) - UNDER_THE_WORDS,
        quantile(heard.loudness, 0.2) + OVER_THE_BACKGROUND,
    )
    return float(heard.free.speech[~in_word & (heard.loudness > least)].sum())

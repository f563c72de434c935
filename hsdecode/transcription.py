"""From a search's hypothesis to words with times, phones and confidences."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from hsdecode.confidence import confidences
from hsdecode.listener import Heard
from hsdecode.network.network import PAUSE, Network
from hsdecode.results import Phone, Word
from hsdecode.search.interface import Hypothesis
from hsdecode.search.state_path import state_path


def transcribe(
    network: Network, heard: Heard, ranked: Sequence[Hypothesis]
) -> tuple[tuple[Word, ...], float]:
    """The words of the first hypothesis, and the confidence in its sentence. The second is its rival."""
    best = ranked[0]
    said = best.words(network)
    if not said:
        return (), 0.0
    frames = pairwise([0, *(end.frame for end in best.ends)])
    spans = [span for span, end in zip(frames, best.ends, strict=True) if network.word[end.state] != PAUSE]
    path = state_path(network, heard.scores, best)
    fit = heard.scores[np.arange(len(path)), network.distribution[path]]
    lead, rival = (best.score - ranked[1].score, ranked[1].words(network)) if ranked[1:] else (np.inf, said)
    of_sentence, of_words = confidences(heard, fit, np.array(spans), lead, _disputed(said, rival))

    copies = network.phone[path].tolist()
    words = tuple(
        Word(
            word,
            heard.time(first),
            heard.time(end),
            round(sureness, 3),
            _phones(network, heard, copies, first, end),
        )
        for word, (first, end), sureness in zip(said, spans, of_words.tolist(), strict=True)
    )
    return words, round(of_sentence, 3)


def _phones(network: Network, heard: Heard, copies: list[int], first: int, end: int) -> tuple[Phone, ...]:
    """`copies` gives each frame's number in `network.phones`."""
    starts = [frame for frame in range(first, end) if frame == first or copies[frame] != copies[frame - 1]]
    return tuple(
        Phone(network.phones[copies[start]], heard.time(start), heard.time(stop))
        for start, stop in pairwise([*starts, end])
    )


def _disputed(words: list[str], rival: list[str]) -> slice:
    """The words left once the opening and the ending that the rival shares are set aside."""
    opening = _shared(words, rival)
    return slice(opening, len(words) - _shared(words[opening:][::-1], rival[opening:][::-1]))


def _shared(words: list[str], rival: list[str]) -> int:
    pairs = zip(words, rival, strict=False)
    return next((at for at, (own, other) in enumerate(pairs) if own != other), min(len(words), len(rival)))

"""Several searches on the same network and scores, with what each costs and what it loses."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from hsdecode.evaluation.edit_distance import count_edits
from hsdecode.evaluation.word_errors import count_errors
from hsdecode.network.network import Network
from hsdecode.search.interface import Outcome, Search
from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import ViterbiBeam
from hsdecode.spelling import clean_words

SCORE_TOLERANCE = 1e-3  # sentences this close tie: searches add the same terms in different orders


class Answer(NamedTuple):
    """One search's result for one recording."""

    nbest: list[str]
    score: float  # of the first; -inf if there is none
    overflowed: bool

    @property
    def text(self) -> str:
        return self.nbest[0] if self.nbest else ""

    def misses(self, exact: "Answer") -> bool:
        """A search error: the best-scoring sentence was there to be found, and this is not it."""
        return self.score < exact.score - SCORE_TOLERANCE and self.nbest[:1] != exact.nbest[:1]


@dataclass(frozen=True)
class Figures:
    """Errors are percentages, and None without references."""

    search: str
    setting: str | None
    word_error: float | None
    sentence_error: float | None
    oracle_error: float | None  # the word error if the best entry of each N-best list were chosen
    search_errors: int
    overflows: int
    slots_per_frame: float  # hypotheses made
    peak_slots: int
    search_seconds: float  # of CPU time
    real_time_factor: float


@dataclass(eq=False)
class Contender:
    name: str
    setting: str | None  # its value in a sweep, such as `beam=20`
    search: Search
    answers: dict[str, Answer] = field(default_factory=dict)  # by recording
    seconds: float = 0.0
    peak_slots: int = 0
    slots: np.ndarray = field(default_factory=lambda: np.zeros(0))  # [frame], summed over recordings
    searched: np.ndarray = field(default_factory=lambda: np.zeros(0))  # [frame]: how many got that far

    @property
    def label(self) -> str:
        return f"{self.name} {self.setting}" if self.setting else self.name

    def count_slots(self, outcome: Outcome) -> None:
        slots = np.trim_zeros(outcome.slots, "b") if outcome.overflowed else outcome.slots
        missing = (0, max(0, len(slots) - len(self.slots)))
        self.slots, self.searched = np.pad(self.slots, missing), np.pad(self.searched, missing)
        self.slots[: len(slots)] += slots
        self.searched[: len(slots)] += 1
        self.peak_slots = max(self.peak_slots, outcome.peak_slots)


class Comparison:
    """Nothing is rejected and no search is tried again. With no result, all words count as deleted."""

    def __init__(self, network: Network, contenders: list[Contender], n: int, frame_seconds: float) -> None:
        self.network, self.contenders, self.n, self.frame_seconds = network, contenders, n, frame_seconds
        self.exact_search = ViterbiBeam(network, SearchOptions(beam=math.inf))
        self.exact: dict[str, Answer] = {}
        self.frames = 0

    def add(self, recording: str, scores: np.ndarray) -> None:
        self.frames += len(scores)
        self.exact[recording] = self._answer(self.exact_search.run(scores))
        for contender in self.contenders:
            started = time.process_time()
            outcome = contender.search.run(scores, self.n)
            contender.seconds += time.process_time() - started
            contender.answers[recording] = self._answer(outcome)
            contender.count_slots(outcome)

    def figures(self, references: Mapping[str, list[str]] | None) -> list[Figures]:
        return [self._figures(contender, references) for contender in self.contenders]

    def disputed(self) -> list[str]:
        """The recordings for which not every search found the exact search's sentence."""
        return [
            recording
            for recording, exact in self.exact.items()
            if any(contender.answers[recording].misses(exact) for contender in self.contenders)
        ]

    def _answer(self, outcome: Outcome) -> Answer:
        nbest = [" ".join(hypothesis.words(self.network)) for hypothesis in outcome.hypotheses]
        return Answer(nbest, outcome.hypotheses[0].score if nbest else -math.inf, outcome.overflowed)

    def _figures(self, contender: Contender, references: Mapping[str, list[str]] | None) -> Figures:
        answers = contender.answers
        errors = oracle = None
        if references is not None:
            errors = count_errors(
                references, {name: clean_words(each.text) for name, each in answers.items()}
            )
            closest = {
                name: min(
                    map(clean_words, answers[name].nbest),
                    key=lambda said: sum(count_edits(words, said)),
                    default=[],
                )
                for name, words in references.items()
                if name in answers
            }
            oracle = count_errors(references, closest)
        return Figures(
            search=contender.name,
            setting=contender.setting,
            word_error=errors.word_error if errors else None,
            sentence_error=errors.sentence_error if errors else None,
            oracle_error=oracle.word_error if oracle else None,
            search_errors=sum(answers[name].misses(exact) for name, exact in self.exact.items()),
            overflows=sum(answer.overflowed for answer in answers.values()),
            slots_per_frame=float(contender.slots.sum() / max(1, contender.searched.sum())),
            peak_slots=contender.peak_slots,
            search_seconds=contender.seconds,
            real_time_factor=contender.seconds / (max(1, self.frames) * self.frame_seconds),
        )

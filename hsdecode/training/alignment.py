"""Forced alignment: which HMM state, of which phone between which neighbours, each frame belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hsdecode.acoustic.gaussian import GaussianMixtures, observations
from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phones import EDGE, SILENCE
from hsdecode.errors import HsdecodeError
from hsdecode.grammar.word_graph import WordGraph
from hsdecode.network.builder import build_network
from hsdecode.network.network import PAUSE, Network
from hsdecode.network.vocabulary import Vocabulary
from hsdecode.search.interface import Hypothesis
from hsdecode.search.options import SearchOptions
from hsdecode.search.state_path import state_path
from hsdecode.search.viterbi_beam import ViterbiBeam
from hsdecode.training.examples import Example
from hsdecode.training.progress import progress, report

BEAMS = (30.0, 150.0)  # a path that the second loses too is not worth learning from

# A stay in one state. Phones are numbers in an `Inventory`; `word` counts from 0 and is -1 in a pause.
VISIT = np.dtype([(name, "i2") for name in ("left", "phone", "right", "state", "word", "frames")])


class Inventory:
    """Numbers for the phones, and one more for the edge of a word."""

    def __init__(self, phones: Sequence[str]) -> None:
        self.phones = tuple(phones)
        self.names = (*phones, EDGE)
        self.number = {name: number for number, name in enumerate(self.names)}
        self.edge, self.silence = self.number[EDGE], self.number[SILENCE]


@dataclass(frozen=True, eq=False)
class Alignment:
    example: Example
    visits: np.ndarray  # of VISIT; `frames` are feature frames and add up to the example's

    @property
    def nth_phone(self) -> np.ndarray:
        """For each visit, which of the utterance's phones it is in, counting from 0."""
        identity = self.visits[["left", "phone", "right", "word"]]
        opens = (identity[1:] != identity[:-1]) | (np.diff(self.visits["state"]) <= 0)
        return np.cumsum(np.append(0, opens))

    def by_frame(self, values: np.ndarray) -> np.ndarray:
        """Spreads a value for each visit over that visit's frames."""
        return np.repeat(values, self.visits["frames"])


def align_all(
    model: Model, examples: Sequence[Example], task: str, names_failures: bool = False
) -> list[Alignment]:
    """Leaves out the examples that cannot be aligned."""
    aligner, alignments = ExampleAligner(model), []
    for example in progress(examples, task):
        try:
            alignments.append(aligner.align(example))
        except HsdecodeError as error:
            if names_failures:
                report(f"skipped {example.path}: {error}")
    if not alignments:
        raise HsdecodeError("no recording could be aligned with its transcript, so there is nothing to learn")
    return alignments


class ExampleAligner:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.vocabulary = Vocabulary(model)
        self.inventory = Inventory(list(model.phones))

    def align(self, example: Example) -> Alignment:
        network = build_network(WordGraph.of_sentence(list(example.words)), self.vocabulary)
        network, scores = self._score(network, example)
        search = ViterbiBeam(network, SearchOptions())
        for beam in BEAMS:
            for best in search.run(scores, beam=beam).hypotheses:
                visits = self._visits(network, best, state_path(network, scores, best))
                visits["frames"] *= self.model.scorer.stride
                visits["frames"][-1] -= visits["frames"].sum() - len(example.stored)
                return Alignment(example, visits)
        raise HsdecodeError("its transcript does not fit its audio")

    def _score(self, network: Network, example: Example) -> tuple[Network, np.ndarray]:
        """Of Gaussians, only the sentence's own are scored, and the network is renumbered to match."""
        scorer = self.model.scorer
        if not isinstance(scorer, GaussianMixtures):
            return network, self.model.score(example.log_mel)
        used, renumbered = np.unique(network.distribution, return_inverse=True)  # the first is -1
        scores = scorer.log_likelihoods(observations(self.model.front_end, example.levelled), used[1:])
        return replace(
            network, distribution=renumbered.astype(np.int32) - 1
        ), scores * self.model.acoustic_scale

    def _visits(self, network: Network, best: Hypothesis, path: np.ndarray) -> np.ndarray:
        starts = np.flatnonzero(np.diff(path, prepend=-1))
        states = path[starts]
        end_states, end_frames = np.array(best.ends).T
        is_word = network.word[end_states] != PAUSE
        word = np.where(is_word, np.cumsum(is_word) - 1, -1)[
            np.searchsorted(end_frames, starts, side="right")
        ]

        copy = network.phone[states]
        opens_phone = np.diff(copy, prepend=-1) != 0
        phones = np.array([self.inventory.number[network.phones[number]] for number in copy[opens_phone]])
        joined = np.diff(word[opens_phone]) == 0
        left, right = np.full((2, len(phones)), self.inventory.edge)
        left[1:][joined], right[:-1][joined] = phones[:-1][joined], phones[1:][joined]

        visits = np.empty(len(starts), VISIT)
        nth_phone = np.cumsum(opens_phone) - 1
        visits["left"], visits["phone"], visits["right"] = (
            left[nth_phone],
            phones[nth_phone],
            right[nth_phone],
        )
        visits["state"] = states - np.searchsorted(np.maximum.accumulate(network.phone), copy)
        visits["word"], visits["frames"] = word, np.diff(starts, append=len(path))
        return visits

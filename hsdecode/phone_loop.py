"""The background model: any phone may follow any other.

It shows what a recording sounds like with no grammar at all. A sentence that fits much worse was not said,
and where the loop hears only silence there was no speech.
"""

from dataclasses import dataclass
from math import log

import numpy as np

from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phones import SILENCE, Allophone, Chain
from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network.builder import build_network
from hsdecode.search.options import SearchOptions
from hsdecode.search.state_path import state_path
from hsdecode.search.viterbi_beam import ViterbiBeam

BEAM = 8.0  # any path may go on with any phone, so one that is far behind cannot catch up


@dataclass(frozen=True, eq=False)
class FreePath:
    """The loop's best path, frame by frame."""

    fit: np.ndarray  # the score of its state
    speech: np.ndarray  # how much better that is than silence; 0 where it is silence


class PhoneLoop:
    """A phone state here scores as the best of all its contexts, so the loop needs one HMM a phone.

    The loop is its own `Pronouncer`: each of its words is one phone.
    """

    def __init__(self, model: Model) -> None:
        pools: list[list[int]] = []
        self.allophones = {}
        for name, hmm in model.phones.items():
            self.allophones[name] = Allophone(hmm, tuple(range(len(pools), len(pools) + len(hmm.states))))
            pools += [
                [state.distribution, *(each.distribution for each in state.contexts)] for state in hmm.states
            ]
        self.columns = np.concatenate(pools)
        self.pool_starts = np.cumsum([0, *map(len, pools[:-1])])
        self.pause: Chain = (self.allophones.pop(SILENCE),)
        network = build_network(WordGraph([[WordArc(name, 0, 0.0) for name in self.allophones]], 0), self)
        self.search = ViterbiBeam(network, SearchOptions())

    def chains(self, word: str) -> list[Chain]:
        return [(self.allophones[word],)]

    def penalty(self, word: str) -> float:
        return log(len(self.allophones))

    def best_path(self, scores: np.ndarray) -> FreePath:
        network = self.search.network
        pooled = np.maximum.reduceat(scores[:, self.columns], self.pool_starts, axis=1)
        pooled = np.ascontiguousarray(pooled)
        found = (
            self.search.run(pooled, beam=BEAM).hypotheses or self.search.run(pooled, beam=np.inf).hypotheses
        )
        silence = pooled[:, self.pause[0].distributions].max(axis=1)
        if not found:  # too few frames for any phone
            return FreePath(silence, np.zeros_like(silence))
        fit = pooled[np.arange(len(pooled)), network.distribution[state_path(network, pooled, found[0])]]
        return FreePath(fit, np.maximum(fit - silence, 0))

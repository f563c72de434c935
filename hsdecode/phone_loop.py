"""The background model: any phone may follow any other.

It shows what a recording sounds like with no grammar at all. A sentence that fits much worse was not said,
and where the loop hears only silence there was no speech.
"""

from itertools import zip_longest
from math import log
from typing import NamedTuple

import numpy as np

from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phones import SILENCE, Allophone, Chain
from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network.builder import build_network
from hsdecode.search.options import SearchOptions
from hsdecode.search.pooled import pool_frames
from hsdecode.search.state_path import state_path
from hsdecode.search.viterbi_beam import ViterbiBeam

BEAM = 8.0  # any path may go on with any phone, so one that is far behind cannot catch up


class FreePath(NamedTuple):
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
        self.pools = np.array(list(zip_longest(*pools, fillvalue=-1)), np.int32).T.copy()
        self.pause: Chain = (self.allophones.pop(SILENCE),)
        network = build_network(WordGraph([[WordArc(name, 0, 0.0) for name in self.allophones]], 0), self)
        self.search = ViterbiBeam(network, SearchOptions())

    def chains(self, word: str) -> list[Chain]:
        return [(self.allophones[word],)]

    def penalty(self, word: str) -> float:
        return log(len(self.allophones))

    def best_path(self, scores: np.ndarray) -> FreePath:
        """`scores` are this loop's model's."""
        network = self.search.network
        pooled = pool_frames(self.pools, scores)
        found = (
            self.search.run(pooled, beam=BEAM).hypotheses or self.search.run(pooled, beam=np.inf).hypotheses
        )
        silence = pooled[:, self.pause[0].distributions].max(axis=1)
        if not found:  # too few frames for any phone
            return FreePath(silence, np.zeros_like(silence))
        fit = pooled[np.arange(len(pooled)), network.distribution[state_path(network, pooled, found[0])]]
        return FreePath(fit, np.maximum(fit - silence, 0))

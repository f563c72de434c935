"""From a hypothesis's word ends to its HMM state in every frame.

Searches keep only word ends. Inside a word there is little to choose, so the states of the few paths that
are wanted cost less to find again than to store for all.
"""

import cython
import numpy as np

from hsdecode.network.network import Network
from hsdecode.search.interface import Hypothesis


def state_path(network: Network, scores: np.ndarray, hypothesis: Hypothesis) -> np.ndarray:
    """int32 [frame], for a hypothesis that a search found in this network with these scores."""
    aligner = WordAligner(network, scores)
    path = np.empty(len(scores), np.int32)
    first = 0
    for state, end in hypothesis.ends:
        aligner.align(state, first, path[first:end])
        first = end
    return path


@cython.final
@cython.cclass
class WordAligner:
    """Unpruned Viterbi over the states of one word."""

    first: cython.int[::1]
    source: cython.int[::1]
    weight: cython.float[::1]
    distribution: cython.int[::1]
    position: cython.int[::1]  # a state's place in the current word's list of states
    scores: cython.float[:, ::1]

    def __init__(self, network: Network, scores: np.ndarray) -> None:
        incoming = network.incoming
        self.first, self.source, self.weight = incoming.first, incoming.target, incoming.weight
        self.distribution, self.scores = network.distribution, scores
        self.position = np.empty(network.size, np.int32)

    def states_of(self, word_end: cython.int) -> np.ndarray:
        """The word's end, then the states that lead to it, back to and including its grammar node."""
        states, seen = [word_end], {word_end}
        state: cython.int
        for state in states:
            if state == word_end or self.distribution[state] >= 0:
                for arc in range(self.first[state], self.first[state + 1]):
                    if self.source[arc] not in seen:
                        seen.add(self.source[arc])
                        self.position[self.source[arc]] = len(states)
                        states.append(self.source[arc])
        return np.array(states, np.int32)

    def align(self, word_end: cython.int, first_frame: cython.int, path: cython.int[::1]) -> None:
        """Fills `path` with the best way to cross the word in just that many frames."""
        states: cython.int[::1] = self.states_of(word_end)
        best: cython.double[:, ::1] = np.full((len(path) + 1, len(states)), -np.inf)  # after so many frames
        frame: cython.int
        at: cython.int
        for at in range(1, states.shape[0]):
            if self.distribution[states[at]] < 0:
                best[0, at] = 0.0
        for frame in range(path.shape[0]):
            for at in range(1, states.shape[0]):
                column = self.distribution[states[at]]
                if column >= 0:
                    arc = self.best_arc_into(states[at], best[frame])
                    arrival = best[frame, self.position[self.source[arc]]] + self.weight[arc]
                    best[frame + 1, at] = arrival + self.scores[first_frame + frame, column]
        state: cython.int = word_end
        for frame in range(path.shape[0], 0, -1):
            state = self.source[self.best_arc_into(state, best[frame])]
            path[frame - 1] = state

    @cython.cfunc
    @cython.exceptval(-1)
    def best_arc_into(self, state: cython.int, best: cython.double[::1]) -> cython.int:
        chosen: cython.int = self.first[state]
        top: cython.double = -1e300
        for arc in range(self.first[state], self.first[state + 1]):
            arrival = best[self.position[self.source[arc]]] + self.weight[arc]
            if arrival > top:
                chosen, top = arc, arrival
        return chosen

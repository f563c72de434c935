"""Searches too plain to be wrong, which the compiled ones are held to. Both map sentences to scores."""

from collections import defaultdict
from heapq import nlargest
from math import inf

from hsdecode.network.network import PAUSE, Level


def arcs_of(arcs, state):
    span = slice(arcs.first[state], arcs.first[state + 1])
    return zip(arcs.target[span].tolist(), arcs.weight[span].tolist(), strict=True)


def said_on_entering(network, state):
    return (network.words[network.word[state]],) if network.word[state] > PAUSE else ()


def brute_force(network, scores):
    """Walks every path."""
    best = defaultdict(lambda: -inf)

    def walk(state, frame, words, score):
        if frame == len(scores) and state == network.final:
            best[words] = max(best[words], score)
        for target, weight in arcs_of(network.silent, state):
            walk(target, frame, words + said_on_entering(network, target), score + weight)
        if frame < len(scores):
            for target, weight in arcs_of(network.emitting, state):
                walk(
                    target,
                    frame + 1,
                    words,
                    score + weight + float(scores[frame, network.distribution[target]]),
                )

    walk(network.start, 0, (), 0.0)
    return dict(best)


def viterbi(network, scores, n):
    """No pruning: every state keeps its n best word histories."""

    def cross(arcs, state, histories, into, frame=None):
        for target, weight in arcs_of(arcs, state):
            gain = weight if frame is None else weight + frame[network.distribution[target]]
            said, there = said_on_entering(network, target), into[target]
            for words, score in histories:
                there[words + said] = max(there.get(words + said, -inf), score + gain)

    def best_of(histories):
        return nlargest(n, histories.items(), key=lambda item: item[1])

    def close(alive):
        for state in in_order:
            if state in alive:
                cross(network.silent, state, best_of(alive[state]), alive)
        return alive

    in_order = [state for level in Level for state in range(network.size) if network.level[state] == level]
    alive = close(defaultdict(dict, {network.start: {(): 0.0}}))
    for frame in scores.tolist():
        following = defaultdict(dict)
        for state, histories in alive.items():
            cross(network.emitting, state, best_of(histories), following, frame)
        alive = close(following)
    return dict(best_of(alive[network.final]))


def assert_is_nbest(network, scores, hypotheses, n, expected=None):
    """Sentences that tie may come in any order, and any of them may take the last places."""
    expected = expected or viterbi(network, scores, n)
    found = {tuple(each.words(network)): each.score for each in hypotheses}
    assert len(found) == len(hypotheses) == len(expected)
    for got, wanted in zip(found.values(), expected.values(), strict=True):
        assert abs(got - wanted) < 1e-3
    for words, score in found.items():
        assert abs(score - expected.get(words, min(expected.values()))) < 1e-3
    for hypothesis in hypotheses:
        assert abs(score_of_word_ends(network, scores, hypothesis.ends) - hypothesis.score) < 1e-3


def score_of_word_ends(network, scores, ends):
    """The best path that passes through these word ends at these frames, and through no others."""
    in_order = [state for level in Level for state in range(network.size) if network.level[state] == level]
    end_at = {frame: state for state, frame in ends}
    alive = {network.start: 0.0}
    for frame in range(len(scores) + 1):
        for state in in_order:
            for target, weight in arcs_of(network.silent, state) if state in alive else ():
                if network.level[target] != Level.WORD or end_at.get(frame) == target:
                    alive[target] = max(alive.get(target, -inf), alive[state] + weight)
        if frame == len(scores):
            return alive.get(network.final, -inf)
        following = {}
        for state, score in alive.items():
            if frame not in end_at or network.level[state] == Level.SENTENCE:
                for target, weight in arcs_of(network.emitting, state):
                    total = score + weight + float(scores[frame, network.distribution[target]])
                    following[target] = max(following.get(target, -inf), total)
        alive = following

"""Networks whose words sound as they are spelled, and scores with a planted sentence."""

from types import SimpleNamespace

import numpy as np

from hsdecode.acoustic.phones import EDGE, HmmState, PhoneHmm
from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network.builder import build_network

LETTERS = "_abcde"  # a phone each, of two states; the first is silence


def spelled_network(arcs):
    """`arcs` has a list of (word, target) for each node; the last is final."""

    def phone(letter):
        column = 2 * LETTERS.index(letter)
        states = (
            HmmState(distribution=column, enter=1.0, next={0: 0.5, 1: 0.5}, exit=0.0),
            HmmState(distribution=column + 1, enter=0.0, next={1: 0.5}, exit=0.5),
        )
        return PhoneHmm(letter, states).between(EDGE, EDGE)

    phones = {letter: phone(letter) for letter in LETTERS}
    vocabulary = SimpleNamespace(
        chains=lambda word: [tuple(map(phones.get, word))], pause=(phones["_"],), penalty=lambda _: 0.0
    )
    graph = WordGraph([[WordArc(word, target, 0.0) for word, target in node] for node in arcs], len(arcs) - 1)
    return build_network(graph, vocabulary)


def spoken(letters):
    """Two frames a letter. Every other phone scores -10."""
    scores = np.full((2 * len(letters), 2 * len(LETTERS)), -10, np.float32)
    for at, letter in enumerate(letters):
        scores[2 * at : 2 * at + 2, 2 * LETTERS.index(letter) :][:, :2] = 0
    return scores

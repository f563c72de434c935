"""Small seeded networks with all that makes searching hard: ties, homophones, loops, skips and back arcs."""

from types import SimpleNamespace

import numpy as np

from hsdecode.acoustic.phones import EDGE, HmmState, PhoneHmm
from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network.builder import build_network

COLUMNS = 6


def random_phone(rng, name):
    size = int(rng.integers(1, 4))

    def chance(odds):
        return float(rng.choice([0.25, 0.5, 1.0])) if rng.random() < odds else 0.0

    states = [
        HmmState(
            distribution=int(rng.integers(COLUMNS)),
            enter=chance(1 if state == 0 else 0.2),
            next={to: chance(1 if to == state + 1 else 0.8 if to == state else 0.2) for to in range(size)},
            exit=chance(1 if state == size - 1 else 0.2),
        )
        for state in range(size)
    ]
    return PhoneHmm(name, tuple(states)).between(EDGE, EDGE)


def random_graph(rng, words, nodes):
    def weight():
        return float(rng.choice([0.0, -1.0, -2.0]))

    arcs = [[] for _ in range(nodes)]
    for node in range(nodes - 1):
        arcs[node].append(WordArc(str(rng.choice(words)), node + 1, weight()))
    for _ in range(rng.integers(1, 3 * nodes)):
        source, target = rng.integers(nodes, size=2).tolist()
        wordless = source < target and rng.random() < 0.5
        arcs[source].append(WordArc(None if wordless else str(rng.choice(words)), target, weight()))
    return WordGraph(arcs, int(rng.choice([nodes - 1, rng.integers(nodes)])))


def random_case(seed, most_frames=14, most_nodes=5):
    """A network and its scores. Every other seed has whole-number scores, which tie often."""
    rng = np.random.default_rng(seed)
    phones = [random_phone(rng, name) for name in "ABCD"]
    chains = {
        word: [
            tuple(phones[at] for at in rng.integers(len(phones), size=rng.integers(1, 3)))
            for _ in range(rng.integers(1, 3))
        ]
        for word in ("a", "b", "c", "d", "e")
    }
    vocabulary = SimpleNamespace(chains=chains.get, pause=(random_phone(rng, "SIL"),), penalty=lambda _: 0.5)
    network = build_network(random_graph(rng, list(chains), int(rng.integers(1, most_nodes + 1))), vocabulary)
    scores = rng.normal(0, 2, (rng.integers(1, most_frames + 1), COLUMNS))
    return network, (scores.round() if seed % 2 else scores).astype(np.float32)

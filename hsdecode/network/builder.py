"""Expands a word graph, through its words' phone HMMs, into a network."""

from array import array
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Protocol

import numpy as np

from hsdecode.acoustic.phones import Allophone, Chain
from hsdecode.errors import HsdecodeError
from hsdecode.grammar.word_graph import WordGraph
from hsdecode.network.network import PAUSE, Arcs, Level, Network

MAX_STATES = 10_000_000
PAUSE_WEIGHT = -0.7  # about log(1/2), for a pause before, between or after words


class Pronouncer(Protocol):
    """What a network needs to know of words. A `Vocabulary` is one."""

    pause: Chain

    def chains(self, word: str) -> list[Chain]: ...

    def penalty(self, word: str) -> float: ...


@dataclass(slots=True)
class Branch:
    """A place in a grammar node's prefix tree: the node itself, or the end of a phone."""

    exits: list[tuple[int, float]]  # (state, weight) of the ways out
    paid: float  # the part of the word's weight that a path has taken by here
    children: "dict[Allophone, Branch]" = field(default_factory=dict)


def build_network(graph: WordGraph, vocabulary: Pronouncer) -> Network:
    """The network's size is linear in the graph's: words meet only at grammar nodes, never arc to arc."""
    builder = NetworkBuilder(len(graph.arcs))
    after_a_word = {0} | {arc.target for arcs in graph.arcs for arc in arcs if arc.word is not None}
    for node, arcs in enumerate(graph.arcs):
        root = Branch([(node, 0.0)], 0.0)
        # The likeliest word through a phone lays it and pays its weight on the way in. Less likely ones pay
        # the difference where they branch off, so a beam sees each weight as early as it can be known.
        charged = [
            (weight - vocabulary.penalty(word) if word else weight, word, to) for word, to, weight in arcs
        ]
        for weight, word, target in sorted(charged, key=itemgetter(0), reverse=True):
            if word is None:
                builder.connect(root.exits, target, weight)
                continue
            for chain in vocabulary.chains(word):
                builder.add_word(root, chain, builder.number(word), target, weight)
        if node in after_a_word:
            builder.add_word(Branch(root.exits, 0.0), vocabulary.pause, PAUSE, node, PAUSE_WEIGHT)
    return builder.finish(graph.final)


class NetworkBuilder:
    """Collects states and arcs. The grammar's nodes are the first states and keep their numbers."""

    def __init__(self, nodes: int) -> None:
        self.distribution = array("i", [-1] * nodes)
        self.label = array("i", [-1] * nodes)  # a PHONE state's phone, a WORD state's word
        self.source, self.target, self.weight = array("i"), array("i"), array("f")
        self.word_numbers = {"": PAUSE}
        self.phones: list[str] = []

    def number(self, word: str) -> int:
        return self.word_numbers.setdefault(word, len(self.word_numbers))

    def connect(self, exits: list[tuple[int, float]], target: int, weight: float) -> None:
        for state, exit_weight in exits:
            self.source.append(state)
            self.target.append(target)
            self.weight.append(exit_weight + weight)

    def add_word(self, branch: Branch, chain: Chain, word: int, target: int, weight: float) -> None:
        for allophone in chain:
            if allophone not in branch.children:
                branch.children[allophone] = self.add_phone(branch, allophone, weight)
            branch = branch.children[allophone]
        word_end = len(self.label)
        if word_end > MAX_STATES:
            raise HsdecodeError(f"the grammar needs over {MAX_STATES:,} states; use fewer words or repeats")
        self.distribution.append(-1)
        self.label.append(word)
        self.connect(branch.exits, word_end, weight - branch.paid)
        self.connect([(word_end, 0.0)], target, 0.0)

    def add_phone(self, parent: Branch, allophone: Allophone, weight: float) -> Branch:
        hmm, first = allophone.hmm, len(self.label)
        for distribution in allophone.distributions:
            self.distribution.append(distribution)
            self.label.append(len(self.phones))
        self.phones.append(hmm.name)
        for state, entry_weight in hmm.entries:
            self.connect(parent.exits, first + state, entry_weight + weight - parent.paid)
        for source, target, transition_weight in hmm.transitions:
            self.source.append(first + source)
            self.target.append(first + target)
            self.weight.append(transition_weight)
        return Branch([(first + state, exit_weight) for state, exit_weight in hmm.exits], weight)

    def finish(self, final: int) -> Network:
        distribution, label = np.array(self.distribution, np.int32), np.array(self.label, np.int32)
        level = np.select([distribution >= 0, label >= 0], [Level.PHONE, Level.WORD], Level.SENTENCE)
        source, target, weight = np.asarray(self.source), np.asarray(self.target), np.asarray(self.weight)
        emits = distribution[target] >= 0
        return Network(
            level=level.astype(np.uint8),
            distribution=distribution,
            word=np.where(level == Level.WORD, label, -1),
            phone=np.where(level == Level.PHONE, label, -1),
            emitting=Arcs.of(len(level), source[emits], target[emits], weight[emits]),
            silent=Arcs.of(len(level), source[~emits], target[~emits], weight[~emits]),
            start=0,
            final=final,
            words=tuple(self.word_numbers),
            phones=tuple(self.phones),
        )

"""Makes a Viterbi search build a word lattice. lattice_recorder.pxd gives the C types."""

import cython
import numpy as np
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.heap import Heap
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning

from hsdecode.network import network
from hsdecode.search.growth import enlarged
from hsdecode.search.two_pass import lattice
from hsdecode.search.viterbi_beam import ViterbiBeam

WORD = cython.declare(cython.int, network.Level.WORD)
SENTENCE = cython.declare(cython.int, network.Level.SENTENCE)
PAUSE = cython.declare(cython.int, network.PAUSE)
NO_WORD = cython.declare(cython.int, lattice.NO_WORD)

NODE = np.dtype([("state", "i4"), ("frame", "i4"), ("score", "f8")], align=True)


class LatticeRecorder(BeamPruning):
    """Prunes as `policy` does, and records what survives. The search must keep one token a state.

    The lattice takes the backtrace's place: a token that leaves a grammar node gets a record without
    ancestors, whose `state` is the lattice node. So the search's own hypotheses have scores but no words.
    """

    def __init__(self, search: ViterbiBeam, policy: BeamPruning) -> None:
        self.policy, self.beams = policy, policy.beams
        self.silent, self.word_of_state, self.final = search.silent, search.network.word, search.network.final
        self.nodes = np.empty(256, NODE)
        self.links = np.empty(1024, lattice.LINK)
        self.node_count = self.link_count = 0
        self.first_open_link = 0  # links from here on await their target: this frame's word ends
        self.by_state = Heap()
        self.stored = policy.stored

    def lattice(self) -> lattice.Lattice:
        """With all its dead ends. The search must have found a sentence."""
        nodes = np.asarray(self.nodes)[: self.node_count]
        final = np.flatnonzero(nodes["state"] == self.final).max()
        return lattice.Lattice(nodes["frame"], np.asarray(self.links)[: self.link_count], int(final))

    def begin(self, nodes: Frontier) -> cython.int:
        return self.add_nodes(nodes, 0)

    def prune(
        self, frontier: Frontier, level: cython.int, frame: cython.int, best: float, room: cython.int
    ) -> cython.int:
        self.policy.prune(frontier, level, frame, best, room)
        if level == WORD:
            self.open_links(frontier)
        elif level == SENTENCE:
            self.add_nodes(frontier, frame + 1)
        self.stored = self.policy.stored + self.node_count + self.link_count
        return 0

    def open_links(self, words: Frontier) -> cython.int:
        cell: cython.int
        for cell in range(words.cell_count):
            state, source = words.cells[cell].state, node_of(words, cell)
            start = cython.address(self.nodes[source])
            self.add_link(source, -1, state, words.tokens[cell, 0].score - start.score)
        return 0

    def add_nodes(self, frontier: Frontier, frame: cython.int) -> cython.int:
        """Numbers them in the grammar's order, in which its wordless arcs lead forward."""
        cell: cython.int
        first = self.node_count
        if first + frontier.cell_count > self.nodes.shape[0]:
            with cython.gil:
                self.nodes = enlarged(self.nodes, first + frontier.cell_count)
        for cell in range(frontier.cell_count):
            self.by_state.push(-frontier.cells[cell].state, cell)
        while self.by_state.size:
            cell = self.by_state.pop()
            token = cython.address(frontier.tokens[cell, 0])
            node = cython.address(self.nodes[self.node_count])
            node.state, node.frame, node.score = frontier.cells[cell].state, frame, token.score
            token.record = frontier.backtrace.add(0, self.node_count, PAUSE, frame)
            self.node_count += 1
        self.close_links(frontier)
        self.add_wordless_links(frontier, first)
        self.first_open_link = self.link_count
        return 0

    def close_links(self, frontier: Frontier) -> cython.int:
        """Leads each open link over its word end's one arc, or drops it if that node was pruned."""
        opened, self.link_count = self.link_count, self.first_open_link
        for index in range(self.first_open_link, opened):
            link = cython.address(self.links[index])
            arc = self.silent.arcs[self.silent.first[link.state]]
            cell = frontier.find(arc.target)
            if cell >= 0:
                self.add_link(link.source, node_of(frontier, cell), link.state, link.score + arc.weight)
        return 0

    def add_wordless_links(self, frontier: Frontier, first_node: cython.int) -> cython.int:
        node: cython.int
        for node in range(first_node, self.node_count):
            state = cython.address(self.nodes[node]).state
            for index in range(self.silent.first[state], self.silent.first[state + 1]):
                arc = self.silent.arcs[index]
                cell = frontier.find(arc.target)
                if cell >= 0:
                    self.add_link(node, node_of(frontier, cell), NO_WORD, arc.weight)
        return 0

    def add_link(self, source: cython.int, target: cython.int, state: cython.int, score: float) -> cython.int:
        if self.link_count == self.links.shape[0]:
            with cython.gil:
                self.links = enlarged(self.links, self.link_count + 1)
        link = cython.address(self.links[self.link_count])
        link.source, link.target, link.state, link.score = source, target, state, score
        link.word = NO_WORD if state == NO_WORD else self.word_of_state[state]
        self.link_count += 1
        return 0


def node_of(frontier: Frontier, cell: cython.int) -> cython.int:
    """The last lattice node that a cell's token passed."""
    return frontier.backtrace.records[frontier.tokens[cell, 0].record].state

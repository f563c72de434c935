"""Forward-backward search: a cheap forward pass stores scores that guide a detailed backward pass.

Section 3.1 of Deshmukh, Picone and Kao, after Schwartz and Austin. A plain beam judges a hypothesis by the
frames behind it alone. Here its backward score plus its state's forward score judges a whole sentence, so
few hypotheses survive that will not end in the N-best list, and long lists cost little.
forward_backward.pxd gives the C types.
"""

from dataclasses import replace

import cython
import numpy as np
from cython.cimports.hsdecode.search.arc_table import ArcTable
from cython.cimports.hsdecode.search.frontier import Frontier
from cython.cimports.hsdecode.search.two_pass.forward_scores import ForwardScores
from cython.cimports.hsdecode.search.viterbi_beam import BeamPruning, TokenPassing
from cython.cimports.libc.math import INFINITY

from hsdecode.network.network import Arcs, Level, Network
from hsdecode.search.interface import Hypothesis, Outcome, Search
from hsdecode.search.options import SearchOptions
from hsdecode.search.pooled import PooledModel
from hsdecode.search.two_pass.capped_beam import CappedBeam
from hsdecode.search.two_pass.passes import DEFAULT_BEAM, beam_for_list, both_passes, first_pass_limit

BACKWARD_SHARE = 0.75  # the backward beam, as a share of the forward one
TOKENS_PER_ENTRY = 5  # backward hypotheses that go on after a frame, at the default beam, for each of N
SPARE_TOKENS = 200  # and besides those

PHONE = cython.declare(cython.int, Level.PHONE)
WORD = cython.declare(cython.int, Level.WORD)
SENTENCE = cython.declare(cython.int, Level.SENTENCE)


class ForwardBackward(Search):
    default_beam = DEFAULT_BEAM

    def __init__(self, network: Network, options: SearchOptions) -> None:
        super().__init__(network, options)
        self.pooled = PooledModel(network, options)
        self.emitting, self.into_words, self.silent = [_reversed_into(level, network) for level in Level]

    def _search(self, scores: np.ndarray, n: int, beam: float) -> Outcome:
        forward_scores = ForwardScores(beam_for_list(beam, n), first_pass_limit(beam))
        forward = forward_scores.gather(self.pooled, scores)
        if not forward.hypotheses:
            return forward

        backward_beam = self.options.backward_beam or BACKWARD_SHARE * beam_for_list(beam, n)
        limit = (TOKENS_PER_ENTRY * n + SPARE_TOKENS) * beam / self.default_beam
        pruning = CappedBeam(backward_beam, limit, forward_scores.stored)
        backward = BackwardPass(self, n, pruning, forward_scores).run(scores)
        in_order = tuple([Hypothesis(each.score, each.ends[::-1]) for each in backward.hypotheses])
        return both_passes(forward, replace(backward, hypotheses=in_order))


def _reversed_into(level: Level, network: Network) -> ArcTable:
    """The arcs that leave the states of one level, turned round."""
    arcs = network.incoming
    chosen = network.level[arcs.target] == level
    turned = Arcs.of(network.size, arcs.source[chosen], arcs.target[chosen], arcs.weight[chosen])
    return ArcTable(turned, network.distribution)


class BackwardPass(TokenPassing):
    """N-best token passing through the full network, against its arcs, from the last frame to the first."""

    def __init__(self, search: ForwardBackward, n: int, pruning: BeamPruning, forward: ForwardScores) -> None:
        super().__init__(search, n, pruning)
        self.start, self.final, self.direction = search.network.final, search.network.start, -1
        self.into_words = search.into_words  # `emitting` leads into HMM states, `silent` into grammar nodes
        self.forward = forward
        self.image = search.pooled.image  # [state]: the pooled state whose forward score it has

    def step(self, later: Frontier, phones: Frontier, scores: np.ndarray, frame: cython.int) -> cython.int:
        """Takes one frame down through the hierarchy. Returns how many hypotheses that made."""
        self.forward.recall(frame)

        # Word level: from grammar nodes into the words that the forward pass ended with this frame.
        self.words.begin(later.cutoff, self.free_slots() // 2)
        self.advance(self.nodes, self.words, self.into_words, scores)
        self.prune_guided(self.words, WORD, frame)
        self.words.record_ends(self.word_of_state, frame + 1)
        self.nodes.clear()

        # Phone level: hypotheses in HMM states and at word ends emit the frame.
        phones.begin(-INFINITY, self.free_slots())
        self.advance(later, phones, self.emitting, scores)
        self.advance(self.words, phones, self.emitting, scores)
        self.prune_guided(phones, PHONE, frame)
        later.clear()
        self.words.clear()

        # Sentence level: the words that start with this frame meet at grammar nodes.
        self.nodes.begin(-INFINITY, self.free_slots())
        self.nodes.follow(phones, self.silent)
        self.nodes.close(self.silent, self.waiting, self.direction)
        self.prune(self.nodes, SENTENCE, frame, phones.best)

        self.reclaim(phones)
        return phones.made + self.words.made + self.nodes.made

    def advance(self, source: Frontier, target: Frontier, table: ArcTable, scores: np.ndarray) -> cython.int:
        """Moves tokens into the states that have a forward score, and adds it to theirs."""
        cell: cython.int
        for cell in range(source.cell_count):
            state, count = source.cells[cell].state, source.cells[cell].count
            tokens = cython.address(source.tokens[cell, 0])
            for index in range(table.first[state], table.first[state + 1]):
                arc = table.arcs[index]
                gain: cython.double = self.forward.recalled[self.image[arc.target]]
                if gain > -INFINITY:
                    gain += arc.weight
                    gain += scores[arc.column] if arc.column >= 0 else 0.0
                    if tokens[0].score + gain >= target.cutoff:
                        target.cutoff = max(target.cutoff, tokens[0].score + gain - self.pruning.beams[PHONE])
                        target.offer(arc.target, tokens, count, gain)
        return 0

    def prune_guided(self, frontier: Frontier, level: cython.int, frame: cython.int) -> cython.int:
        """Prunes by the sums that `advance` left, then takes the forward scores out again."""
        self.prune(frontier, level, frame, frontier.best)
        cell: cython.int
        for cell in range(frontier.cell_count):
            forward_score = self.forward.recalled[self.image[frontier.cells[cell].state]]
            for rank in range(frontier.cells[cell].count):
                frontier.tokens[cell, rank].score -= forward_score
        return 0

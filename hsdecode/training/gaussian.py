"""Viterbi training of Gaussian-mixture HMMs: a flat start, context-free phones, then tied contexts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hsdecode.acoustic.gaussian import SPEECH_RANGE, observations
from hsdecode.acoustic.lexicon import Lexicon
from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phones import SILENCE, with_neighbours
from hsdecode.errors import HsdecodeError
from hsdecode.features import FrontEnd
from hsdecode.training.alignment import VISIT, Alignment, Inventory, align_all
from hsdecode.training.examples import Example, common_words, random_part
from hsdecode.training.mixtures import fit_mixtures
from hsdecode.training.transitions import estimate_hmms
from hsdecode.training.tying import Tying, labels, tie_states, untied

STATES = 3
ACOUSTIC_SCALE = 0.15
WORD_PENALTY = 0.0
MOST_DISTRIBUTIONS = 1200

# The components that a mixture may have, after each realignment of a stage.
CONTEXT_FREE_SIZES = (1, 1, 1, 1, 2, 2, 3, 4, 6, 8)
CONTEXT_SIZES = (4, 8, 16, 16)
EM_STEPS = 4  # on each alignment

# More data than this makes a stage slower but hardly better. An hour is 360,000 frames.
CONTEXT_FREE_FRAMES = 500_000
CONTEXT_FRAMES = 3_000_000
SHORT_FRAMES = 600  # a flat start goes astray in longer recordings


def train_gaussians(examples: Sequence[Example], front_end: FrontEnd, lexicon: Lexicon) -> Model:
    trainer = GaussianTrainer(front_end, lexicon)
    longest = max(SHORT_FRAMES, np.median([len(example.stored) for example in examples]))
    short = [example for example in examples if len(example.stored) <= longest]
    short = random_part(short, CONTEXT_FREE_FRAMES)
    alignments = [alignment for example in short if (alignment := trainer.spread_evenly(example))]
    if not alignments:
        raise HsdecodeError("no recording is long enough for its transcript, so there is nothing to learn")
    model = trainer.train(short, alignments, untied(trainer.inventory, STATES), CONTEXT_FREE_SIZES, "phones")

    chosen = random_part(examples, CONTEXT_FRAMES)
    alignments = align_all(model, chosen, "aligning for contexts", names_failures=True)
    tying = tie_states(alignments, front_end, trainer.inventory, STATES, MOST_DISTRIBUTIONS)
    model = trainer.train(chosen, alignments, tying, CONTEXT_SIZES, "phones in context")
    return replace(model, common_words=common_words(examples))


class GaussianTrainer:
    def __init__(self, front_end: FrontEnd, lexicon: Lexicon) -> None:
        self.front_end, self.lexicon = front_end, lexicon
        self.inventory = Inventory(sorted({SILENCE, *lexicon.phones()}))

    def spread_evenly(self, example: Example) -> Alignment | None:
        """The flat start: the quiet ends are silence, and the transcript's states share the rest equally."""
        number, edge = self.inventory.number, self.inventory.edge
        visits = [(edge, self.inventory.silence, edge, 0, -1, 0)]
        for position, word in enumerate(example.words):
            phones = next(iter(self.lexicon.lookup(word)), None) or self.lexicon.guess(word) or ()
            for left, phone, right in with_neighbours(phones):
                visits += [
                    (number[left], number[phone], number[right], state, position, 0)
                    for state in range(STATES)
                ]
        flat = np.array([*visits, visits[0]], VISIT)
        loud = np.flatnonzero(example.levelled.max(axis=1) > -SPEECH_RANGE)
        if len(loud) < len(flat) // 2:
            return None
        boundaries = np.linspace(loud[0], loud[-1], len(flat) - 1).round()
        flat["frames"] = np.diff(boundaries, prepend=0, append=len(example.stored))
        return Alignment(example, flat)

    def train(
        self,
        examples: Sequence[Example],
        alignments: list[Alignment],
        tying: Tying,
        sizes: Sequence[int],
        stage: str,
    ) -> Model:
        """Fits the model to the alignments and realigns with the model, by turns."""
        table = tying.table(self.inventory)
        for turn, components in enumerate(sizes, 1):
            observed = np.concatenate(
                [observations(self.front_end, each.example.levelled) for each in alignments]
            )
            targets = np.concatenate([labels(table, each) for each in alignments])
            if turn == 1:
                mixtures = fit_mixtures(self.front_end, observed, targets, len(tying.names), None, components)
            for _ in range(EM_STEPS if components > 1 else 1):
                mixtures = fit_mixtures(
                    self.front_end, observed, targets, len(tying.names), mixtures, components
                )
            phones = estimate_hmms(alignments, tying, self.inventory)
            model = Model(
                self.front_end, mixtures, tying.names, phones, self.lexicon, ACOUSTIC_SCALE, WORD_PENALTY
            )
            if turn < len(sizes):
                alignments = align_all(model, examples, f"training {stage}, pass {turn} of {len(sizes) - 1}")
        return model

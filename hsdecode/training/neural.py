"""From forced alignments to a neural model: its HMMs, its net and its priors."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from hsdecode.acoustic.model import Model
from hsdecode.acoustic.neural import SPLICE, STRIDE, NeuralNet
from hsdecode.acoustic.phones import SILENCE
from hsdecode.training.alignment import Alignment, Inventory
from hsdecode.training.augmentation import Augmenter
from hsdecode.training.batches import BatchMaker
from hsdecode.training.criteria import MutualInformation, count_labels
from hsdecode.training.net import Net
from hsdecode.training.net_trainer import NetTrainer
from hsdecode.training.noise import Backgrounds
from hsdecode.training.recipe import NetSettings
from hsdecode.training.transitions import estimate_hmms
from hsdecode.training.tying import Tying, tie_states

STATES = 2  # to a phone: at 30 ms a step, a third would be skipped more often than not
ACOUSTIC_SCALE = 1.5  # MMI leaves the scores flatter than a search wants them
WORD_PENALTY = 0.0
# In loud noise the net is unsure of silence. MMI's bigram hides that, but a grammar would add words there.
SILENCE_BONUS = 0.6

# (passes over the data, learning rate). Adapting goes gently, so that what the net knew is not lost.
FROM_SCRATCH = (20, 0.003)
ADAPTING = (10, 0.0003)
FEWEST_UPDATES = 30


def train_net(
    aligner: Model,
    alignments: Sequence[Alignment],
    noises: Sequence[np.ndarray],
    settings: NetSettings,
    checkpoint: Path,
) -> Model:
    """`aligner` made the alignments. If it is a net itself, training goes on from its weights and HMMs."""
    front_end, inventory = aligner.front_end, Inventory(list(aligner.phones))
    if isinstance(aligner.scorer, NeuralNet):
        model, start, tying = aligner, aligner.scorer, Tying.of(aligner)
    else:
        alignments = [in_halves(alignment, aligner) for alignment in alignments]
        start, tying = None, tie_states(alignments, front_end, inventory, STATES, settings.distributions)
        phones = estimate_hmms(alignments, tying, inventory, STRIDE)
        model = replace(
            aligner,
            distributions=tying.names,
            phones=phones,
            acoustic_scale=ACOUSTIC_SCALE,
            word_penalty=WORD_PENALTY,
        )

    backgrounds = Backgrounds(front_end, noises, [alignment.example.stored for alignment in alignments])
    silence = model.phones[SILENCE].states[0].distribution
    batches = BatchMaker(
        alignments, tying.table(inventory), silence, Augmenter(front_end, backgrounds), settings.keywords
    )
    net = Net.of(start) if start else _new_net(model, settings)
    passes, learning_rate = ADAPTING if start else FROM_SCRATCH
    frames = sum(len(alignment.example.stored) for alignment in alignments)
    updates = settings.updates or max(FEWEST_UPDATES, passes * frames // (STRIDE * settings.batch_steps))
    bigram, log_prior = count_labels(batches, len(tying.names))
    bonus = np.float32(SILENCE_BONUS) * (np.arange(len(log_prior)) == silence)
    if start:  # a little data gives poor estimates, and the net has learnt to go with these
        log_prior = start.log_prior + bonus
    mmi = MutualInformation(bigram, log_prior)
    NetTrainer(net, mmi, settings.learning_rate or learning_rate, checkpoint).train(
        batches, updates, settings
    )

    weights = {name: array.cpu().numpy().astype(np.float16) for name, array in net.state_dict().items()}
    weights["log_prior"] = log_prior - bonus
    return replace(model, scorer=NeuralNet(front_end, weights, len(tying.names)))


def in_halves(alignment: Alignment, aligner: Model) -> Alignment:
    """The same alignment with two states to a phone: a middle state is shared between the halves."""
    states = np.array([len(phone.states) for phone in aligner.phones.values()])[alignment.visits["phone"]]
    first_half = np.where(states == 1, 1, np.clip(states / 2 - alignment.visits["state"], 0, 1))
    halves = np.repeat(alignment.visits, STATES)
    halves["state"][::2], halves["state"][1::2] = 0, 1
    halves["frames"][::2] = np.round(first_half * alignment.visits["frames"])
    halves["frames"][1::2] -= halves["frames"][::2]
    spoken = halves["frames"] > 0
    halves, nth_phone = halves[spoken], np.repeat(alignment.nth_phone, STATES)[spoken]
    opens = np.flatnonzero(np.diff(STATES * nth_phone + halves["state"], prepend=-1))
    visits = halves[opens]
    visits["frames"] = np.add.reduceat(halves["frames"], opens)
    return Alignment(alignment.example, visits)


def _new_net(model: Model, settings: NetSettings) -> Net:
    torch.manual_seed(0)
    inputs = SPLICE * model.front_end.filterbank.shape[1]
    return Net(inputs, settings.width, settings.hidden, settings.depth, len(model.distributions))

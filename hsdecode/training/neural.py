"""Training the net by cross-entropy against forced alignments."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from hsdecode.acoustic.model import Model
from hsdecode.acoustic.neural import SPLICE, STRIDE, NeuralNet
from hsdecode.acoustic.phones import SILENCE
from hsdecode.training.alignment import Alignment, Inventory
from hsdecode.training.augmentation import Augmenter
from hsdecode.training.batches import BatchMaker
from hsdecode.training.examples import progress, report
from hsdecode.training.muon import Muon
from hsdecode.training.net import Net
from hsdecode.training.noise import Backgrounds
from hsdecode.training.recipe import NetSettings
from hsdecode.training.transitions import estimate_hmms
from hsdecode.training.tying import Tying, tie_states

STATES = 2  # to a phone: at 30 ms a step, a third would be skipped more often than not
ACOUSTIC_SCALE = 1.0
WORD_PENALTY = 0.0
PRIOR_SCALE = 0.7
WEIGHT_DECAY = 0.03
WARM_UP = 0.01  # of the updates raise the learning rate from 0
COOL_DOWN = 0.6  # of the updates lower it to 0 again
CHECKPOINT_UPDATES = 200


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
    batches = BatchMaker(alignments, tying.table(inventory), silence, Augmenter(front_end, backgrounds))
    net = _starting_net(model, start, settings)
    NetTrainer(net, settings, checkpoint).train(batches)

    weights = {name: array.cpu().numpy().astype(np.float16) for name, array in net.state_dict().items()}
    weights["log_prior"] = start.log_prior if start else PRIOR_SCALE * _log_prior(batches, len(tying.names))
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


def _starting_net(model: Model, start: NeuralNet | None, settings: NetSettings) -> Net:
    torch.manual_seed(0)
    inputs, outputs = SPLICE * model.front_end.filterbank.shape[1], len(model.distributions)
    if start is None:
        return Net(inputs, settings.width, settings.hidden, settings.depth, outputs)
    net = Net(inputs, start.input.outputs, start.blocks[0].expand.outputs, len(start.blocks), outputs)
    net.load_state_dict({name: torch.tensor(start.weights[name]) for name in net.state_dict()})
    return net


def _log_prior(batches: BatchMaker, distributions: int) -> np.ndarray:
    """How often each distribution is a target."""
    rng, counts = np.random.default_rng(0), np.ones(distributions)
    for _ in range(min(200, len(batches.sources) // 10 + 1)):
        batch = batches.batch(rng, 5000)
        counts += np.bincount(batch.targets[batch.present[:, 0] > 0].ravel(), minlength=distributions)
    return np.log(counts / counts.sum()).astype(np.float32)


class NetTrainer:
    """Update number k always sees the same batch, so a resumed run ends where an unbroken one would."""

    def __init__(self, net: Net, settings: NetSettings, checkpoint: Path) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.net, self.settings, self.checkpoint = net.to(self.device), settings, checkpoint
        inner = {
            name: array
            for name, array in net.named_parameters()
            if name.endswith(".weight") and name != "output.weight"
        }
        others = [array for name, array in net.named_parameters() if name not in inner]
        self.optimisers = [
            Muon(inner.values(), settings.learning_rate, WEIGHT_DECAY),
            torch.optim.Adam(others, settings.learning_rate, betas=(0.9, 0.98), fused=True),
        ]

    def train(self, batches: BatchMaker) -> None:
        done = self._resume() if self.checkpoint.exists() else 0
        updates, losses = self.settings.updates, []
        loss_of = torch.compile(self._loss) if self.settings.compile else self._loss
        for update in progress(
            range(done, updates), f"training the net on the {self.device.type}, from update {done}"
        ):
            batch = batches.batch(np.random.default_rng(update), self.settings.batch_steps)
            loss = loss_of(*(torch.from_numpy(array).to(self.device) for array in batch))
            self.net.zero_grad()
            loss.backward()
            self._step(update / updates)
            losses.append(loss.item())
            if (update + 1) % CHECKPOINT_UPDATES == 0 or update + 1 == updates:
                self._save(update + 1)
                report(f"update {update + 1} of {updates}: cross-entropy {np.mean(losses):.3f}")
                losses.clear()

    def _loss(self, steps: Tensor, targets: Tensor, present: Tensor) -> Tensor:
        """A step's frames may have different labels; together they are its soft target."""
        return -(self.net(steps, present).gather(1, targets) * present).sum() / (STRIDE * present.sum())

    def _step(self, elapsed: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 2.0)
        rate = self.settings.learning_rate * min(1, 0.1 + elapsed / WARM_UP, (1 - elapsed) / COOL_DOWN)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()

    def _save(self, done: int) -> None:
        tensors = {"done": torch.tensor(done), **self.net.state_dict()}
        for name, parameter in self.net.named_parameters():
            for optimiser in self.optimisers:
                tensors |= {
                    f"{name}/{key}": value for key, value in optimiser.state.get(parameter, {}).items()
                }
        draft = self.checkpoint.with_suffix(".new")
        save_file(tensors, draft)
        draft.replace(self.checkpoint)

    def _resume(self) -> int:
        tensors = load_file(self.checkpoint, device=str(self.device))
        self.net.load_state_dict({name: tensors[name] for name in self.net.state_dict()})
        names = {parameter: f"{name}/" for name, parameter in self.net.named_parameters()}
        for optimiser in self.optimisers:
            for parameter in optimiser.param_groups[0]["params"]:
                prefix = names[parameter]
                optimiser.state[parameter] = {
                    key.removeprefix(prefix): value.clone()
                    for key, value in tensors.items()
                    if key.startswith(prefix)
                }
        return int(tensors["done"])

"""The net's training loop, with checkpoints."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from hsdecode.training.batches import BatchMaker
from hsdecode.training.criteria import Criteria
from hsdecode.training.muon import Muon
from hsdecode.training.net import Net
from hsdecode.training.progress import progress, report
from hsdecode.training.recipe import NetSettings

WEIGHT_DECAY = 0.03
WARM_UP = 0.01  # of the updates raise the learning rate from 0
COOL_DOWN = 0.6  # of the updates lower it to 0 again
CHECKPOINT_UPDATES = 200


class NetTrainer:
    """Update number k always sees the same batch, so a resumed run ends where an unbroken one would."""

    def __init__(self, net: Net, learning_rate: float, checkpoint: Path) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.net, self.learning_rate, self.checkpoint = net.to(self.device), learning_rate, checkpoint
        inner = {
            name: array
            for name, array in net.named_parameters()
            if name.endswith(".weight") and name != "output.weight"
        }
        others = [array for name, array in net.named_parameters() if name not in inner]
        self.optimisers = [
            Muon(inner.values(), learning_rate, WEIGHT_DECAY),
            torch.optim.Adam(others, learning_rate, betas=(0.9, 0.98), fused=True),
        ]

    def train(self, batches: BatchMaker, criteria: Criteria, updates: int, settings: NetSettings) -> None:
        done = self._resume() if self.checkpoint.exists() else 0
        net = torch.compile(self.net) if settings.compile else self.net
        losses = []
        task = f"training the net on the {self.device.type}, from update {done}"
        for update in progress(range(done, updates), task):
            batch = batches.batch(np.random.default_rng(update), settings.batch_steps)
            output = net(self._tensor(batch.steps), self._tensor(batch.present))
            log_posteriors = output.detach().cpu().numpy()
            criterion = (
                criteria.sequence if update >= (1 - settings.sequence) * updates else criteria.cross_entropy
            )
            self.net.zero_grad()
            output.backward(self._tensor(criterion(log_posteriors, batch)))
            self._step(update / updates)
            losses.append(
                -np.take_along_axis(log_posteriors, batch.targets, 1)[batch.present[:, 0] > 0].mean()
            )
            if (update + 1) % CHECKPOINT_UPDATES == 0 or update + 1 == updates:
                self._save(update + 1)
                report(f"update {update + 1} of {updates}: cross-entropy {np.mean(losses):.3f}")
                losses.clear()

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def _step(self, elapsed: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 2.0)
        rate = self.learning_rate * min(1, 0.1 + elapsed / WARM_UP, (1 - elapsed) / COOL_DOWN)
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

"""The net's training loop, with checkpoints."""

import sys
import time
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from hsdecode.training.batches import Batch, BatchMaker
from hsdecode.training.criteria import MutualInformation, cross_entropy
from hsdecode.training.muon import Muon
from hsdecode.training.net import Net
from hsdecode.training.progress import progress, report
from hsdecode.training.recipe import NetSettings

WEIGHT_DECAY = 0.03
WARM_UP = 0.01  # of the updates raise the learning rate from 0
COOL_DOWN = 0.6  # of the updates lower it to 0 again
SEQUENCE_WEIGHT = 0.75  # the rest stays cross-entropy, which keeps the outputs near to posteriors
CHECKPOINT_SECONDS = 60


class NumberedBatches(Dataset[Batch]):
    """Update number k always sees the same batch, so a resumed run ends where an unbroken one would."""

    def __init__(self, maker: BatchMaker, size: int) -> None:
        self.maker, self.size = maker, size

    def __getitem__(self, update: int) -> Batch:
        return self.maker.batch(np.random.default_rng(update), self.size)


class NetTrainer:
    def __init__(self, net: Net, mmi: MutualInformation, learning_rate: float, checkpoint: Path) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.net, self.mmi = net.to(self.device), mmi.to(self.device)
        self.learning_rate, self.checkpoint = learning_rate, checkpoint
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

    def train(self, batches: BatchMaker, updates: int, settings: NetSettings) -> None:
        done = self._resume() if self.checkpoint.exists() else 0
        torch.set_float32_matmul_precision("high")
        if settings.compile:
            for block in self.net.blocks:
                block.compile()
        # A GPU learns faster than one core makes batches. Only forked workers share the spectra.
        forks = self.device.type == "cuda" and sys.platform == "linux"
        loader = DataLoader(
            NumberedBatches(batches, settings.batch_steps),
            batch_size=None,
            sampler=range(done, updates),
            num_workers=torch.get_num_threads() if forks else 0,
            multiprocessing_context="fork" if forks else None,
            pin_memory=forks,
        )
        losses, saved_at = [], time.monotonic()
        for batch in progress(loader, f"training the net on the {self.device.type}, from update {done}"):
            steps, targets, present = (array.to(self.device, non_blocking=True) for array in batch)
            uses_mmi = done >= (1 - settings.sequence) * updates
            losses.append(self._learn(steps.float(), targets, present, uses_mmi))
            self._step(done / updates)
            done += 1
            if time.monotonic() > saved_at + CHECKPOINT_SECONDS or done == updates:
                self._save(done)
                report(f"update {done} of {updates}: cross-entropy {torch.stack(losses).mean():.3f}")
                losses, saved_at = [], time.monotonic()

    def _learn(self, steps: Tensor, targets: Tensor, present: Tensor, uses_mmi: bool) -> Tensor:
        """Finds the gradients, and returns the cross-entropy."""
        self.net.zero_grad()
        log_posteriors = self.net(steps, present)
        loss = frame_loss = cross_entropy(log_posteriors, targets, present)
        if uses_mmi:
            loss = torch.lerp(loss, self.mmi(log_posteriors, targets, present), SEQUENCE_WEIGHT)
        loss.backward()
        return frame_loss.detach()

    def _step(self, elapsed: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 2.0)
        rate = self.learning_rate * min(1, 0.1 + elapsed / WARM_UP, (1 - elapsed) / COOL_DOWN)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate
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
            for parameter in chain.from_iterable(group["params"] for group in optimiser.param_groups):
                prefix = names[parameter]
                optimiser.state[parameter] = {
                    key.removeprefix(prefix): value.clone()
                    for key, value in tensors.items()
                    if key.startswith(prefix)
                }
        return int(tensors["done"])

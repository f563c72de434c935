"""The net of acoustic/neural.py in PyTorch, with the same names and layout for its weights."""

from functools import reduce

import torch
from torch import Tensor, nn
from torch.nn import functional

from hsdecode.acoustic.neural import NORM_EPSILON, TAPS, NeuralNet


def _unit_length(hidden: Tensor) -> Tensor:
    return hidden * torch.rsqrt(hidden.square().mean(dim=1, keepdim=True) + NORM_EPSILON)


class Linear(nn.Module):
    """`weight` is [input, output], the transpose of PyTorch's own."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * gain / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, hidden: Tensor) -> Tensor:
        return torch.addmm(self.bias, hidden, self.weight)


class Block(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.taps = nn.Parameter(torch.randn(TAPS, width) / TAPS**0.5)
        self.expand = Linear(width, hidden)
        self.project = Linear(hidden, width, gain=0.3)

    def forward(self, hidden: Tensor) -> Tensor:
        padded = functional.pad(hidden, (0, 0, TAPS // 2, TAPS // 2))
        mixed = reduce(torch.add, (padded[tap : tap + len(hidden)] * self.taps[tap] for tap in range(TAPS)))
        return self.project(torch.relu(self.expand(_unit_length(mixed))))


class Net(nn.Module):
    def __init__(self, inputs: int, width: int, hidden: int, depth: int, outputs: int) -> None:
        super().__init__()
        self.input = Linear(inputs, width)
        self.blocks = nn.ModuleList(Block(width, hidden) for _ in range(depth))
        self.output = Linear(width, outputs, gain=0.3)

    @classmethod
    def of(cls, trained: NeuralNet) -> "Net":
        inputs, width = trained.input.matrix.shape
        net = cls(
            inputs, width, trained.blocks[0].expand.outputs, len(trained.blocks), trained.output.outputs
        )
        net.load_state_dict({name: torch.tensor(trained.weights[name]) for name in net.state_dict()})
        return net

    def forward(self, steps: Tensor, present: Tensor) -> Tensor:
        """Log posteriors [step, distribution] for many clips laid end to end.

        `present` [step, 1] is 0 in the gaps between clips. Holding the gaps at zero shows each clip the same
        edges that it has when decoded alone, and costs far less than padding all clips to one length.
        """
        hidden = self.input(steps) * present
        for block in self.blocks:
            hidden = (hidden + block(hidden)) * present
        return functional.log_softmax(self.output(_unit_length(hidden)), dim=1)

"""The neural acoustic model: a small convolutional net, run with NumPy alone.

It reads the levelled log-mel spectrum, of which the MFCCs are a rotation. training/net.py is the same net in
PyTorch.
"""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np
from numpy.lib.stride_tricks import as_strided

from hsdecode.acoustic.scorer import checked
from hsdecode.features import FLOOR, FrontEnd

STRIDE = 3  # feature frames to a step: 30 ms
SPLICE = 7  # feature frames that a step reads: its own and two on each side
TAPS = 7  # steps that a block mixes: its own and three on each side
NORM_EPSILON = 1e-5
STEPS_AT_ONCE = 1000  # bounds memory; each chunk recomputes its margins


def net_input(levelled: np.ndarray) -> np.ndarray:
    """[step, SPLICE * band] from a levelled log-mel spectrum; values are roughly -2 to 2."""
    steps = -(-len(levelled) // STRIDE)
    frames = STRIDE * np.arange(steps)[:, None] + np.arange(SPLICE) - (SPLICE - STRIDE) // 2
    scaled = (levelled - FLOOR / 2) * (-4 / FLOOR)
    return scaled.take(frames, axis=0, mode="clip").reshape(steps, -1)


def _unit_length(hidden: np.ndarray) -> np.ndarray:
    """Scales each step, in place, to a root mean square of 1."""
    mean_square = np.einsum("sw,sw->s", hidden, hidden) / hidden.shape[1]
    hidden *= ((mean_square + NORM_EPSILON) ** -0.5)[:, None]
    return hidden


class Linear:
    def __init__(
        self, weights: Mapping[str, np.ndarray], name: str, inputs: int, outputs: int | None
    ) -> None:
        self.matrix = checked(weights, f"{name}.weight", inputs, outputs)
        self.outputs = self.matrix.shape[1]
        self.bias = checked(weights, f"{name}.bias", self.outputs)

    def __call__(self, hidden: np.ndarray) -> np.ndarray:
        product = hidden @ self.matrix
        product += self.bias
        return product


class Block:
    """Mixes each channel over time, then mixes the channels through one hidden layer."""

    def __init__(self, weights: Mapping[str, np.ndarray], name: str, width: int) -> None:
        self.taps = checked(weights, f"{name}.taps", TAPS, width)
        self.expand = Linear(weights, f"{name}.expand", width, None)
        self.project = Linear(weights, f"{name}.project", self.expand.outputs, width)
        # relu(x + b) is max(x, -b) + b, and that last b can join the next bias: one pass in place of two.
        self.floor = -self.expand.bias
        self.bias = self.project(self.expand.bias)

    def __call__(self, neighbourhoods: np.ndarray) -> np.ndarray:
        """[step, tap, width] to the [step, width] that the block adds."""
        expanded = _unit_length(np.einsum("stw,tw->sw", neighbourhoods, self.taps)) @ self.expand.matrix
        return np.maximum(expanded, self.floor, out=expanded) @ self.project.matrix + self.bias


class NeuralNet:
    """A hybrid model: the net's log posterior, less `log_prior`, stands in for a log likelihood."""

    kind: ClassVar[str] = "neural"
    stride: ClassVar[int] = STRIDE
    misfit_scale: ClassVar[float] = 1.0

    def __init__(self, front_end: FrontEnd, weights: Mapping[str, np.ndarray], distributions: int) -> None:
        self.weights = weights
        self.input = Linear(weights, "input", SPLICE * front_end.filterbank.shape[1], None)
        depth = sum(name.endswith(".taps") for name in weights)
        self.blocks = [Block(weights, f"blocks.{index}", self.input.outputs) for index in range(depth)]
        self.output = Linear(weights, "output", self.input.outputs, distributions)
        self.log_prior = checked(weights, "log_prior", distributions)

    def score(self, levelled: np.ndarray) -> np.ndarray:
        scores = self.log_posteriors(net_input(levelled))
        scores -= self.log_prior
        return scores

    def log_posteriors(self, steps: np.ndarray) -> np.ndarray:
        """[step, distribution] from `net_input`."""
        reach = len(self.blocks) * (TAPS // 2)
        posteriors = np.empty((len(steps), self.output.outputs), np.float32)
        for first in range(0, len(steps), STEPS_AT_ONCE):
            margin = min(first, reach)
            hidden = self._encode(steps[first - margin : first + STEPS_AT_ONCE + reach])
            logits = self.output(_unit_length(hidden[margin : margin + STEPS_AT_ONCE]))
            logits -= logits.max(axis=1, keepdims=True)
            total = np.exp(logits).sum(axis=1, keepdims=True)
            np.subtract(logits, np.log(total), out=posteriors[first : first + STEPS_AT_ONCE])
        return posteriors

    def _encode(self, steps: np.ndarray) -> np.ndarray:
        """Beyond the ends, every block sees zeros."""
        padded = np.zeros((len(steps) + TAPS - 1, self.input.outputs), np.float32)
        row, column = padded.strides
        neighbourhoods = as_strided(padded, (len(steps), TAPS, padded.shape[1]), (row, row, column))
        hidden = neighbourhoods[:, TAPS // 2]
        hidden[:] = self.input(steps)
        for block in self.blocks:
            hidden += block(neighbourhoods)
        return hidden

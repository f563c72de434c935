"""The Muon optimiser (Jordan and others, 2024) in float32.

PyTorch's own works in bfloat16, which most CPUs must emulate, many times more slowly.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5


class Muon(torch.optim.Optimizer):
    """Momentum whose step is made orthogonal, so that every direction of a matrix learns equally fast."""

    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        """Matrices of one shape form a group and are updated together, which a GPU does far faster."""
        by_shape = defaultdict(list)
        for matrix in matrices:
            by_shape[matrix.shape].append(matrix)
        groups = [{"params": alike} for alike in by_shape.values()]
        super().__init__(groups, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            matrices, state = group["params"], self.state[group["params"][0]]
            gradients = torch.stack([matrix.grad for matrix in matrices])
            momenta = state.setdefault("momenta", torch.zeros_like(gradients))
            momenta.lerp_(gradients, 1 - MOMENTUM)
            like_adam = 0.2 * max(matrices[0].shape) ** 0.5  # lets both share a learning rate
            updates = like_adam * _orthogonalised(gradients.lerp(momenta, MOMENTUM))
            updates = group["lr"] * (updates + group["weight_decay"] * torch.stack(matrices))
            for matrix, update in zip(matrices, updates, strict=True):
                matrix.sub_(update)


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Pushes every singular value of each [row, column] matrix towards 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalised(matrices.mT).mT
    linear, cubic, quintic = NEWTON_SCHULZ
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(ITERATIONS):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=linear)
    return matrices

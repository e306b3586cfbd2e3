"""The Muon optimizer. PyTorch's own works in bfloat16, which most processors only emulate."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.01


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings each singular value near 1. The matrix must be at least as wide as it is high."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        factor = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: Iterable[Tensor], lr: float) -> None:
        super().__init__(weights, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for weight in group["params"]:
            mean = self.state[weight].setdefault("mean", torch.zeros_like(weight))
            mean.lerp_(weight.grad, 1 - MOMENTUM)
            direction = orthogonalised(weight.grad.lerp(mean, MOMENTUM))
            weight.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(direction, alpha=group["lr"])

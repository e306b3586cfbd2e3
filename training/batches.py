"""Batches of labelled positions, as `cf-core/src/solver/labels` writes them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import IO, Any

import numpy
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

SLOTS = 16


def read_array(stream: IO[bytes], dtype: str = "<i4") -> Tensor:
    length = int.from_bytes(stream.read(4), "little")
    return torch.from_numpy(numpy.frombuffer(bytearray(stream.read(4 * length)), dtype))


@dataclass(frozen=True)
class Sums:
    """A sparse matrix of ones. Each row of `sums @ rows` is the sum of some of `rows`."""

    starts: Tensor
    terms: Tensor
    transposed_starts: Tensor
    transposed_terms: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> Sums:
        return Sums(*(read_array(stream) for _ in range(4)))

    @property
    def transposed(self) -> Sums:
        return Sums(self.transposed_starts, self.transposed_terms, self.starts, self.terms)

    def __matmul__(self, rows: Tensor) -> Tensor:
        product: Tensor = _Product.apply(self, rows)  # type: ignore[no-untyped-call]
        return product


class _Product(torch.autograd.Function):
    """PyTorch would transpose the matrix in every backward pass, which takes most of the time."""

    @staticmethod
    def forward(context: Any, sums: Sums, rows: Tensor) -> Tensor:
        context.sums = sums
        rows = rows.detach().contiguous()
        return embedding_bag(sums.terms, rows, sums.starts, mode="sum", include_last_offset=True)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        return None, context.sums.transposed @ gradients[0]


@dataclass(frozen=True)
class Batch:
    cell_inputs: Sums
    line_kinds: Sums
    line_cells: Sums
    vertical: Sums
    column_inputs: Sums
    column_cells: Sums
    slots: Sums
    policy: Tensor
    values: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> Batch:
        def sums() -> Sums:
            return Sums.read(stream)

        def table(width: int) -> Tensor:
            return read_array(stream, "<f4").view(-1, width)

        return Batch(sums(), sums(), sums(), sums(), sums(), sums(), sums(), table(SLOTS), table(3))


@dataclass(frozen=True)
class SmallBatch:
    shared: Sums
    samples: Sums
    inputs: Sums
    outputs: Sums
    worth: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> SmallBatch:
        shared, samples, inputs, outputs = (Sums.read(stream) for _ in range(4))
        return SmallBatch(shared, samples, inputs, outputs, read_array(stream, "<f4"))

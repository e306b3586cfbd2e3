"""Trains a small network, which orders the moves of cheap nodes.

Its labels lie below those that `train_large.py` has left in the folder. The weights go there too.
"""

import argparse
from pathlib import Path

import torch
from batches import SmallBatch
from labels import Labelling, batches
from model import WIDTH, fixed, table
from torch import Tensor, nn

BATCH_SIZE = 2048
# A move that fails is often refuted quickly, so trying it first is no disaster.
LEAST_WORTH = 0.03

# The layout of the rows, as in `cf-core/src/solver/ordering`.
COLUMNS, PLANES = 7, 4
FIRST_PLANE = COLUMNS * 128
FIRST_TARGET = FIRST_PLANE + PLANES * COLUMNS * 64
FIRST_OUTPUT = FIRST_TARGET + 16 + 32
STANDARD_ROWS = FIRST_OUTPUT + 64 + 64 + 32
GENERAL_ROWS = 2018


def cells_of_patterns() -> Tensor:
    """For each row of the standard board's network, the cells that its pattern of a column holds."""
    cells = torch.zeros(STANDARD_ROWS, PLANES + 3, COLUMNS, 8)
    for row in range(FIRST_PLANE):
        column, pattern = divmod(row, 128)
        height = (pattern | 1).bit_length() - 1
        for y in range(height):
            cells[row, PLANES + (pattern >> y & 1), column, y] = 1
        cells[row, PLANES + 2, column, height] = 1
    for row in range(FIRST_PLANE, FIRST_TARGET):
        group, pattern = divmod(row - FIRST_PLANE, 64)
        for y in range(6):
            cells[row, group // COLUMNS, group % COLUMNS, y] = pattern >> y & 1
    return cells.flatten(1)


class SmallNetwork(nn.Module):
    """A pattern is learned mostly as the sum of its cells, so that rare ones profit from common ones."""

    def __init__(self, is_standard: bool) -> None:
        super().__init__()
        self.parts = cells_of_patterns() if is_standard else torch.zeros(GENERAL_ROWS, 0)
        self.cells = table(self.parts.shape[1], 2 * WIDTH, 0.1)
        self.own = table(len(self.parts), 2 * WIDTH, 0.05)
        # The factor for each row's own weights, which sets both their start and their pace.
        self.factors = torch.ones(len(self.parts), 1)
        if is_standard:
            self.factors[:FIRST_TARGET], self.factors[FIRST_OUTPUT:] = 0.25, 2
        else:
            self.factors[-1] = 6

    def rows(self) -> Tensor:
        """The first player's, and then the second's."""
        both = torch.addmm(self.factors * self.own, self.parts, self.cells)
        return torch.cat(both.chunk(2, dim=1))

    def loss(self, batch: SmallBatch) -> Tensor:
        """It falls as the expected worth of the first move rises."""
        rows = self.rows()
        hidden = (batch.samples @ (batch.shared @ rows) + batch.inputs @ rows).relu()
        odds = (hidden * (batch.outputs @ rows)).sum(1).clamp(-30, 30).exp()
        terms = torch.stack([odds, odds * batch.worth.clamp(min=LEAST_WORTH)], dim=1)
        total, expected = (batch.samples.transposed @ terms).unbind(1)
        return (total / expected).log().mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", choices=["standard", "general"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--labels", type=int, default=6_000_000)
    parser.add_argument("--steps", type=int, default=12_000)
    options = parser.parse_args()

    file = options.folder / f"{options.boards}.small"
    if not file.exists():
        roots = sorted(options.folder.glob("*.labels"))
        Labelling(file, [options.boards, options.seed, options.labels, *roots]).finish()

    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network, total = SmallNetwork(options.boards == "standard"), 0.0
    optimizer = torch.optim.AdamW(network.parameters(), 0.01, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, options.steps)
    arguments = ["small-batches", options.seed, BATCH_SIZE, file]
    for step, batch in enumerate(batches(SmallBatch.read, options.steps, arguments), 1):
        loss = network.loss(batch)
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        total += loss.item()
        if step % 1000 == 0:
            print(f"{step}: loss {total / 1000:.4f}", flush=True)
            total = 0.0
    weights = fixed(network.rows().detach(), 512)
    (options.folder / f"{options.boards}.bin").write_bytes(weights.numpy().tobytes())


if __name__ == "__main__":
    main()

"""The network of `cf-core/src/solver/network` in floating point."""

import torch
from batches import SLOTS, Batch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

WIDTH = 32
ROUNDS = 4
CELL_INPUTS = 272
LINE_KINDS = 45
COLUMN_INPUTS = 54

# The integer that stands for 1 in an activation, in a line's message, and in a weight.
ACTIVATION = 512
MESSAGE = 128
WEIGHT = 2048
# A cell has many lines, so their sum starts with less weight.
LINES_SHARE = 0.35
# Costs are far larger than anything else, so the network learns them in these units.
COST_UNIT = 4


def table(rows: int, width: int, spread: float) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(rows, width))


def fixed(numbers: Tensor, one: float) -> Tensor:
    return (numbers * one).round().clamp(-32767, 32767).to(torch.int16).flatten()


def matrices(weight: Tensor) -> Tensor:
    """In the order of `Dense`: by output row, by pair of inputs, by output."""
    blocks = weight.reshape(len(weight) // WIDTH, WIDTH, -1, 2)
    return fixed(blocks.transpose(1, 2), WEIGHT)


class Round(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.factors = table(LINE_KINDS, WIDTH, 0.35)
        self.biases = table(LINE_KINDS, WIDTH, 0.3)
        self.cell = nn.Linear(3 * WIDTH, WIDTH)

    def weight(self) -> Tensor:
        """The identity makes this a residual layer."""
        own, lines, column = self.cell.weight.chunk(3, dim=1)
        return torch.cat([own + torch.eye(WIDTH), LINES_SHARE * lines, column / 2], dim=1)

    def forward(self, batch: Batch, cells: Tensor) -> Tensor:
        factors = batch.line_kinds @ self.factors.clamp(-1.99, 1.99)
        lines = torch.addcmul(batch.line_kinds @ self.biases, factors, batch.line_cells @ cells)
        from_lines = batch.line_cells.transposed @ lines.relu_()
        from_column = (batch.vertical @ cells.view(-1, WIDTH // 4)).view(-1, WIDTH)
        weights = self.weight().T.chunk(3)
        updated = torch.addmm(self.cell.bias, cells, weights[0])
        return updated.addmm_(from_lines, weights[1]).addmm_(from_column, weights[2]).relu_()

    def export(self) -> list[Tensor]:
        factors = self.factors * (MESSAGE / ACTIVATION * 2**16)
        # The product is rounded down, and half a unit makes up for that.
        lines = torch.cat([factors, self.biases * MESSAGE + 0.5], dim=1)
        weight = self.weight()
        weight[:, WIDTH : 2 * WIDTH] *= ACTIVATION / MESSAGE
        return [fixed(lines, 1), matrices(weight), fixed(self.cell.bias, ACTIVATION)]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell_inputs = table(CELL_INPUTS, WIDTH, 0.2)
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        self.column_inputs = table(COLUMN_INPUTS, 2 * WIDTH, 0.1)
        self.column = nn.Linear(3 * WIDTH, 2 * WIDTH, bias=False)
        self.board = nn.Linear(4 * WIDTH, 2 * WIDTH)
        self.value = nn.Linear(2 * WIDTH, WIDTH)
        self.outputs = nn.Linear(WIDTH, 3)
        self.policy_board = nn.Linear(2 * WIDTH, WIDTH)
        self.policy_column = nn.Linear(2 * WIDTH, WIDTH, bias=False)
        self.policy = nn.Linear(WIDTH, 1, bias=False)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The value and the two costs of each sample, and the policy of each slot."""
        cells = (batch.cell_inputs @ self.cell_inputs).relu()
        for one_round in self.rounds:
            cells = one_round(batch, cells)
        gathered = (batch.column_cells @ cells).view(-1, 3 * WIDTH)
        columns = (self.column(gathered) + batch.column_inputs @ self.column_inputs).relu()
        slots = (batch.slots @ columns).view(-1, SLOTS, 2 * WIDTH)
        board = self.board(torch.cat([slots.sum(1) / 4, slots.max(1).values], dim=1)).relu()
        outputs = self.outputs(self.value(board).relu()) * torch.tensor([1, COST_UNIT, COST_UNIT])
        own = (batch.slots @ self.policy_column(columns)).view(-1, SLOTS, WIDTH)
        policy = self.policy((own + self.policy_board(board)[:, None]).relu())
        return outputs, policy.squeeze(2)

    def losses(self, batch: Batch) -> Tensor:
        """Those of the policy, the value and the costs."""
        outputs, policy = self(batch)
        value = batch.values[:, 0]
        logs = policy.masked_fill(batch.policy < 0, -1e4).log_softmax(1)
        errors = smooth_l1_loss(outputs[:, 1:], batch.values[:, 1:], reduction="none")
        return torch.stack(
            [
                -(batch.policy.clamp(min=0) * logs).sum(1).mean(),
                binary_cross_entropy_with_logits(outputs[:, 0], value),
                0.2 * ((1 - value) * errors[:, 0] + value * errors[:, 1]).mean(),
            ]
        )

    @torch.no_grad()
    def export(self) -> bytes:
        units = torch.tensor([1, COST_UNIT, COST_UNIT])
        output_bias = torch.cat([self.outputs.bias * units, torch.zeros(WIDTH - 3)])
        parts = [fixed(self.cell_inputs, ACTIVATION)]
        for one_round in self.rounds:
            assert isinstance(one_round, Round)
            parts += one_round.export()
        parts += [fixed(self.column_inputs, ACTIVATION), matrices(self.column.weight)]
        parts += [matrices(self.board.weight), fixed(self.board.bias, ACTIVATION)]
        parts += [matrices(self.value.weight), fixed(self.value.bias, ACTIVATION)]
        parts += [
            fixed(self.outputs.weight * units[:, None], WEIGHT),
            fixed(output_bias, ACTIVATION),
        ]
        parts += [matrices(self.policy_board.weight), fixed(self.policy_board.bias, ACTIVATION)]
        parts += [matrices(self.policy_column.weight), fixed(self.policy.weight, WEIGHT)]
        return torch.cat(parts).numpy().tobytes()

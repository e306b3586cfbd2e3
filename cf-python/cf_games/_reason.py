"""Why a position has its result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from ._position import BoardOptions, Position
from ._solver import engine

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cell = tuple[int, int]
"""A row and a column, as indices into `Position.board`."""


class Reason(NamedTuple):
    """A proved strategy. Printing it shows `text` and `drawing`, which count columns from 1."""

    kind: Literal["win_now", "double_threat", "forced", "answering"]
    player: int
    """Whose strategy it is, 1 or 2. In the text they are O and X."""
    outcome: Literal["win", "draw"]
    text: str
    drawing: str
    after: list[int]
    """Best moves to play first. If there are any, the reason covers only that one line."""
    moves: list[int]
    """The player's next moves, with the opponent's forced replies between them."""
    threats: list[Cell]
    """The two threats after those moves."""
    claimed: list[Cell]
    """The cells that the player gets by answering."""
    pairs: list[list[Cell]]
    """The cells that answer each other."""
    line: list[Cell]
    """The line that the player completes."""

    def __str__(self) -> str:
        return f"{self.text}\n\n{self.drawing}"


def explain(position: object, **board: Unpack[BoardOptions]) -> Reason | None:
    """Why the position is won or drawn. For a loss it is the opponent's reason.

    It is `None` in a finished game, and where a large board is too hard to solve at once.

    >>> reason = explain("4455")
    >>> reason.kind, reason.player, reason.moves, reason.threats
    ('double_threat', 1, [2], [(5, 1), (5, 5)])
    """
    fields = engine().explain(Position(position, **board)._board)
    return None if fields is None else Reason(**fields)

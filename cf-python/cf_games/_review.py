"""Looking back at a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ._position import BoardOptions, Position
from ._solver import engine

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Verdict(NamedTuple):
    """One move, with its player's score before and after it, or `None` where that is unsolved.

    If it gave away a win or a draw, `better` is a column that keeps it.
    """

    player: int
    column: int
    before: int | None
    after: int | None
    better: int | None
    is_estimate: bool


class Review(NamedTuple):
    """A verdict on each move, and for each player the percentage that kept the result."""

    verdicts: list[Verdict]
    accuracy: tuple[float | None, float | None]


def review(game: object, **board: Unpack[BoardOptions]) -> Review:
    """Judges every move of a game. On large boards the early verdicts are estimates.

    >>> found = review("4455667")
    >>> [verdict.better is not None for verdict in found.verdicts]
    [False, False, True, True, False, False, False]
    >>> found.accuracy[0]
    75.0
    """
    position = Position(game, **board)
    verdicts, (first, second) = engine().review(position._start, position.moves)
    return Review([Verdict(*fields) for fields in verdicts], (first, second))

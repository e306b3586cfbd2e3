"""Exact answers for one position. All of them let other threads run, and stop on Ctrl-C."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from . import _native
from ._position import BoardOptions, Position
from ._programs import opening_book

if TYPE_CHECKING:
    from typing_extensions import Unpack


@cache
def engine() -> _native.Engine:
    return _native.Engine(opening_book())


def solve(position: object, *, weak: bool = False, **board: Unpack[BoardOptions]) -> int:
    """The score of anything that makes a `Position`. With `weak` it is only 1, 0 or -1.

    >>> solve("4453"), solve("4453", weak=True), solve("start", size=(6, 4), connect=4)
    (-2, -1, -1)
    """
    return engine().score(Position(position, **board)._board, weak)


def analyze(
    position: object, *, weak: bool = False, **board: Unpack[BoardOptions]
) -> list[int | None]:
    """The mover's score after each column, or `None` where there is no move.

    >>> analyze("start")
    [-2, -1, 0, 1, 0, -1, -2]
    >>> analyze("444444", weak=True)[3] is None
    True
    """
    return engine().columns(Position(position, **board)._board, weak)


def best_move(position: object, **board: Unpack[BoardOptions]) -> int | None:
    """A column that keeps the score, or `None` in a finished game.

    >>> best_move("445566")
    2
    """
    return engine().best_move(Position(position, **board)._board)


def best_line(position: object, **board: Unpack[BoardOptions]) -> list[int]:
    """The best moves of both players, to the end of the game.

    >>> Position("4455").play(*best_line("4455")).winner
    1
    """
    return engine().best_line(Position(position, **board)._board)


def bounds(position: object, seconds: float, **board: Unpack[BoardOptions]) -> tuple[int, int]:
    """The least and the most that the score can be after a search of so long.

    >>> least, most = bounds("start", 0.1, size=(9, 7))
    >>> least < 0 < most
    True
    """
    if not seconds > 0:
        raise ValueError("a time limit is a number of seconds above 0")
    return engine().bounds(Position(position, **board)._board, seconds)

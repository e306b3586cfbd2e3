"""Exact answers. All of them let other threads run, and stop on Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from . import _native
from ._position import BoardOptions, Position, reader
from ._programs import opening_book

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

NO_MOVE = -128
"""What an array has for a column that cannot be played. It is less than every score."""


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


def many(
    positions: Iterable[object],
    all_columns: bool,
    weak: bool,
    threads: int | None,
    progress: Callable[[int], object] | None,
    board: BoardOptions,
) -> NDArray[np.int8]:
    # numpy is slow to import, and the two programs start from this package too.
    import numpy as np

    if isinstance(positions, str | bytes | dict):
        raise ValueError("give a list of positions, not a single one")  # noqa: TRY004
    if threads is not None and threads < 1:
        raise ValueError("at least one thread must search")
    if hasattr(positions, "to_numpy"):
        positions = positions.to_numpy()
    scores, width = engine().many(reader(**board), positions, all_columns, weak, threads, progress)
    return np.frombuffer(scores, np.int8).reshape((-1, width) if all_columns else -1)


def solve_many(
    positions: Iterable[object],
    *,
    weak: bool = False,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    **board: Unpack[BoardOptions],
) -> NDArray[np.int8]:
    """The scores of many positions, such as a list of strings or an array of N boards.

    Each item gets a score, and blank text is the empty board, so leave out a file's blank lines.
    By default all cores work. `progress` is called now and then with the number that are done.

    >>> solve_many(["4453", "44"])
    array([-2,  1], dtype=int8)
    """
    return many(positions, False, weak, threads, progress, board)


def analyze_many(
    positions: Iterable[object],
    *,
    weak: bool = False,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    **board: Unpack[BoardOptions],
) -> NDArray[np.int8]:
    """Like `solve_many`, with a row of each column's score, or `NO_MOVE`, for each position.

    >>> analyze_many(["start", "445566"]).argmax(axis=1).tolist()
    [3, 2]
    """
    return many(positions, True, weak, threads, progress, board)

"""Positions, and the objects that stand for one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce
from math import prod
from operator import index
from typing import Any, Literal, TypedDict

from . import _native

Layout = Literal["rows-down", "rows-up", "columns-down", "columns-up"]
OPEN_SPIEL_RULES = ("columns", "rows", "x_in_row")


class BoardOptions(TypedDict, total=False):
    """The keywords of `Position`, which the functions that read positions take too."""

    size: tuple[int, int] | None
    connect: int | None
    zero_based: bool | None
    layout: Layout | None
    empty: str | int | None
    first: str | int | None


def plain(thing: Any) -> object:
    """An object of another library as lists, dictionaries and numbers."""
    if isinstance(thing, Position):
        return thing._board
    if isinstance(thing, list | tuple | dict | int | float | None):
        return thing
    if isinstance(thing, _native.Board):
        raise ValueError("a Position cannot be a part of another position")  # noqa: TRY004
    if type(thing).__name__ == "NAType":
        return None
    if hasattr(thing, "get_game"):
        return open_spiel_record(thing)
    if prod(getattr(thing, "shape", ())) > _native.MOST_VALUES:
        raise ValueError(f"an array of shape {tuple(thing.shape)} is too large for one position")
    if hasattr(thing, "to_numpy"):
        thing = thing.to_numpy()
    if hasattr(thing, "tolist"):
        return thing.tolist()
    if isinstance(thing, Mapping):
        return dict(thing)
    raise ValueError(f"an object of type {type(thing).__name__} is no position")


def open_spiel_record(state: Any) -> dict[str, object]:
    game, board = state.get_game(), str(state)
    if game.get_type().short_name != "connect_four":
        raise ValueError(f"this is a state of {game}, not of connect_four")
    rules = {
        name: value for name, value in game.get_parameters().items() if name in OPEN_SPIEL_RULES
    }
    # A state that was set up from a board has only the moves since then in its history.
    has_all_moves = len(state.history()) == board.count("x") + board.count("o")
    return {"moves": state.history(), **rules} if has_all_moves else {"board": board, **rules}


def reader(
    size: tuple[int, int] | None = None,
    connect: int | None = None,
    first: str | int | None = None,
    zero_based: bool | None = None,
    layout: Layout | None = None,
    empty: str | int | None = None,
) -> _native.Reader:
    if size is not None and (isinstance(size, str) or len(size) != 2):
        raise ValueError("a size is columns and rows, such as (8, 7)")
    measures = None if size is None else (size[0], size[1])
    symbols = (None if empty is None else str(empty), None if first is None else str(first))
    return _native.Reader(measures, connect, zero_based, layout, symbols, plain)


class Position:
    """A board and the moves that led to it. It never changes: `play` and `undo` give a new one.

    It is made from moves, a board as text, lists or an array, or an observation or state of Kaggle,
    PettingZoo or OpenSpiel. `size` is columns and rows, and `connect` the length of a line. For a
    board, `first` is the symbol of the player who moved first, `empty` that of an empty cell, and
    `layout` the order of the cells. `zero_based` says how moves count the columns, where a string
    does not count from 1 or a list from 0.
    Positions are equal if their boards are, whatever the order of the moves.

    >>> position = Position("44").play(4, 2)
    >>> position, position.player, position.undo().moves
    (Position('4453'), 1, (3, 3, 4))
    >>> position == Position("5344")
    True
    >>> print(Position("112", size=(4, 2), connect=3))
    |X| | | |
    |O|O| | |
    """

    __slots__ = ("_board", "_moves", "_start")
    _start: _native.Board
    _board: _native.Board
    _moves: tuple[int, ...]

    def __init__(
        self,
        position: object = "start",
        *,
        size: tuple[int, int] | None = None,
        connect: int | None = None,
        first: str | int | None = None,
        zero_based: bool | None = None,
        layout: Layout | None = None,
        empty: str | int | None = None,
    ) -> None:
        start, moves = reader(size, connect, first, zero_based, layout, empty).read(position)
        if isinstance(position, Position):
            start, moves = position._start, list(position._moves)
        self._set(start, moves)

    def _set(self, start: _native.Board, moves: Iterable[int]) -> None:
        self._start, self._moves = start, tuple(map(index, moves))
        self._board = reduce(_native.Board.play, self._moves, start)

    def play(self, *columns: int) -> Position:
        """The position after these moves. An illegal one raises `ValueError`."""
        return after(self._start, self._moves + columns)

    def undo(self) -> Position:
        """The position before the last of `moves`."""
        if not self._moves:
            raise ValueError("there is no move to take back")
        return after(self._start, self._moves[:-1])

    def mirror(self) -> Position:
        """The mirror image, with left and right swapped. It has the same score.

        >>> Position("4453").mirror()
        Position('4435')
        """
        last = self.size[0] - 1
        return after(self._start.mirrored(), (last - column for column in self._moves))

    @property
    def move_string(self) -> str:
        """The moves from the empty board as `connect4` writes them, which counts columns from 1.

        For a position that was made from a board, it is one of the orders that build that board.

        >>> Position([3, 3, 4, 2]).move_string, Position().move_string
        ('4453', 'start')
        """
        return "".join(map(self._board.name, all_moves(self))) or "start"

    @property
    def moves(self) -> tuple[int, ...]:
        """The columns played since the empty board, or since the board that it was made from."""
        return self._moves

    @property
    def legal_moves(self) -> list[int]:
        """The columns that can be played, from the left."""
        return self._board.legal()

    @property
    def board(self) -> list[list[int]]:
        """The rows from the top: 0 is empty, 1 the player who moved first, 2 the other."""
        return self._board.rows()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        return self._board.measures()[:2]

    @property
    def connect(self) -> int:
        """How many discs make a line."""
        return self._board.measures()[2]

    @property
    def player(self) -> int:
        """Who is to move, 1 or 2."""
        return self._board.mover()

    @property
    def winner(self) -> int | None:
        """1 or 2, if that player has a line."""
        return self._board.winner()

    @property
    def is_over(self) -> bool:
        """Whether the game is won or the board is full."""
        return not self.legal_moves

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._board)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self._start.rows(), self._moves, self.size, self.connect)

    def __str__(self) -> str:
        return str(self._board).rstrip("\n")

    def __repr__(self) -> str:
        given = self.board if self._start.disc_count() else self.move_string
        size = "" if self.size == (7, 6) else f", size={self.size}"
        connect = "" if self.connect == 4 else f", connect={self.connect}"
        return f"Position({given!r}{size}{connect})"

    def _repr_html_(self) -> str:
        width, height = self.size
        shapes = [f'<rect width="{width}" height="{height}" rx=".2" fill="#2456c4"/>']
        for y, row in enumerate(self.board):
            for x, cell in enumerate(row):
                colour, mark = [("#fff", ""), ("#f8c930", "O"), ("#f0645a", "X")][cell]
                shapes.append(f'<circle cx="{x}.5" cy="{y}.5" r=".4" fill="{colour}"/>')
                shapes.append(f'<text x="{x}.5" y="{y}.65" fill="#222">{mark}</text>')
        shapes += [
            f'<text x="{x}.5" y="{height}.45" fill="currentColor">{x}</text>' for x in range(width)
        ]
        return (
            f'<svg viewBox="0 0 {width} {height}.6" width="{36 * width}" font-size=".42" '
            f'font-family="sans-serif" text-anchor="middle" role="img" aria-label="{self!r}">'
            f"{''.join(shapes)}</svg>"
        )


def after(start: _native.Board, moves: Iterable[int]) -> Position:
    position = object.__new__(Position)
    position._set(start, moves)
    return position


def all_moves(position: Position) -> list[int]:
    """Moves that lead to the position from the empty board."""
    return [*position._start.moves(), *position._moves]


def restore(
    rows: list[list[int]], moves: tuple[int, ...], size: tuple[int, int], connect: int
) -> Position:
    start = rows if any(rows[-1]) else "start"
    return Position(start, size=size, connect=connect).play(*moves)

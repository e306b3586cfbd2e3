"""Nim with any amounts to take, and games that split heaps."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from operator import index
from typing import Any, NamedTuple

from . import _native

MOST_SPLITS = 100_000


class NimMove(NamedTuple):
    """Taking an amount from the heap with this index, and splitting a new heap off the rest."""

    heap: int
    take: int
    split: int = 0


def whole(number: int) -> int:
    if not 0 <= index(number) < 2**64:
        raise ValueError(f"{number} is not a whole number from 0 to 2^64 - 1")
    return index(number)


def numbers(given: int | Iterable[int]) -> list[int]:
    return [whole(number) for number in given] if isinstance(given, Iterable) else [whole(given)]


class Nim:
    """A move takes 1 to `take`, one of a list of amounts, or "any" amount, from one heap.

    `take` may also name a game that splits heaps: "kayles", "dawson", "grundy", "lasker", or an
    octal code such as "0.137".

    The player who cannot move loses, or wins if `misere` is true. Heaps are given as a list of
    sizes, or as one size.

    >>> game = Nim("any")
    >>> game.wins([3, 4, 5]), game.winning_moves([3, 4, 5])
    (True, [NimMove(heap=0, take=2, split=0)])
    >>> game.play([3, 4, 5], game.choose([3, 4, 5]))
    [1, 4, 5]
    >>> Nim([1, 3, 4]).period()
    (0, 7)
    >>> Nim("kayles").winning_moves(5), Nim("kayles").play(5, (0, 1, 2)), Nim("0.07").period()
    ([NimMove(heap=0, take=1, split=2)], [2, 2], (53, 34))
    """

    def __init__(self, take: int | Iterable[int] | str = 3, *, misere: bool = False) -> None:
        name = take if isinstance(take, str) and take != "any" else None
        amounts = None if isinstance(take, str) or not isinstance(take, Iterable) else numbers(take)
        most = None if isinstance(take, Iterable) else whole(take)
        self._rules = (most, amounts, name, misere)
        self._game = _native.Nim(*self._rules)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._rules

    def __setstate__(self, rules: Any) -> None:
        self._rules, self._game = rules, _native.Nim(*rules)

    def __repr__(self) -> str:
        return f"<Nim: {self._game}>"

    def is_over(self, heaps: int | Iterable[int]) -> bool:
        """Whether no move is left."""
        return self._game.is_over(numbers(heaps))

    def play(self, heaps: int | Iterable[int], move: tuple[int, ...]) -> list[int]:
        """The heaps after a move. An illegal one raises `ValueError`."""
        parts = numbers(move)
        if len(parts) not in (2, 3):
            raise ValueError("a move is a heap's index and the amount to take, such as (0, 2)")
        return self._game.play(numbers(heaps), *NimMove(*parts))

    def wins(self, heaps: int | Iterable[int]) -> bool:
        """Whether the player to move wins."""
        return self._game.wins(numbers(heaps))

    def winning_moves(
        self, heaps: int | Iterable[int], *, splits: int | None = None
    ) -> list[NimMove]:
        """All moves that leave the opponent a loss, by heap and then by amount.

        A large heap can have billions of winning splits. More than 100,000 raise `ValueError`,
        unless you ask for only the first `splits` of each heap.

        >>> len(Nim("kayles").winning_moves(1000)), len(Nim("kayles").winning_moves(1000, splits=5))
        (88, 5)
        """
        most = MOST_SPLITS if splits is None else min(whole(splits), sys.maxsize)
        moves, is_complete = self._game.winning_moves(numbers(heaps), most)
        if splits is None and not is_complete:
            raise ValueError(
                f"a heap has more than {most} winning splits; splits=N lists its first N"
            )
        return [NimMove(*move) for move in moves]

    def choose(self, heaps: int | Iterable[int], level: int = 4, seed: int = 0) -> NimMove:
        """The computer's move: level 1 is random, 2 and 3 see short wins, and 4 is perfect."""
        move = self._game.choose(numbers(heaps), whole(level), seed % 2**64)
        if move is None:
            raise ValueError("the game is over")
        return NimMove(*move)

    def grundy(self, heap: int) -> int:
        """The Grundy value of one heap."""
        return self._game.grundy(whole(heap))

    def period(self, *, outcomes: bool = False) -> tuple[int, int] | None:
        """The smallest preperiod and period of the Grundy values, or of win and loss, if any."""
        return self._game.period(outcomes)

"""The computer as an agent for Kaggle's ConnectX, PettingZoo and OpenSpiel."""

from __future__ import annotations

import random
from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, Any

from ._position import BoardOptions, Position, reader
from ._solver import engine

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Opponent:
    """The computer at level 1 to 5 or "perfect", or with any `strength` from 0 to 1.

    At strength 0 it plays at random and at 1 perfectly. In between, each point of score that a move
    gives away multiplies its probability by `1 - strength`.

    Call it with anything that makes a `Position`, and it returns a column. So it is an agent for
    Kaggle as it stands, and a policy for PettingZoo. An observation that does not state its rules
    is read with the keywords of `Position` that you give here, such as `connect=3`.

    Its choices vary from game to game. With a `seed`, the whole series is the same each time.

    >>> Opponent(3)("445566") in (2, 6)
    True
    >>> len({Opponent(strength=0.2, seed=seed)("44") for seed in range(100)})
    7
    """

    def __init__(
        self,
        level: int | str = "perfect",
        seed: int | None = None,
        *,
        strength: float | None = None,
        **board: Unpack[BoardOptions],
    ) -> None:
        if strength is not None and level != "perfect":
            raise ValueError("give a level or a strength, not both")
        self.level, self.seed, self.strength, self._board = level, seed, strength, board
        # Without a seed it keeps no state, so that its copies in other processes differ as well.
        self._rng = None if seed is None else random.Random(index(seed))
        # Wrong arguments are refused now, and not in the middle of a game.
        reader(**board)
        self._choose(Position("1212121"), 0)

    def _choose(self, position: Position, seed: int) -> int | None:
        if self.strength is None:
            return engine().choose(position._board, str(self.level), seed)
        return engine().choose_by_strength(position._board, self.strength, seed)

    def __call__(self, observation: object, configuration: Mapping[str, Any] | None = None) -> int:
        if configuration is not None:
            observation = {"observation": observation, "configuration": configuration}
        position = Position(observation, **self._board)
        column = self._choose(position, (self._rng or random.SystemRandom()).getrandbits(64))
        if column is None:
            raise ValueError("the game is over")
        return column

    def __repr__(self) -> str:
        how = repr(self.level) if self.strength is None else f"strength={self.strength}"
        others = {"seed": self.seed, **self._board}.items()
        return f"Opponent({how}{''.join(f', {name}={value!r}' for name, value in others)})"

    def bot(self) -> Any:
        """The same opponent as a `pyspiel.Bot`."""
        import pyspiel

        choose = self.__call__

        class Bot(pyspiel.Bot):  # type: ignore[misc]
            def step(self, state: object) -> int:
                return choose(state)

            def restart_at(self, state: object) -> None:
                pass

        return Bot()

"""Playing in Kaggle's ConnectX, PettingZoo and OpenSpiel, and rating agents written for them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import islice
from types import SimpleNamespace
from typing import Any, Literal

from ._position import Position
from ._samples import random_positions
from ._solver import analyze, engine

Interface = Literal["position", "kaggle", "pettingzoo", "open_spiel"]


class Opponent:
    """The computer at level 1 to 5, or "perfect". The same seed gives the same moves.

    Call it with anything that makes a `Position`, and it returns a column. So it is an agent for
    Kaggle as it stands, and a policy for PettingZoo.

    >>> Opponent(3)("445566") in (2, 6)
    True
    """

    def __init__(self, level: int | str = "perfect", seed: int = 0) -> None:
        self.level, self.seed = level, seed
        # This refuses a level that does not exist now, and not in the middle of a game.
        self("121212")

    def __call__(self, observation: object, configuration: Mapping[str, Any] | None = None) -> int:
        if configuration is not None:
            observation = {"observation": observation, "configuration": configuration}
        column = engine().choose(Position(observation)._board, str(self.level), self.seed % 2**64)
        if column is None:
            raise ValueError("the game is over")
        return column

    def __repr__(self) -> str:
        return f"Opponent({self.level!r}, seed={self.seed})"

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


class Record(dict[str, Any]):
    """Kaggle's agents read both `observation["board"]` and `observation.board`."""

    def __getattr__(self, name: str) -> Any:
        return getattr(SimpleNamespace(**self), name)


def arguments(position: Position, interface: Interface) -> tuple[object, ...]:
    """What an agent of that interface is called with."""
    (columns, rows), board, mover = position.size, position.board, position.player
    if interface == "position":
        return (position,)
    if interface == "kaggle":
        cells = [cell for row in board for cell in row]
        observation = Record(
            board=cells, mark=mover, step=len(position.moves), remainingOverageTime=60
        )
        return observation, Record(
            rows=rows, columns=columns, inarow=position.connect, actTimeout=2, timeout=2
        )
    if interface == "pettingzoo":
        import numpy as np

        planes = np.equal.outer(board, [mover, 3 - mover]).astype(np.int8)
        mask = np.isin(range(columns), position.legal_moves).astype(np.int8)
        return ({"observation": planes, "action_mask": mask},)
    if interface == "open_spiel":
        import pyspiel

        settings = {"rows": rows, "columns": columns, "x_in_row": position.connect}
        state = pyspiel.load_game("connect_four", settings).new_initial_state()
        for column in position.moves:
            state.apply_action(column)
        return (state,)
    raise ValueError("an interface is position, kaggle, pettingzoo or open_spiel")


def accuracy(
    agent: Callable[..., int],
    count: int = 1000,
    seed: int = 0,
    *,
    interface: Interface = "position",
    discs: tuple[int, int] = (8, 30),
    size: tuple[int, int] = (7, 6),
    connect: int = 4,
) -> float:
    """The share of an agent's moves, from 0 to 1, that keep a win or a draw.

    It is asked about the first `count` of `random_positions` in which some move is a mistake.
    An illegal move is one too. The agent gets a `Position`, or what its `interface` gives it.

    >>> accuracy(Opponent("perfect"), 50)
    1.0
    >>> accuracy(lambda position: position.legal_moves[0], 50) < 0.5
    True
    """
    if count < 1:
        raise ValueError("it takes at least one position")
    positions = random_positions(seed, discs=discs, size=size, connect=connect)
    # On some boards no move matters, and the search for one that does has to end.
    right = []
    for position in islice(positions, 100 * count):
        outcomes = analyze(position, weak=True)
        different = {outcome for outcome in outcomes if outcome is not None}
        if len(different) > 1:
            good = [column for column, outcome in enumerate(outcomes) if outcome == max(different)]
            move = agent(*arguments(position, interface))
            if not hasattr(move, "__int__"):
                raise ValueError(f"the agent returned {move!r}, which is no column's number")
            right.append(move in good)
            if len(right) == count:
                return sum(right) / count
    raise ValueError(f"only {len(right)} positions were found in which a move can be a mistake")

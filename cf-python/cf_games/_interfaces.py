"""Asking agents for their moves, whichever interface they were written for."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Sequence
from math import isnan
from numbers import Real
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, get_args

from ._agents import Opponent
from ._batches import planes
from ._position import OPEN_SPIEL_RULES, Position, all_moves

Interface = Literal["position", "planes", "kaggle", "pettingzoo", "open_spiel"]
BATCH_SIZE = 256


class Player(NamedTuple):
    """An agent behind one interface."""

    answers: Callable[[Sequence[Position]], Any]
    """Whatever the agent returns for each position."""
    batch_size: int = 1
    """How many games it can play at once. An agent that may remember its last move has only one."""
    can_play: Callable[[Position], bool] = lambda _: True
    """OpenSpiel's bots may be made for one side."""

    def moves(self, positions: Sequence[Position]) -> list[int]:
        """The column for each position, which may be an illegal one."""
        if not all(map(self.can_play, positions)):
            raise ValueError("this bot plays only one side; give a pair with a bot for each side")
        columns: list[int] = []
        for start in range(0, len(positions), self.batch_size):
            batch = positions[start : start + self.batch_size]
            answers = as_lists(self.answers(batch))
            # A network that squeezes its output leaves out the axis of a batch of one.
            answers = [answers] if len(batch) == 1 else answers
            if not isinstance(answers, list | tuple) or len(answers) != len(batch):
                raise ValueError(
                    f"the agent returned {answers!r:.40}, and not {len(batch)} answers"
                )
            columns += map(column_in, answers, batch)
        return columns


def as_lists(answer: Any) -> Any:
    answer = answer.to_numpy() if hasattr(answer, "to_numpy") else answer
    return answer.tolist() if hasattr(answer, "tolist") else answer


def column_in(answer: Any, position: Position) -> int:
    """An answer is a column, or a value for each column, of which the best legal one counts."""
    import numpy as np

    values, width = np.ravel(np.array(answer, object)).tolist(), position.size[0]
    if len(values) == 1 and is_number(values[0]) and values[0] % 1 == 0:
        return int(values[0])
    if len(values) == width and all(is_number(values[column]) for column in position.legal_moves):
        return max(position.legal_moves, key=values.__getitem__)
    raise ValueError(f"the agent returned {values!r:.60}, and not a column or {width} numbers")


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isnan(value)


class Record(dict[str, Any]):
    """Kaggle's agents read both `observation["board"]` and `observation.board`."""

    def __getattr__(self, name: str) -> Any:
        return getattr(SimpleNamespace(**self), name)


def ask_kaggle(agent: Callable[..., Any], position: Position) -> Any:
    (columns, rows), cells = position.size, [cell for row in position.board for cell in row]
    step = position._board.disc_count()
    observation = Record(board=cells, mark=position.player, step=step, remainingOverageTime=60)
    configuration = Record(rows=rows, columns=columns, inarow=position.connect, episodeSteps=1000)
    configuration.update(actTimeout=2, agentTimeout=60, runTimeout=1200, timeout=2)
    try:
        inspect.signature(agent).bind(observation, configuration)
    except TypeError:
        return agent(observation)
    return agent(observation, configuration)


def pettingzoo_observation(position: Position) -> dict[str, object]:
    import numpy as np

    (columns, rows), mover = position.size, position.player
    observation: dict[str, object] = {
        "observation": np.equal.outer(position.board, [mover, 3 - mover]).astype(np.int8),
        "action_mask": np.isin(range(columns), position.legal_moves).astype(np.int8),
    }
    # PettingZoo has only the standard game, so its observations state no rules.
    rules = {"columns": columns, "rows": rows, "connect": position.connect}
    return observation if (columns, rows, position.connect) == (7, 6, 4) else observation | rules


def open_spiel_state(position: Position) -> Any:
    import pyspiel

    rules = dict(zip(OPEN_SPIEL_RULES, (*position.size, position.connect), strict=True))
    state = pyspiel.load_game("connect_four", rules).new_initial_state()
    for column in all_moves(position):
        state.apply_action(column)
    return state


def of_bot(bot: Any) -> Player:
    import pyspiel

    is_compiled = type(bot).__module__.endswith("pyspiel")
    own = [
        getattr(type(bot), name) is not getattr(pyspiel.Bot, name)
        for name in ("restart_at", "inform_action")
    ]

    def step(position: Position) -> Any:
        state = open_spiel_state(position)
        # A bot with neither of those two methods does not follow the game, and cannot be restarted.
        if is_compiled or any(own):
            bot.restart_at(state)
        return bot.step(state)

    def can_play(position: Position) -> bool:
        if hasattr(bot, "player_id"):
            side = bot.player_id() if callable(bot.player_id) else bot.player_id
            return bool(side == position.player - 1)
        # Asked to move for the other side, OpenSpiel's random bot would crash the process.
        if type(bot) is pyspiel.Bot and bot.provides_policy():
            state = open_spiel_state(position)
            bot.restart_at(state)
            return bool(bot.get_policy(state))
        return True

    return Player(lambda positions: [step(one) for one in positions], can_play=can_play)


def of_pair(players: Sequence[Player]) -> Player:
    def answers(positions: Sequence[Position]) -> list[int]:
        return [players[one.player - 1].moves([one])[0] for one in positions]

    if len(players) != 2:
        raise ValueError("a pair has an agent for the first player and one for the second")
    return Player(answers)


def player(agent: Any, interface: Interface, batch_size: int = 1) -> Player:
    """An `Opponent` and a bot of OpenSpiel need no `interface`. A pair has an agent for each side."""
    if interface not in get_args(Interface):
        raise ValueError(f"an interface is one of {', '.join(get_args(Interface))}")
    if batch_size < 1:
        raise ValueError("a batch has at least one position")
    if isinstance(agent, Opponent):
        return Player(lambda positions: [agent(one) for one in positions], sys.maxsize)
    if isinstance(agent, list | tuple):
        return of_pair([player(one, interface) for one in agent])
    if hasattr(agent, "step_with_policy"):
        return of_bot(agent)
    if not callable(agent):
        raise ValueError(f"{agent!r:.60} is no agent; give a function or an Opponent")  # noqa: TRY004
    if interface == "planes":
        return Player(lambda positions: agent(planes(positions).astype("float32")), batch_size)
    ask: Callable[[Position], Any] = {
        "position": agent,
        "kaggle": lambda position: ask_kaggle(agent, position),
        "pettingzoo": lambda position: agent(pettingzoo_observation(position)),
        "open_spiel": lambda position: agent(open_spiel_state(position)),
    }[interface]
    return Player(lambda positions: [as_lists(ask(one)) for one in positions])

"""Two agents play each other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._batches import unfinished
from ._interfaces import BATCH_SIZE, Interface, Player, player
from ._position import BoardOptions, Position
from ._solver import engine

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Game(NamedTuple):
    """One game of a match."""

    side: int
    """Which player the first agent was, 1 or 2."""
    position: Position
    """Where it ended. If that is not over, the player to move chose an illegal column and lost."""

    @property
    def winner(self) -> int | None:
        """1 or 2, or `None` for a draw."""
        return self.position.winner if self.position.is_over else 3 - self.position.player


@dataclass(frozen=True)
class Match:
    """What came of a match, for the first agent."""

    score: float
    """Its share of the points from 0 to 1, where a draw gives half a point."""
    low: float
    """This and `high` are the 95% interval of the score."""
    high: float
    wins: int
    draws: int
    losses: int
    illegal: tuple[int, int]
    """How many games each agent lost by an illegal move."""
    games: list[Game] = field(repr=False)


def played(players: Sequence[Player], games: Sequence[Game]) -> list[Game]:
    """Plays all of the games side by side, so that a network gets their positions in one batch."""
    games, going = list(games), set(range(len(games)))
    while going:
        for index, agent in enumerate(players):
            due = [
                at for at in sorted(going) if (games[at].position.player != games[at].side) == index
            ]
            for at, column in zip(
                due, agent.moves([games[at].position for at in due]), strict=True
            ):
                side, position = games[at]
                if is_legal := column in position.legal_moves:
                    games[at] = Game(side, position.play(column))
                if not is_legal or games[at].position.is_over:
                    going.remove(at)
    return games


def balanced(start: Position, count: int, seed: int) -> list[Position]:
    openings = engine().openings(start._board, count, seed % 2**64)
    if not openings:
        raise ValueError(
            "this board has no balanced openings of six moves; give your own openings="
        )
    return [start.play(*moves) for moves in openings]


def match(
    agent: Any,
    opponent: Any,
    games: int | None = None,
    seed: int = 0,
    *,
    openings: Iterable[object] | None = None,
    interface: Interface | tuple[Interface, Interface] = "position",
    batch_size: int = BATCH_SIZE,
    **board: Unpack[BoardOptions],
) -> Match:
    """Plays each opening twice, with the colours swapped, and gives the first agent's score.

    By default there are 100 games, from the openings of `connect4 tournament` for this `seed`: six
    random moves after which perfect play draws. With your own `openings` there are two for each.
    The agents are as for `rate`, and `interface` is for both, or a pair with one for each.

    >>> from cf_games import Opponent
    >>> result = match(Opponent(4, seed=1), Opponent(1, seed=2), 20)
    >>> result.wins + result.draws + result.losses, result.low > 0.5
    (20, True)
    """
    if games is not None and (games < 2 or games % 2):
        raise ValueError(
            "each opening is played with both colours, so the games are an even number"
        )
    first, second = (interface, interface) if isinstance(interface, str) else interface
    players = [player(agent, first, batch_size), player(opponent, second, batch_size)]
    if openings is None:
        starts = balanced(Position(**board), (games or 100) // 2, seed)
    else:
        starts = unfinished(openings, board)
        starts = starts if games is None else list(islice(cycle(starts), games // 2))
    planned = [Game(side, start) for start in starts for side in (1, 2)]
    step = min(one.batch_size for one in players)
    parts = (played(players, planned[at : at + step]) for at in range(0, len(planned), step))
    return scored([game for part in parts for game in part])


def scored(done: list[Game]) -> Match:
    wins = sum(game.winner == game.side for game in done)
    draws = sum(game.winner is None for game in done)
    losses = len(done) - wins - draws
    score = (wins + draws / 2) / len(done)
    low, high = _native.interval(
        [(game.side, game.winner, game.position.move_string) for game in done]
    )
    forfeits = [game.winner == game.side for game in done if not game.position.is_over]
    illegal = (forfeits.count(False), forfeits.count(True))
    # The ratings behind the interval stay finite, so it would never quite reach a score of 0 or 1.
    return Match(score, min(low, score), max(high, score), wins, draws, losses, illegal, done)

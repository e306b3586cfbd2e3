"""How often an agent's moves are right."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from ._batches import NO_MOVE, analyze_many, unfinished
from ._interfaces import BATCH_SIZE, Interface, Player, player
from ._position import BoardOptions, Position
from ._samples import random_positions, without_mirror_images
from ._solver import analyze, engine

if TYPE_CHECKING:
    from typing_extensions import Unpack

PHASES = ("opening", "middle", "end")
# Our own positions come from play that is sensible, but varied.
STRENGTH = 0.5


class Rating(NamedTuple):
    """An agent's moves in one phase of the game. Each share is 0 to 1, and has its 95% interval."""

    phase: str
    """By the third of the cells that is being filled: opening, middle or end. Or else all."""
    positions: int
    kept: float
    """The share of moves that keep the result. In a lost position every legal move does."""
    kept_low: float
    kept_high: float
    best: float
    """The share of moves that keep the exact score, and so win fastest or lose slowest."""
    best_low: float
    best_high: float
    illegal: int
    """How many moves were illegal. They count as neither kept nor best."""


class Judged(NamedTuple):
    phase: str
    is_legal: bool
    is_kept: bool
    is_best: bool


def judged(agent: Player, positions: Sequence[Position], weak: bool) -> Iterator[Judged]:
    # The agent goes first, so that a fault in it shows before the long wait for the scores.
    moves, labels = agent.moves(positions), analyze_many(positions, weak=weak).tolist()
    for position, move, scores in zip(positions, moves, labels, strict=True):
        phase = PHASES[3 * position._board.disc_count() // (position.size[0] * position.size[1])]
        score, best = scores[move] if 0 <= move < len(scores) else NO_MOVE, max(scores)
        is_legal, is_same_result = score != NO_MOVE, score * best > 0 or score == best
        yield Judged(phase, is_legal, is_legal and is_same_result, score == best)


def share(hits: int, count: int) -> tuple[float, float, float]:
    """The share with Wilson's 95% interval."""
    weight = 1.96**2
    margin = sqrt(weight * (hits * (count - hits) / count + weight / 4))
    low, high = ((hits + weight / 2 + error) / (count + weight) for error in (-margin, margin))
    return hits / count, low if hits > 0 else 0.0, high if hits < count else 1.0


def critical(drawn: Iterator[Position], count: int, agent: Player) -> list[Position]:
    """The first `count` positions in which some move gives away a win or a draw."""
    if count < 1:
        raise ValueError("it takes at least one position")
    # On some boards no move matters, and the search for one that does has to end.
    tried = filter(agent.can_play, islice(drawn, 100 * count))
    found = list(
        islice((one for one in tried if len({*analyze(one, weak=True)} - {None}) > 1), count)
    )
    if len(found) < count:
        raise ValueError(f"only {len(found)} positions were found in which a move can be a mistake")
    return found


def varied(start: Position, seed: int) -> Iterator[Position]:
    """Positions from all phases that games on this board reach."""
    (columns, rows), connect = start.size, start.connect
    most = columns * rows * 9 // 10
    while None in engine().games(start._board, (most, most), 0, range(32)):
        most -= 1
    # Without the book, sensible play would have to search at every move of the opening.
    strength = STRENGTH if start == Position() else 0
    drawn = random_positions(
        seed, discs=(0, most), strength=strength, size=start.size, connect=connect
    )
    return without_mirror_images(drawn)


def rate(
    agent: Any,
    positions: int | Iterable[object] = 1000,
    seed: int = 0,
    *,
    interface: Interface = "position",
    batch_size: int = BATCH_SIZE,
    **board: Unpack[BoardOptions],
) -> list[Rating]:
    """A row for each phase of the game and a last one for all, which `pandas.DataFrame` takes.

    `positions` is any batch that `solve_many` takes, or `Samples`, and each of them counts. A number
    asks for so many of ours, in each of which some move gives the result away.

    The agent gets a `Position`, or what its `interface` gives it. With "planes" it gets up to
    `batch_size` positions at once, as from `planes` but in float32. For each position it returns a
    column, or a value for each column, of which the highest legal one counts.

    >>> rows = rate(lambda position: 2, ["445566", "4455", "44"])
    >>> [(row.phase, row.positions, round(row.kept, 2)) for row in rows]
    [('opening', 3, 0.67), ('all', 3, 0.67)]
    """
    asked = player(agent, interface, batch_size)
    if isinstance(positions, Integral):
        chosen = critical(varied(Position(**board), seed), int(positions), asked)
    else:
        chosen = unfinished(cast(Iterable[object], positions), board)
    moves, rows = list(judged(asked, chosen, weak=False)), []
    for phase in (*PHASES, "all"):
        if own := [move for move in moves if phase in (move.phase, "all")]:
            kept = share(sum(move.is_kept for move in own), len(own))
            best = share(sum(move.is_best for move in own), len(own))
            rows.append(
                Rating(phase, len(own), *kept, *best, sum(not move.is_legal for move in own))
            )
    return rows


def accuracy(
    agent: Any,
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
    An illegal move is one too. The agent and its `interface` are as for `rate`, which tells more.

    >>> accuracy(lambda position: position.legal_moves[0], 50) < 0.5
    True
    """
    asked = player(agent, interface, BATCH_SIZE)
    positions = critical(
        random_positions(seed, discs=discs, size=size, connect=connect), count, asked
    )
    return sum(move.is_kept for move in judged(asked, positions, weak=True)) / count

"""Seeded positions, for training and testing."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ._batches import Progress, analyze_many, planes
from ._position import Position
from ._solver import engine

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# So many positions in a row that were seen before mean that hardly any is left.
PATIENCE = 10_000
# So many games are played at a time, so that all cores have work.
GAMES = 64


class Samples(NamedTuple):
    """N positions with their exact labels, which are for the player to move."""

    positions: list[Position]
    boards: NDArray[np.int8]
    """N x rows x columns, as `Position.board`."""
    scores: NDArray[np.int8]
    columns: NDArray[np.int8]
    """N x columns, as from `analyze_many`."""

    @property
    def planes(self) -> NDArray[np.int8]:
        """N x 2 x rows x columns, as from the function `planes`."""
        return planes(self.positions)


def random_positions(
    seed: int = 0,
    *,
    discs: tuple[int, int] = (8, 30),
    strength: float = 0,
    size: tuple[int, int] = (7, 6),
    connect: int = 4,
) -> Iterator[Position]:
    """Different positions from random games, in which the mover cannot win at once.

    `discs` are the fewest and the most. With a `strength` up to 1, both players prefer good moves as
    an `Opponent` of that strength does. It ends only when it finds no new position.

    >>> len(list(random_positions(discs=(2, 2))))
    49
    """
    if isinstance(discs, int) or not 0 <= discs[0] <= discs[1]:
        raise ValueError("discs are the fewest and the most, such as (8, 30)")
    start, rng, repeats = Position(size=size, connect=connect), random.Random(seed), 0
    (fewest, most), seen = discs, set[Position]()
    while repeats < PATIENCE:
        seeds = [rng.getrandbits(64) for _ in range(GAMES)]
        for moves in engine().games(start._board, (fewest, most), strength, seeds):
            if moves is None:
                raise ValueError(
                    f"random games on this board do not reach {fewest} to {most} discs"
                )
            position, repeats = start.play(*moves), repeats + 1
            if position not in seen:
                seen.add(position)
                repeats = 0
                yield position


def without_mirror_images(positions: Iterable[Position]) -> Iterator[Position]:
    images = set()
    for position in positions:
        if position._board not in images:
            images.add(position._board.mirrored())
            yield position


def samples(
    count: int,
    seed: int = 0,
    *,
    discs: tuple[int, int] = (8, 30),
    strength: float = 0,
    size: tuple[int, int] = (7, 6),
    connect: int = 4,
    progress: Progress = None,
) -> Samples:
    """`count` of `random_positions`, none the mirror image of another, labelled by the solver.

    >>> data = samples(100, seed=1, discs=(20, 30), strength=0.8)
    >>> data.boards.shape, data.planes.shape, data.scores.shape, data.columns.shape
    ((100, 6, 7), (100, 2, 6, 7), (100,), (100, 7))
    """
    import numpy as np

    drawn = random_positions(seed, discs=discs, strength=strength, size=size, connect=connect)
    positions = list(islice(without_mirror_images(drawn), count))
    if len(positions) < count:
        raise ValueError(f"only {len(positions)} different positions were found; allow more discs")
    columns = analyze_many(positions, progress=progress, size=size, connect=connect)
    boards = np.array([position.board for position in positions], np.int8)
    return Samples(positions, boards.reshape(count, size[1], size[0]), columns.max(axis=1), columns)

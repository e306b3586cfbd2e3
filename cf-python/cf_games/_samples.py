"""Seeded positions, for training and testing."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ._position import Position, reader
from ._solver import analyze_many

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# So many positions in a row that were seen before mean that hardly any is left.
PATIENCE = 10_000


class Samples(NamedTuple):
    """N positions with their exact labels, which are for the player to move."""

    positions: list[Position]
    boards: NDArray[np.int8]
    """N x rows x columns, as `Position.board`."""
    scores: NDArray[np.int8]
    columns: NDArray[np.int8]
    """N x columns, as from `analyze_many`."""


def random_positions(
    seed: int = 0,
    *,
    discs: tuple[int, int] = (8, 30),
    size: tuple[int, int] = (7, 6),
    connect: int = 4,
) -> Iterator[Position]:
    """Different positions from random games, in which the mover cannot win at once.

    `discs` are the fewest and the most. It ends only when it finds no new position.

    >>> len(list(random_positions(discs=(2, 2))))
    49
    """
    if isinstance(discs, int) or not 0 <= discs[0] <= discs[1]:
        raise ValueError("discs are the fewest and the most, such as (8, 30)")
    source, start = reader(size, connect), Position(size=size, connect=connect)
    rng, repeats = random.Random(seed), 0
    seen: set[Position] = set()
    while repeats < PATIENCE:
        position = start.play(*source.random_moves(*discs, rng.getrandbits(64)))
        repeats += 1
        if position not in seen:
            seen.add(position)
            repeats = 0
            yield position


def samples(
    count: int,
    seed: int = 0,
    *,
    discs: tuple[int, int] = (8, 30),
    size: tuple[int, int] = (7, 6),
    connect: int = 4,
    progress: Callable[[int], object] | None = None,
) -> Samples:
    """The first `count` of `random_positions`, labelled by the solver.

    >>> data = samples(100, seed=1, discs=(20, 30))
    >>> data.boards.shape, data.scores.shape, data.columns.shape
    ((100, 6, 7), (100,), (100, 7))
    """
    import numpy as np

    positions = list(islice(random_positions(seed, discs=discs, size=size, connect=connect), count))
    if len(positions) < count:
        raise ValueError(f"only {len(positions)} different positions were found; allow more discs")
    columns = analyze_many(positions, progress=progress, size=size, connect=connect)
    boards = np.array([position.board for position in positions], np.int8)
    return Samples(positions, boards.reshape(count, size[1], size[0]), columns.max(axis=1), columns)

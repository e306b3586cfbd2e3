"""Connect Four and Nim, solved exactly.

A string of moves counts columns from 1. Integers, given or returned, count from 0. A score is for
the player to move: 0 is a draw, and a faster win scores more.

>>> solve("4453"), solve([3, 3, 4, 2])
(-2, -2)
>>> best_move("445566")
2
"""

from ._agents import Opponent, accuracy
from ._nim import Nim, NimMove
from ._position import Position
from ._review import Review, Verdict, review
from ._samples import Samples, random_positions, samples
from ._solver import NO_MOVE, analyze, analyze_many, best_line, best_move, bounds, solve, solve_many

__all__ = [
    "NO_MOVE",
    "Nim",
    "NimMove",
    "Opponent",
    "Position",
    "Review",
    "Samples",
    "Verdict",
    "accuracy",
    "analyze",
    "analyze_many",
    "best_line",
    "best_move",
    "bounds",
    "random_positions",
    "review",
    "samples",
    "solve",
    "solve_many",
]

"""Connect Four and Nim, solved exactly.

A string of moves counts columns from 1. Integers, given or returned, count from 0. A score is for
the player to move: 0 is a draw, and a faster win scores more.

>>> solve("4453"), solve([3, 3, 4, 2])
(-2, -2)
>>> best_move("445566")
2
"""

from ._agents import Opponent
from ._batches import NO_MOVE, analyze_many, planes, solve_many
from ._match import Match, match
from ._nim import Nim, NimMove
from ._position import Position
from ._rating import Rating, accuracy, rate
from ._reason import Reason, explain
from ._review import Review, Verdict, review
from ._samples import Samples, random_positions, samples
from ._solver import analyze, best_line, best_move, bounds, solve

__all__ = [
    "NO_MOVE",
    "Match",
    "Nim",
    "NimMove",
    "Opponent",
    "Position",
    "Rating",
    "Reason",
    "Review",
    "Samples",
    "Verdict",
    "accuracy",
    "analyze",
    "analyze_many",
    "best_line",
    "best_move",
    "bounds",
    "explain",
    "match",
    "planes",
    "random_positions",
    "rate",
    "review",
    "samples",
    "solve",
    "solve_many",
]

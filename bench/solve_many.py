"""Times `solve_many` beside `connect4 solve` and BitBully (`pip install bitbully`).

Usage: python bench/solve_many.py [COUNT]
"""

import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice

import cf_games


def by_program(lines: list[str]) -> list[int]:
    printed = subprocess.check_output(["connect4", "solve"], input="\n".join(lines), text=True)
    return [int(score) for score in printed.split()[1::2]]


def by_bitbully(lines: list[str]) -> list[int]:
    import bitbully

    solver = bitbully.BitBully()
    return [solver.mtdf(bitbully.Board([int(digit) - 1 for digit in line])) for line in lines]


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    positions = islice(cf_games.random_positions(discs=(28, 36)), count)
    lines = [position.move_string for position in positions]
    solvers: dict[str, Callable[[list[str]], list[int]]] = {
        "solve_many": lambda lines: cf_games.solve_many(lines).tolist(),
        "connect4 solve": by_program,
        "BitBully": by_bitbully,
    }
    answers = []
    for name, solve in solvers.items():
        start = time.perf_counter()
        answers.append(solve(lines))
        print(f"{name}: {time.perf_counter() - start:.2f} s")
        if answers[-1] != answers[0]:
            sys.exit("its scores differ")


if __name__ == "__main__":
    main()

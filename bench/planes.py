"""Times `solve_many` on boards as planes beside the same positions as strings of moves.

Usage: python bench/planes.py [COUNT]

Each run has a process of its own, so that it starts with an empty table. It needs Linux.
"""

import multiprocessing
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import cf_games
import numpy as np

RUNS = 5


def run(file: Path) -> tuple[float, int, bytes]:
    """The seconds, the process's peak memory in MB, and the scores."""
    batch = np.load(file) if file.suffix == ".npy" else file.read_text().split()
    cf_games.solve("44")
    start = time.perf_counter()
    scores = cf_games.solve_many(batch)
    seconds = time.perf_counter() - start
    kilobytes = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return seconds, int(kilobytes) * 1024 // 10**6, scores.tobytes()


def write(folder: Path, count: int) -> list[Path]:
    lines = [one.move_string for one in islice(cf_games.random_positions(discs=(28, 36)), count)]
    (folder / "strings.txt").write_text("\n".join(lines))
    two = cf_games.planes(lines)
    three = np.concatenate([two, 1 - two.max(axis=1, keepdims=True)], axis=1)[:, :, ::-1]
    arrays = {
        "2x6x7": two,
        "6x7x2": np.moveaxis(two, 1, 3),
        "3x6x7": three,
        "2x6x7 float32": two.astype(np.float32),
    }
    for name, array in arrays.items():
        np.save(folder / name, np.ascontiguousarray(array))
    return [folder / "strings.txt", *(folder / f"{name}.npy" for name in arrays)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = write(Path(folder), int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            rounds = [[pool.apply(run, (file,)) for file in files] for _ in range(RUNS)]
        if len({scores for runs in rounds for _, _, scores in runs}) > 1:
            sys.exit("the scores differ")
        for index, file in enumerate(files):
            seconds = median(runs[index][0] for runs in rounds)
            ratio = median(runs[index][0] / runs[0][0] for runs in rounds)
            peak, size = max(runs[index][1] for runs in rounds), file.stat().st_size // 10**6
            print(
                f"{file.stem}: {seconds:.2f} s, ratio {ratio:.2f}, peak {peak} MB, input {size} MB"
            )


if __name__ == "__main__":
    main()

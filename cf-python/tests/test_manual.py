"""Runs the two recipes of docs/python.md as a reader would, each as a script."""

import re
import subprocess
import sys
from pathlib import Path

import cf_games
import pandas as pd
import pytest

MANUAL = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")


def run_example(heading, folder):
    code = re.search(rf"## {heading}\n.*?```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    (folder / "example.py").write_text(code)
    return subprocess.check_output([sys.executable, "example.py"], cwd=folder, text=True)


def test_the_trained_model_beats_random_play(tmp_path):
    pytest.importorskip("sklearn")
    printed = run_example("From labels to a rated model", tmp_path)
    assert re.search(r"\ball\b", printed)
    assert float(re.search(r"low=([\d.]+)", printed)[1]) > 0.5


def test_dask_labels_every_row(tmp_path):
    pytest.importorskip("dask.distributed")
    games = [one.move_string for one in cf_games.samples(300, discs=(20, 34)).positions]
    parts = {"a.csv": games[:100], "b.csv": ["48", *games[100:]]}
    (tmp_path / "positions").mkdir()
    for name, moves in parts.items():
        pd.DataFrame({"moves": moves}).to_csv(tmp_path / "positions" / name, index=False)
    run_example("Labelling on many machines", tmp_path)
    labels = pd.concat(
        pd.read_csv(tmp_path / "labels" / name, dtype={"moves": str}) for name in parts
    )
    assert labels.moves[labels.score.isna()].tolist() == ["48"]
    assert labels.score.dropna().tolist() == cf_games.solve_many(games).tolist()

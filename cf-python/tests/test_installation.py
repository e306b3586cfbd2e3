import shutil
import subprocess
import sys
from pathlib import Path

import cf_games
import pytest

HOME = Path(cf_games.__file__).parent


def run(*words, folder=None):
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)


def test_the_starter_project_builds_with_the_wheels_library(tmp_path):
    project = tmp_path / "my game"
    assert run("connect4", "init", project).stderr == ""
    made = run("make", folder=project)
    assert made.returncode == 0, made.stderr
    assert list(project.glob("playHumanVsAI*")) != [project / "playHumanVsAI.c"]


@pytest.mark.skipif(sys.platform == "win32", reason="the checker needs WSL")
def test_the_checker_passes_a_right_solution():
    checked = run(
        "connect4", "check", Path(__file__).parents[2] / "cf-course/tests/solutions/columns.c"
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_programs_keep_their_exit_status():
    assert run("nim-game", "solve", "4").stdout.startswith("loss\n")
    assert run("nim-game", "--nonsense").returncode == 2


def test_the_folder_has_the_headers_and_two_books():
    folder = Path(run(sys.executable, "-m", "cf_games").stdout.strip())
    assert (folder / "include/course/CF.h").is_file() and (folder / "include/nim.h").is_file()
    book = (Path(__file__).parents[2] / "cf-core/data/opening.book").read_bytes()
    assert sum(file.read_bytes().count(book) for file in HOME.rglob("*") if file.is_file()) == 2


def test_a_copy_whose_programs_may_not_run_still_solves(tmp_path):
    shutil.copytree(HOME, tmp_path / "cf_games", copy_function=shutil.copyfile)
    code = "import cf_games; print(cf_games.__file__, cf_games.solve('55466554422442623'))"
    solved = run(sys.executable, "-c", code, folder=tmp_path)
    assert solved.stdout == f"{tmp_path / 'cf_games' / '__init__.py'} 0\n", solved.stderr

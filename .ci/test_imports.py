"""The check of imports finds each way to close a circle, and nothing else."""

import pytest
from imports import find_circle


def circle(crate, board):
    """In this crate the search uses the board, whose file has the given code."""
    files = {
        "lib.rs": "mod board; pub mod solver; pub use board::Board; pub use solver::Search as S;",
        "board.rs": f"pub struct Board; {board}",
        "solver/mod.rs": "mod search; mod table; pub use self::search::Search; pub use table::*;",
        "solver/search.rs": "use crate::Board; pub struct Search;",
        "solver/table.rs": "use super::Search; pub struct Table;",
    }
    (crate / "src/solver").mkdir(parents=True)
    for name, code in files.items():
        (crate / "src" / name).write_text(code)
    return {file.stem for file in find_circle(crate)}


@pytest.mark.parametrize(
    "code",
    [
        "use crate::solver::search::Search;",
        "use super::solver::Search;",
        "use crate::S;",
        "use crate::{Board as B, solver::{self, search::{Search}}};",
        "fn f() { crate::solver::Search::new(); }",
        "use crate::solver::Table;",
        "#[cfg(test)] mod tests { fn f() { '{'; } } use crate::S;",
    ],
)
def test_a_circle_is_found(tmp_path, code):
    assert circle(tmp_path, code) >= {"board", "search"}


@pytest.mark.parametrize(
    "code",
    [
        "",
        "/// See [`crate::S`].",
        'const TEXT: &str = "crate::S";',
        "#[cfg(test)] mod tests { fn f() {} use crate::S; }",
        "#[cfg(test)] mod tests;",
    ],
)
def test_comments_and_tests_make_no_circle(tmp_path, code):
    assert not circle(tmp_path, code)

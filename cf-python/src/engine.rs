//! The solver's answers about one position.

use std::num::NonZeroUsize;
use std::time::Duration;

use cf_core::play::{Level, Review};
use cf_core::{Book, Bounds, Column, Game, Query, Score, SolveError, Solver};
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::board::{Board, indices};
use crate::error::bad_value;
use crate::many::Many;
use crate::reader::Reader;
use crate::waiting;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Engine {
    solver: Solver,
    cores: NonZeroUsize,
}

/// The fields of `Verdict` in `_review.py`.
type Verdict = (u8, usize, Option<i32>, Option<i32>, Option<usize>, bool);

pub fn refusal(error: SolveError) -> PyErr {
    if error == SolveError::NoMemory {
        PyMemoryError::new_err(error.to_string())
    } else {
        bad_value(error)
    }
}

fn weak_if(weak: bool, query: Query<'_>) -> Query<'_> {
    if weak { query.weak() } else { query }
}

fn exact(bounds: Bounds) -> Option<i32> {
    bounds.exact().map(Score::get)
}

impl Engine {
    fn ask<R: Send>(
        &self,
        py: Python,
        question: impl FnOnce(Query) -> Result<R, SolveError> + Send,
    ) -> PyResult<R> {
        let query = self.solver.query().threads(self.cores);
        waiting::detached(py, |_| Ok(()), |stop| question(query.stop_when(stop)))?.map_err(refusal)
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (book))]
    fn new(book: Option<&[u8]>) -> PyResult<Self> {
        let book = book
            .map(Book::read)
            .transpose()
            .map_err(|error| PyOSError::new_err(format!("{error}; install cf-games again")))?;
        let solver = Solver::up_to(Solver::DEFAULT_MEGABYTES)
            .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Self { solver: solver.with_book(book), cores })
    }

    fn bounds(&self, py: Python, board: Board, seconds: f64) -> PyResult<(i32, i32)> {
        let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        let bounds = self.ask(py, |query| query.time_limit(time).bounds(&board.0))?;
        Ok((bounds.lower().get(), bounds.upper().get()))
    }

    fn score(&self, py: Python, board: Board, weak: bool) -> PyResult<i32> {
        self.ask(py, |query| weak_if(weak, query).score(&board.0).map(Score::get))
    }

    fn best_move(&self, py: Python, board: Board) -> PyResult<Option<usize>> {
        self.ask(py, |query| Ok(query.best_move(&board.0)?.map(Column::index)))
    }

    fn best_line(&self, py: Python, board: Board) -> PyResult<Vec<usize>> {
        self.ask(py, |query| query.best_line(&board.0).map(indices))
    }

    fn choose(&self, py: Python, board: Board, level: &str, seed: u64) -> PyResult<Option<usize>> {
        let level: Level = level.parse().map_err(bad_value)?;
        self.ask(py, |query| {
            Ok(level.choose(&board.0, query, seed)?.map(|chosen| chosen.column.index()))
        })
    }

    /// The verdicts, and each player's accuracy in percent.
    fn review(
        &self,
        py: Python,
        start: Board,
        moves: Vec<i64>,
    ) -> PyResult<(Vec<Verdict>, [Option<f64>; 2])> {
        if start.0.disc_count() > 0 {
            return Err(bad_value(
                "a review needs the moves in their order; for a board, use analyze",
            ));
        }
        let columns: Vec<_> =
            moves.into_iter().map(|index| start.column(index)).collect::<PyResult<_>>()?;
        let game = Game::from_moves(start.0.size(), columns).map_err(bad_value)?;
        let review = self.ask(py, |query| Review::of(&game, query, || ()))?;
        let verdicts = review.verdicts.iter().map(|one| {
            let better = one.better.map(Column::index);
            (
                one.player().number(),
                one.column.index(),
                exact(one.before),
                exact(one.after),
                better,
                one.is_estimate,
            )
        });
        Ok((verdicts.collect(), review.accuracy().map(cf_core::play::Accuracy::percent)))
    }

    fn columns(&self, py: Python, board: Board, weak: bool) -> PyResult<Vec<Option<i32>>> {
        let scores = self.ask(py, |query| weak_if(weak, query).column_scores(&board.0))?;
        Ok(scores.iter().map(|score| score.map(Score::get)).collect())
    }

    /// A byte for each answer, and how many of them belong to one position.
    #[allow(clippy::too_many_arguments, reason = "only _solver.py calls it")]
    fn many<'py>(
        &self,
        reader: &Reader,
        positions: &Bound<'py, PyAny>,
        all_columns: bool,
        weak: bool,
        threads: Option<NonZeroUsize>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<(Bound<'py, PyByteArray>, usize)> {
        let query = weak_if(weak, self.solver.query().threads(threads.unwrap_or(self.cores)));
        let (bytes, width) = Many { query, reader, all_columns, progress }.run(positions)?;
        Ok((PyByteArray::new(positions.py(), &bytes), width))
    }
}

//! The solver's answers.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use cf_core::play::{Explanation, Level, Opening, Pairing, Rating, Review, Strength};
use cf_core::{
    Batch, Book, Bounds, ByColumn, Column, Game, Player, Query, Score, SolveError, Solver,
};
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::board::{Board, indices, moves_of};
use crate::error::{bad_value, unsolved};
use crate::many::{self, Settings};
use crate::reader::start_and_moves;
use crate::reason::Fields;
use crate::rows::Rows;
use crate::waiting;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Engine {
    solver: Solver,
    cores: NonZeroUsize,
}

/// The fields of `Verdict` in `_review.py`.
type Verdict = (u8, usize, Option<i32>, Option<i32>, Option<usize>, bool);

fn weak_if(weak: bool, query: Query<'_>) -> Query<'_> {
    if weak { query.weak() } else { query }
}

fn exact(bounds: Bounds) -> Option<i32> {
    bounds.exact().map(Score::get)
}

fn strength_of(number: f64) -> PyResult<Strength> {
    Strength::new(number)
        .ok_or_else(|| bad_value("a strength is 0 for random play to 1 for perfect play"))
}

/// The good positions' rows, the shape of a row, and a byte for each position that is 1 if it is bad.
type Table<'py> = (Bound<'py, PyByteArray>, [usize; 2], Bound<'py, PyByteArray>);

fn table<'py>(py: Python<'py>, rows: &Rows, usual: [usize; 2], mask: &[u8]) -> Table<'py> {
    (PyByteArray::new(py, &rows.bytes), rows.shape.unwrap_or(usual), PyByteArray::new(py, mask))
}

/// The 95% interval for an agent's share of the points. Each game is the player that the agent was,
/// the winner, and the moves.
#[pyfunction]
pub fn interval(games: Vec<(u8, Option<u8>, String)>) -> [f64; 2] {
    let pairing = |(side, winner, game): (u8, Option<u8>, String)| Pairing {
        entrants: if side == 1 { [0, 1] } else { [1, 0] },
        winner: [Player::One, Player::Two].into_iter().find(|one| Some(one.number()) == winner),
        game,
    };
    let ratings = Rating::of_all(2, &games.into_iter().map(pairing).collect::<Vec<_>>());
    ratings[0].share_against(ratings[1])
}

impl Engine {
    fn ask<R: Send>(
        &self,
        py: Python,
        question: impl FnOnce(Query) -> Result<R, SolveError> + Send,
    ) -> PyResult<R> {
        let query = self.solver.query().threads(self.cores);
        waiting::detached(py, |_| Ok(()), |stop| question(query.stop_when(stop)))?.map_err(unsolved)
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

    fn explain(&self, py: Python, board: Board) -> PyResult<Option<Fields>> {
        self.ask(py, |query| Ok(Explanation::of(&board.0, query)?.map(Fields::from)))
    }

    fn choose(&self, py: Python, board: Board, level: &str, seed: u64) -> PyResult<Option<usize>> {
        let level: Level = level.parse().map_err(bad_value)?;
        self.ask(py, |query| {
            Ok(level.choose(&board.0, query, seed)?.map(|chosen| chosen.column.index()))
        })
    }

    fn choose_by_strength(
        &self,
        py: Python,
        board: Board,
        strength: f64,
        seed: u64,
    ) -> PyResult<Option<usize>> {
        let strength = strength_of(strength)?;
        self.ask(py, |query| Ok(strength.choose(&board.0, query, seed)?.map(Column::index)))
    }

    /// For each seed an unfinished game on the board of `start`, unless no game gets so far.
    fn games(
        &self,
        py: Python,
        start: Board,
        discs: (usize, usize),
        strength: f64,
        seeds: Vec<u64>,
    ) -> PyResult<Vec<Option<Vec<usize>>>> {
        let (strength, batch) =
            (strength_of(strength)?, seeds.into_iter().collect::<Batch<_, _>>());
        self.ask(py, |query| {
            let mut games = Vec::new();
            batch.run(
                query,
                |&seed, query| {
                    Ok(strength
                        .game(start.0.size(), discs.0..=discs.1, query, seed)?
                        .as_ref()
                        .map(moves_of))
                },
                |answers| {
                    games.extend(answers.map(|(_, game)| game.clone()));
                    ControlFlow::<()>::Continue(())
                },
            );
            games.into_iter().collect()
        })
    }

    fn openings(
        &self,
        py: Python,
        start: Board,
        count: usize,
        seed: u64,
    ) -> PyResult<Vec<Vec<usize>>> {
        let openings = self.ask(py, |query| Opening::list(start.0.size(), count, query, seed))?;
        Ok(openings.iter().map(|opening| moves_of(&opening.game)).collect())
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

    fn scores<'py>(
        &self,
        settings: Settings,
        portions: &Bound<'py, PyAny>,
        all_columns: bool,
        weak: bool,
        threads: Option<NonZeroUsize>,
    ) -> PyResult<Table<'py>> {
        let query = weak_if(weak, self.solver.query().threads(threads.unwrap_or(self.cores)));
        let mut rows = Rows::default();
        let mask = many::run(
            &settings,
            portions,
            query,
            |setup, query| match setup.position() {
                position if all_columns => query.column_scores(position),
                position => query.score(position).map(|score| ByColumn::from_iter([Some(score)])),
            },
            |scores| rows.push_scores(scores),
        )?;
        let width = if all_columns { settings.reader.get().settings.size.width() } else { 1 };
        Ok(table(portions.py(), &rows, [1, width], &mask))
    }

    fn planes<'py>(
        &self,
        settings: Settings,
        portions: &Bound<'py, PyAny>,
    ) -> PyResult<Table<'py>> {
        let (query, mut rows) = (self.solver.query().threads(self.cores), Rows::default());
        let mask = many::run(
            &settings,
            portions,
            query,
            |setup, _| Ok(*setup.position()),
            |one| rows.push_planes(one),
        )?;
        let size = settings.reader.get().settings.size;
        Ok(table(portions.py(), &rows, [size.height(), size.width()], &mask))
    }

    fn read(
        &self,
        settings: Settings,
        portions: &Bound<PyAny>,
    ) -> PyResult<Vec<(Board, Vec<usize>)>> {
        let mut all = Vec::new();
        let keep = |one: &(Board, Vec<usize>)| {
            all.push(one.clone());
            Ok(())
        };
        many::run(
            &settings,
            portions,
            self.solver.query(),
            |setup, _| Ok(start_and_moves(setup)),
            keep,
        )?;
        Ok(all)
    }
}

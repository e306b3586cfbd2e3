//! Nim under one set of rules.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use nim_core::any::{Game, Move, Rules};
use nim_core::{Amounts, Computer, Ending, Error, Level, Outcome};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::bad_value;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Nim {
    rules: Rules,
    game: Mutex<Game>,
}

/// The heap, what is taken, and what is split off.
type Numbers = (usize, u64, u64);

fn numbers(Move { heap, take, split }: Move) -> Numbers {
    (heap, take, split)
}

fn refusal(error: Error) -> PyErr {
    if error == Error::OutOfMemory {
        PyMemoryError::new_err(error.to_string())
    } else {
        bad_value(error)
    }
}

impl Nim {
    fn ask<R: Send>(
        &self,
        py: Python,
        question: impl FnOnce(&mut Game) -> Result<R, Error> + Send,
    ) -> PyResult<R> {
        let raised = Arc::new(Mutex::new(None));
        let heard = Arc::clone(&raised);
        #[allow(
            clippy::redundant_closure_for_method_calls,
            reason = "the method is not general in its lifetime"
        )]
        let listen = move |_| match (Python::attach(|py| py.check_signals()), heard.lock()) {
            (Err(error), Ok(mut heard)) => {
                *heard = Some(error);
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        };
        let answer = py.detach(|| {
            let mut game = self.game.lock().unwrap_or_else(PoisonError::into_inner);
            game.watch(listen);
            question(&mut game)
        });
        answer.map_err(|error| {
            raised
                .lock()
                .ok()
                .and_then(|mut raised| raised.take())
                .unwrap_or_else(|| refusal(error))
        })
    }
}

#[pymethods]
impl Nim {
    /// Without `most`, `amounts` and the `name` of a game, a move takes any amount.
    #[new]
    fn new(
        most: Option<u64>,
        amounts: Option<Vec<u64>>,
        name: Option<&str>,
        misere: bool,
    ) -> PyResult<Self> {
        let ending = if misere { Ending::Misere } else { Ending::Normal };
        let amounts = most.map(Amounts::up_to).or(amounts.as_deref().map(Amounts::set));
        let rules = match name {
            Some(name) => name.parse().and_then(|game| Rules::splitting(game, ending)),
            None => amounts
                .unwrap_or(Ok(Amounts::ANY))
                .map(|amounts| Rules::Taking(nim_core::Rules { amounts, ending })),
        };
        let rules = rules.map_err(refusal)?;
        Ok(Self { game: Game::new(rules.clone()).into(), rules })
    }

    fn __str__(&self) -> String {
        self.rules.to_string()
    }

    fn is_over(&self, heaps: Vec<u64>) -> bool {
        self.rules.is_over(&heaps)
    }

    fn play(&self, heaps: Vec<u64>, heap: usize, take: u64, split: u64) -> PyResult<Vec<u64>> {
        self.rules.after(&heaps, Move { heap, take, split }).map_err(refusal)
    }

    fn wins(&self, py: Python, heaps: Vec<u64>) -> PyResult<bool> {
        self.ask(py, |game| Ok(game.outcome(&heaps)? == Outcome::Win))
    }

    fn winning_moves(&self, py: Python, heaps: Vec<u64>) -> PyResult<Vec<Numbers>> {
        self.ask(py, |game| {
            Ok(game.winning_moves(&heaps)?.moves.into_iter().map(numbers).collect())
        })
    }

    fn choose(
        &self,
        py: Python,
        heaps: Vec<u64>,
        level: u64,
        seed: u64,
    ) -> PyResult<Option<Numbers>> {
        let level = u32::try_from(level)
            .ok()
            .and_then(Level::new)
            .ok_or_else(|| bad_value("the levels are 1 to 4"))?;
        self.ask(py, |game| Ok(Computer::new(seed).choose_any(game, &heaps, level)?.map(numbers)))
    }

    fn grundy(&self, py: Python, heap: u64) -> PyResult<u128> {
        self.ask(py, |game| game.grundy(heap))
    }

    fn period(&self, py: Python, outcomes: bool) -> PyResult<Option<(u64, u128)>> {
        let found = self
            .ask(py, |game| if outcomes { game.outcome_period() } else { game.value_period() })?;
        Ok(found.map(|found| (found.preperiod, found.period)))
    }
}

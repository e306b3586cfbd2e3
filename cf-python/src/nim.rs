//! Nim under one set of rules.

use std::sync::{Mutex, PoisonError};

use nim_core::{Amounts, Computer, Ending, Error, Game, Level, Move, Outcome, Rules};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::bad_value;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Nim {
    rules: Rules,
    game: Mutex<Game>,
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
        py.detach(|| question(&mut self.game.lock().unwrap_or_else(PoisonError::into_inner)))
            .map_err(refusal)
    }
}

#[pymethods]
impl Nim {
    /// Without `most` and `amounts`, a move takes any amount.
    #[new]
    fn new(most: Option<u64>, amounts: Option<Vec<u64>>, misere: bool) -> PyResult<Self> {
        let amounts = most.map(Amounts::up_to).or(amounts.as_deref().map(Amounts::set));
        let rules = Rules {
            amounts: amounts.unwrap_or(Ok(Amounts::ANY)).map_err(refusal)?,
            ending: if misere { Ending::Misere } else { Ending::Normal },
        };
        Ok(Self { game: Game::new(rules.clone()).into(), rules })
    }

    fn __str__(&self) -> String {
        self.rules.to_string()
    }

    fn is_over(&self, heaps: Vec<u64>) -> bool {
        self.rules.is_over(&heaps)
    }

    fn play(&self, mut heaps: Vec<u64>, heap: usize, take: u64) -> PyResult<Vec<u64>> {
        self.rules.play(&mut heaps, Move { heap, take }).map_err(refusal)?;
        Ok(heaps)
    }

    fn wins(&self, py: Python, heaps: Vec<u64>) -> PyResult<bool> {
        self.ask(py, |game| Ok(game.outcome(&heaps)? == Outcome::Win))
    }

    fn winning_moves(&self, py: Python, heaps: Vec<u64>) -> PyResult<Vec<(usize, u64)>> {
        self.ask(py, |game| {
            Ok(game.winning_moves(&heaps)?.iter().map(|one| (one.heap, one.take)).collect())
        })
    }

    fn choose(
        &self,
        py: Python,
        heaps: Vec<u64>,
        level: u64,
        seed: u64,
    ) -> PyResult<Option<(usize, u64)>> {
        let level = u32::try_from(level)
            .ok()
            .and_then(Level::new)
            .ok_or_else(|| bad_value("the levels are 1 to 4"))?;
        self.ask(py, |game| {
            Ok(Computer::new(seed).choose(game, &heaps, level)?.map(|one| (one.heap, one.take)))
        })
    }

    fn grundy(&self, py: Python, heap: u64) -> PyResult<u64> {
        self.ask(py, |game| game.grundy(heap))
    }

    fn period(&self, py: Python, outcomes: bool) -> PyResult<Option<(u64, u128)>> {
        let found = self
            .ask(py, |game| if outcomes { game.outcome_period() } else { game.value_period() })?;
        Ok(found.map(|found| (found.preperiod, found.period)))
    }
}

//! Nim under one set of rules.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use nim_core::{Amounts, Computer, Ending, Error, Game, Level, Move, Outcome, Rules, Variant};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::error::bad_value;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Nim {
    /// A copy of the rules, so that checking a move need not wait for another thread's question.
    rules: Rules,
    game: Mutex<Game>,
}

/// The heap, what is taken, and what is split off.
type Numbers = (usize, u64, u64);

fn numbers(Move { heap, take, split }: Move) -> Numbers {
    (heap, take, split)
}

fn python_error(error: Error) -> PyErr {
    if error == Error::OutOfMemory {
        PyMemoryError::new_err(error.to_string())
    } else {
        bad_value(error)
    }
}

impl Nim {
    /// Answers a question while other Python threads run. If a signal such as Ctrl-C raises an
    /// exception meanwhile, the work stops and that exception is returned.
    fn ask<R: Send>(
        &self,
        py: Python,
        question: impl FnOnce(&mut Game) -> Result<R, Error> + Send,
    ) -> PyResult<R> {
        let raised = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&raised);
        #[allow(
            clippy::redundant_closure_for_method_calls,
            reason = "the method is not general in its lifetime"
        )]
        let watcher = move |_| match (Python::attach(|py| py.check_signals()), slot.lock()) {
            (Err(error), Ok(mut slot)) => {
                *slot = Some(error);
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        };
        let answer = py.detach(|| {
            let mut game = self.game.lock().unwrap_or_else(PoisonError::into_inner);
            game.watch(watcher);
            question(&mut game)
        });
        let exception = raised.lock().ok().and_then(|mut raised| raised.take());
        answer.map_err(|error| exception.unwrap_or_else(|| python_error(error)))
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
        let variant = match (name, most, amounts) {
            (Some(name), ..) => name.parse().map(Variant::Splitting),
            (_, Some(most), _) => Amounts::up_to(most).map(Variant::Taking),
            (.., Some(amounts)) => Amounts::set(&amounts).map(Variant::Taking),
            _ => Ok(Variant::Taking(Amounts::ANY)),
        };
        let ending = Ending::misere_if(misere);
        let rules =
            variant.and_then(|variant| Rules::new(variant, ending)).map_err(python_error)?;
        Ok(Self { game: Game::new(rules.clone()).into(), rules })
    }

    fn __str__(&self) -> String {
        self.rules.to_string()
    }

    fn is_over(&self, heaps: Vec<u64>) -> bool {
        self.rules.is_over(&heaps)
    }

    fn play(&self, heaps: Vec<u64>, heap: usize, take: u64, split: u64) -> PyResult<Vec<u64>> {
        self.rules.after(&heaps, Move { heap, take, split }).map_err(python_error)
    }

    fn wins(&self, py: Python, heaps: Vec<u64>) -> PyResult<bool> {
        self.ask(py, |game| Ok(game.outcome(&heaps)? == Outcome::Win))
    }

    /// The moves, with at most `splits` of those that split each heap, and whether that is all of them.
    fn winning_moves(
        &self,
        py: Python,
        heaps: Vec<u64>,
        splits: usize,
    ) -> PyResult<(Vec<Numbers>, bool)> {
        let found = self.ask(py, |game| game.winning_moves_with(&heaps, splits))?;
        Ok((found.moves.into_iter().map(numbers).collect(), found.is_complete))
    }

    fn choose(
        &self,
        py: Python,
        heaps: Vec<u64>,
        level: u64,
        seed: u64,
    ) -> PyResult<Option<Numbers>> {
        let level = Level::new(level).map_err(python_error)?;
        self.ask(py, |game| Ok(Computer::new(seed).choose(game, &heaps, level)?.map(numbers)))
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

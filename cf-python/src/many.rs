//! `solve_many` and `analyze_many`: many positions on all cores.

use std::ops::ControlFlow;

use cf_core::{Batch, ByColumn, Query, Score};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::bad_value;
use crate::reader::{Given, Reader};
use crate::waiting;

/// `NO_MOVE` in `_solver.py`.
const NO_MOVE: i32 = -128;
/// This many positions are taken from Python at a time, which bounds the memory.
const PORTION: usize = 1 << 15;

pub struct Many<'a> {
    pub query: Query<'a>,
    pub reader: &'a Reader,
    pub all_columns: bool,
    pub progress: Option<Py<PyAny>>,
}

/// One score, or one for each column.
type Answer = ByColumn<Score>;

/// The answers so far, as the bytes of a numpy array.
#[derive(Default)]
struct Array {
    bytes: Vec<u8>,
    rows: usize,
    width: Option<usize>,
}

impl Array {
    fn push(&mut self, answer: &Result<Answer, String>) -> Result<(), String> {
        let scores = answer.as_ref()?;
        if scores.len() != *self.width.get_or_insert(scores.len()) {
            return Err("its board has another width than those before it".into());
        }
        self.bytes.extend(scores.iter().map(|score| score.map_or(NO_MOVE, Score::get) as u8));
        self.rows += 1;
        Ok(())
    }
}

fn bad_position(index: usize, cause: impl std::fmt::Display) -> PyErr {
    bad_value(format!("position {index}: {cause}"))
}

impl Many<'_> {
    /// A byte for each score, and how many of them belong to one position.
    pub fn run(&self, positions: &Bound<PyAny>) -> PyResult<(Vec<u8>, usize)> {
        let (py, mut objects, mut array) =
            (positions.py(), positions.try_iter()?, Array::default());
        loop {
            let first = array.rows;
            let portion = (first..first + PORTION).zip(&mut objects);
            let batch: Batch<_, _> = portion
                .map(|(index, object)| self.given(index, &object?))
                .collect::<PyResult<_>>()?;
            if batch.progress() == (0, 0) {
                return Ok((array.bytes, array.width.unwrap_or(self.reader.settings.size.width())));
            }
            let tick = |py: Python| {
                let done = first + batch.progress().0 as usize;
                self.progress.iter().try_for_each(|tell| tell.call1(py, (done,)).map(drop))
            };
            let refusal = waiting::detached(py, tick, |stop| {
                batch.run(
                    self.query.stop_when(stop),
                    |given, query| self.answer(given, query),
                    |answers| match answers
                        .map(|(_, answer)| array.push(answer))
                        .find_map(Result::err)
                    {
                        Some(cause) => ControlFlow::Break(cause),
                        None => ControlFlow::Continue(()),
                    },
                )
            })?;
            if let Some(cause) = refusal {
                return Err(bad_position(array.rows, cause));
            }
            py.check_signals()?;
            tick(py)?;
        }
    }

    fn given(&self, index: usize, object: &Bound<PyAny>) -> PyResult<Given> {
        self.reader.given(object).map_err(|error| {
            if error.is_instance_of::<PyValueError>(object.py()) {
                bad_position(index, error.value(object.py()))
            } else {
                error
            }
        })
    }

    fn answer(&self, given: &Given, query: Query) -> Result<Answer, String> {
        let position = *self.reader.setup(given)?.position();
        let scores = if self.all_columns {
            query.column_scores(&position)
        } else {
            query.score(&position).map(|score| ByColumn::from_iter([Some(score)]))
        };
        scores.map_err(|error| error.to_string())
    }
}

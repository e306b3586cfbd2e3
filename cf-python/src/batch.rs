//! Many positions on all cores.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use cf_core::any::{self, Position};
use cf_core::{Query, SolveError, Solver};
use cf_formats::{Advice, Problem};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::reader::{self, Given, Reader};
use crate::{bad_value, waiting};

/// `NO_MOVE` in `_solver.py`.
const NO_MOVE: i32 = -128;
/// So many positions are taken from Python at a time, which bounds the memory.
const PORTION: usize = 1 << 15;

pub fn score(query: Query, position: &Position, weak: bool) -> Result<i32, SolveError> {
    let query = any::Query::from(query);
    Ok(if weak { query.outcome(position)? as i32 } else { query.score(position)?.get() })
}

pub fn columns(
    query: Query,
    position: &Position,
    weak: bool,
) -> impl Iterator<Item = Result<Option<i32>, SolveError>> {
    let after = move |next| score(query, &next, weak).map(|theirs| -theirs);
    position.size().columns().map(move |column| position.play(column).ok().map(after).transpose())
}

pub struct Batch<'a> {
    pub solver: &'a Solver,
    pub reader: &'a Reader,
    pub all_columns: bool,
    pub weak: bool,
    pub threads: NonZeroUsize,
    pub progress: Option<Py<PyAny>>,
}

/// The answers for positions in a row.
#[derive(Default)]
struct Run {
    bytes: Vec<u8>,
    widths: Vec<usize>,
    guess: Option<Problem>,
    /// Why the next position has no answer.
    refusal: Option<String>,
}

impl Batch<'_> {
    fn answer(&self, given: &Given, query: Query, run: &mut Run) -> Result<(), String> {
        let (position, note) =
            self.reader.position(given).map_err(|problem| reader::in_words(&problem))?;
        run.guess = run.guess.take().or(note.filter(|note| note.advice == Some(Advice::First)));
        let mut put = |found: Result<i32, SolveError>| {
            found.map(|score| run.bytes.push(score as u8)).map_err(|error| error.to_string())
        };
        if self.all_columns {
            columns(query, &position, self.weak)
                .try_for_each(|found| put(found.map(|score| score.unwrap_or(NO_MOVE))))?;
        } else {
            put(score(query, &position, self.weak))?;
        }
        run.widths.push(if self.all_columns { position.size().width() } else { 1 });
        Ok(())
    }

    fn portion(
        &self,
        givens: &[Given],
        done: &AtomicUsize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Run> {
        let parts = givens.chunks((givens.len() / 256).max(1));
        let parts: Vec<_> = parts.map(|part| (part, OnceLock::new())).collect();
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(parts.len()));
        let work = || {
            // A thread that finds nothing new joins the others, since a shared search is a faster one.
            let fresh = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in fresh.take_while(|&index| index < parts.len()).chain(0..parts.len()) {
                let (part, result) = &parts[index];
                let is_needless = || stop() || result.get().is_some() || index > end.load(Relaxed);
                if is_needless() {
                    continue;
                }
                let (query, mut run) =
                    (self.solver.query().stop_when(&is_needless), Run::default());
                run.refusal =
                    part.iter().try_for_each(|given| self.answer(given, query, &mut run)).err();
                let is_refused = run.refusal.is_some();
                if !is_needless() && result.set(run).is_ok() {
                    done.fetch_add(part.len(), Relaxed);
                    end.fetch_min(if is_refused { index } else { usize::MAX }, Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.get().min(1024) {
                // A thread that cannot start leaves its share to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        parts.into_iter().map_while(|(_, result)| result.into_inner()).collect()
    }

    pub fn run(&self, positions: &Bound<PyAny>) -> PyResult<(Vec<u8>, usize)> {
        let (py, mut objects, done) = (positions.py(), positions.try_iter()?, AtomicUsize::new(0));
        let (mut bytes, mut width, mut count) = (Vec::new(), None, 0);
        let at = |index: usize, cause: String| bad_value(format!("position {index}: {cause}"));
        let tick = |py: Python| {
            self.progress
                .iter()
                .try_for_each(|tell| tell.call1(py, (done.load(Relaxed),)).map(drop))
        };
        loop {
            let given = |(index, object): (usize, PyResult<Bound<PyAny>>)| {
                self.reader.given(&object?).map_err(|error| {
                    if error.is_instance_of::<PyValueError>(py) {
                        at(index, error.value(py).to_string())
                    } else {
                        error
                    }
                })
            };
            let givens = (count..count + PORTION)
                .zip(&mut objects)
                .map(given)
                .collect::<PyResult<Vec<_>>>()?;
            if givens.is_empty() {
                return Ok((bytes, width.unwrap_or(self.reader.size.width())));
            }
            for run in waiting::detached(py, tick, |stop| self.portion(&givens, &done, stop))? {
                if let Some(odd) =
                    run.widths.iter().position(|&own| own != *width.get_or_insert(own))
                {
                    return Err(at(
                        count + odd,
                        "its board has another width than those before it".into(),
                    ));
                }
                count += run.widths.len();
                run.refusal.map_or(Ok(()), |cause| Err(at(count, cause)))?;
                reader::warn(py, run.guess)?;
                bytes.extend(run.bytes);
            }
            py.check_signals()?;
            tick(py)?;
        }
    }
}

//! Reading and answering many positions on all cores.

use std::fmt::Display;
use std::ops::ControlFlow;

use cf_core::notation::{Numbering, Setup};
use cf_core::{Batch, Query, SolveError};
use cf_formats::MAX_VALUE;
use cf_formats::connect4::{Doubts, Rows, Witness};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyList;

use crate::error::{bad_value, unsolved};
use crate::given::Given;
use crate::reader::{Reader, Refusal};
use crate::waiting;

const ONE_GAME: &str = "these numbers look like the moves of one game; give a list of positions";
const LOST_DIGITS: &str =
    "numbers can stand only for moves from 1 to 9; load the column with dtype=str";

/// A part of a batch, as `portions` in `_batches.py` cuts it.
#[derive(FromPyObject)]
enum Portion<'py> {
    Objects(Bound<'py, PyList>),
    /// An array of `int8`, and the shape of one position in it.
    Numbers(PyBackedBytes, Vec<usize>),
}

/// `Settings` in `_batches.py`.
#[derive(FromPyObject)]
pub struct Settings<'py> {
    pub reader: Bound<'py, Reader>,
    /// Whether bad positions are left out. Otherwise the first one ends the batch.
    masks: bool,
    progress: Option<Py<PyAny>>,
}

/// What has come of the positions so far.
struct Tally<K> {
    /// A byte for each position, which is 1 if it is bad.
    mask: Vec<u8>,
    doubts: Doubts,
    /// Takes the answer to a good position.
    keep: K,
}

struct Many<'a, F, K> {
    settings: &'a Settings<'a>,
    query: Query<'a>,
    answer: F,
    tally: Tally<K>,
}

fn bad_position(index: usize, cause: impl Display) -> PyErr {
    bad_value(format!("position {index}: {cause}"))
}

/// Hands the answer for each good position to `keep`, in their order. It returns a byte for each
/// position, which is 1 if that is bad.
pub fn run<A: Send + Sync>(
    settings: &Settings,
    portions: &Bound<PyAny>,
    query: Query,
    answer: impl Fn(&Setup, Query) -> Result<A, SolveError> + Sync,
    keep: impl FnMut(&A) -> Result<(), &'static str> + Send,
) -> PyResult<Vec<u8>> {
    let tally = Tally { mask: Vec::new(), doubts: Doubts::default(), keep };
    let (mut many, reader) = (Many { settings, query, answer, tally }, settings.reader.get());
    let mut has_long_number = false;
    for portion in portions.try_iter()? {
        match portion?.extract()? {
            Portion::Numbers(bytes, shape) => {
                let rows = Rows::new(reader.of_data(), bytemuck::cast_slice(&bytes), &shape);
                many.take(rows.each(), |row| reader.checked(rows.read(row)))?;
            }
            Portion::Objects(objects) => {
                let mut objects = objects.iter();
                while objects.len() > 0 {
                    let given = copied(reader, &mut objects)?;
                    check_numbers(reader, &given, &mut has_long_number)?;
                    many.take(given.iter(), |given| {
                        reader
                            .setup(given.as_ref().map_err(|error| Refusal::Python(error.clone()))?)
                    })?;
                }
            }
        }
    }
    match many.tally.doubts.remaining() {
        Some((index, fault)) => Err(bad_position(index, Refusal::Fault(fault))),
        None => Ok(many.tally.mask),
    }
}

/// The next objects, or why they are no positions. It stops early if their copies grow large.
fn copied<'py>(
    reader: &Reader,
    objects: &mut impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
) -> PyResult<Vec<Result<Given, String>>> {
    let (mut all, mut bytes) = (Vec::with_capacity(objects.len()), 0);
    while bytes < MAX_VALUE
        && let Some(object) = objects.next()
    {
        let given = match reader.given(&object) {
            Err(error) if error.is_instance_of::<PyValueError>(object.py()) => {
                Err(error.value(object.py()).to_string())
            }
            given => Ok(given?),
        };
        if let Ok(Given::Data(json)) = &given {
            bytes += json.len();
        }
        all.push(given);
    }
    Ok(all)
}

/// Refuses numbers that need not be a column of games. `has_long` is whether one has shown that they are.
fn check_numbers(
    reader: &Reader,
    all: &[Result<Given, String>],
    has_long: &mut bool,
) -> PyResult<()> {
    let digits = all.iter().filter_map(|given| {
        if let Ok(Given::Number(digits)) = given { Some(digits) } else { None }
    });
    let Some(longest) = digits.map(|digits| digits.trim_start_matches('-').len()).max() else {
        return Ok(());
    };
    *has_long |= longest > 1;
    // A number has lost its leading zeros.
    if reader.settings.numbering == Some(Numbering::FromZero) || reader.settings.size.has_letters()
    {
        return Err(bad_value(LOST_DIGITS));
    }
    has_long.then_some(()).ok_or_else(|| bad_value(ONE_GAME))
}

impl<F, K> Many<'_, F, K> {
    fn take<J: Send + Sync, A: Send + Sync>(
        &mut self,
        jobs: impl Iterator<Item = J>,
        read: impl Fn(&J) -> Result<Setup, Refusal> + Sync,
    ) -> PyResult<()>
    where
        F: Fn(&Setup, Query) -> Result<A, SolveError> + Sync,
        K: FnMut(&A) -> Result<(), &'static str> + Send,
    {
        let (Settings { reader, masks, progress }, query, answer) =
            (self.settings, self.query, &self.answer);
        let (py, batch, tally) = (reader.py(), jobs.collect::<Batch<_, _>>(), &mut self.tally);
        let first = tally.mask.len();
        let tick = |py: Python| {
            let done = first + batch.progress().0 as usize;
            progress.iter().try_for_each(|tell| tell.call1(py, (done,)).map(drop))
        };
        let failure = waiting::detached(py, tick, |stop| {
            batch.run(
                query.stop_when(stop),
                |job, query| {
                    read(job)
                        .map(|setup| (Witness::of(&setup), answer(&setup, query)))
                        .map_err(Box::new)
                },
                |answers| match answers
                    .map(|(_, answer)| tally.add(answer, *masks))
                    .find_map(Result::err)
                {
                    Some(error) => ControlFlow::Break(error),
                    None => ControlFlow::Continue(()),
                },
            )
        })?;
        failure.map_or_else(|| py.check_signals().and_then(|()| tick(py)), Err)
    }
}

type Answer<A> = Result<(Witness, Result<A, SolveError>), Box<Refusal>>;

impl<K> Tally<K> {
    fn add<A>(&mut self, answer: &Answer<A>, masks: bool) -> PyResult<()>
    where
        K: FnMut(&A) -> Result<(), &'static str>,
    {
        let index = self.mask.len();
        match answer.as_ref().map_err(AsRef::as_ref) {
            Ok((witness, answer)) => {
                self.doubts.add_good(*witness);
                let answer = answer.as_ref().map_err(|&error| unsolved(error))?;
                (self.keep)(answer).map_err(|cause| bad_position(index, cause))?;
            }
            Err(refusal) if !masks => return Err(bad_position(index, refusal)),
            Err(Refusal::Fault(fault)) => self.doubts.add_bad(index, fault),
            Err(_) => {}
        }
        self.mask.push(answer.is_err().into());
        Ok(())
    }
}

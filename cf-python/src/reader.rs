//! From Python's objects to positions.

use cf_core::notation::{Numbering, Setup, parse_moves};
use cf_core::play::random_game;
use cf_core::{Position, Size};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Advice, Problem};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde_json::Value;

use crate::board::{Board, indices};
use crate::error::bad_value;

const DEEPEST: usize = 12;
const MOST_VALUES: usize = 1_000_000;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Reader {
    pub size: Size,
    is_size_chosen: bool,
    first: Option<String>,
    /// Turns any other object into a `Board`, or into lists, dictionaries and numbers.
    plain: Py<PyAny>,
}

/// What a position was given as, in a form that can be read without the GIL.
pub enum Given {
    Text(PyBackedStr),
    Data(Box<Value>),
    Board(Box<Position>),
}

/// The program's message, with this module's name for the setting that may help.
pub fn in_words(problem: &Problem) -> String {
    let advice = match problem.advice {
        Some(Advice::ZeroBased) => {
            "; a string counts columns from 1, and a list of integers from 0"
        }
        Some(Advice::First) => "; first= says who moved first",
        Some(Advice::Size) => "; size= names another board",
        _ => "",
    };
    format!("{problem}{advice}")
}

impl Reader {
    fn value(&self, object: &Bound<PyAny>, depth: usize, left: &mut usize) -> PyResult<Value> {
        *left = left.checked_sub(1).filter(|_| depth < DEEPEST).ok_or_else(|| {
            bad_value(format!("a position has at most {MOST_VALUES} values, nested {DEEPEST} deep"))
        })?;
        let mut inner = |part: &Bound<PyAny>| self.value(part, depth + 1, left);
        Ok(if object.is_instance_of::<PyBool>() {
            object.is_truthy()?.into()
        } else if object.is_instance_of::<PyInt>() {
            object
                .extract::<i64>()
                .map_err(|_| bad_value("a number is too large for a position"))?
                .into()
        } else if object.is_instance_of::<PyFloat>() {
            object.extract::<f64>()?.into()
        } else if object.is_instance_of::<PyString>() {
            object.extract::<String>()?.into()
        } else if object.is_none() {
            Value::Null
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            object.try_iter()?.map(|part| inner(&part?)).collect::<PyResult<_>>()?
        } else if let Ok(fields) = object.cast::<PyDict>() {
            let field = |(name, part): (Bound<PyAny>, _)| Ok((name.to_string(), inner(&part)?));
            Value::Object(fields.iter().map(field).collect::<PyResult<_>>()?)
        } else {
            inner(&self.plain.bind(object.py()).call1((object,))?)?
        })
    }

    pub fn given(&self, object: &Bound<PyAny>) -> PyResult<Given> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Given::Text);
        }
        let object = self.plain.bind(object.py()).call1((object,))?;
        if let Ok(Board(position)) = object.extract() {
            let size = position.size();
            if self.is_size_chosen && size != self.size {
                return Err(bad_value(format!("this position is on {size}, not on {}", self.size)));
            }
            return Ok(Given::Board(position.into()));
        }
        match self.value(&object, 0, &mut { MOST_VALUES })? {
            Value::Null | Value::Bool(_) | Value::Number(_) => Err(bad_value(format!(
                "{object} is no position; give moves as a string such as \"4453\" or a list such as [3, 3, 4, 2]"
            ))),
            value => Ok(Given::Data(value.into())),
        }
    }

    pub fn setup(&self, given: &Given) -> Result<(Setup, Option<Problem>), Problem> {
        let dialect = |numbering| {
            ConnectFour::new(numbering, self.first.as_deref(), &|_| None)
                .on(self.size, self.is_size_chosen)
        };
        match given {
            Given::Board(position) => Ok((Setup::Board(**position), None)),
            Given::Text(text) => dialect(Numbering::FromOne).one(text),
            Given::Data(value) => {
                let has_integers = |list: &Value| list[0].is_number();
                let in_record =
                    value.as_object().is_some_and(|fields| fields.values().any(has_integers));
                let from_zero = has_integers(value) || in_record;
                dialect(if from_zero { Numbering::FromZero } else { Numbering::FromOne })
                    .one_value(value)
            }
        }
    }

    /// The same as `setup`, by a shorter way for plain moves.
    pub fn position(&self, given: &Given) -> Result<(Position, Option<Problem>), Problem> {
        if let Given::Text(text) = given
            && text.bytes().all(|byte| byte.is_ascii_digit())
            && let Some(game) = parse_moves(text, self.size, Numbering::FromOne)
        {
            return Ok((*game.position(), None));
        }
        self.setup(given).map(|(setup, note)| (*setup.position(), note))
    }
}

/// Warns of a guess at who moved first. What else a reader assumes is no news to a programmer.
pub fn warn(py: Python, note: Option<Problem>) -> PyResult<()> {
    if let Some(note) = note.filter(|note| note.advice == Some(Advice::First)) {
        py.import("warnings")?.call_method1("warn", (in_words(&note),))?;
    }
    Ok(())
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        size: Option<(i64, i64)>,
        connect: i64,
        first: Option<String>,
        plain: Py<PyAny>,
    ) -> PyResult<Self> {
        let (width, height) = size.unwrap_or((7, 6));
        let [width, height, connect] =
            [width, height, connect].map(|number| number.max(0) as usize);
        let (is_size_chosen, size) =
            (size.is_some(), Size::new(width, height, connect).map_err(bad_value)?);
        Ok(Self { size, is_size_chosen, first, plain })
    }

    /// A board, and the moves that follow it.
    fn read(&self, object: &Bound<PyAny>) -> PyResult<(Board, Vec<usize>)> {
        let (setup, note) =
            self.setup(&self.given(object)?).map_err(|problem| bad_value(in_words(&problem)))?;
        warn(object.py(), note)?;
        Ok(match setup {
            Setup::Board(position) => (Board(position), Vec::new()),
            Setup::Moves(game) => (
                Board(Position::start(game.position().size())),
                indices(game.moves().iter().copied()),
            ),
        })
    }

    fn random_moves(&self, fewest: usize, most: usize, seed: u64) -> PyResult<Vec<usize>> {
        let game = random_game(self.size, fewest..=most, seed).ok_or_else(|| {
            bad_value(format!(
                "random games on {} do not reach {fewest} to {most} discs",
                self.size
            ))
        })?;
        Ok(indices(game.moves().iter().copied()))
    }
}

//! From Python's objects to positions.

use std::fmt::Write;

use cf_core::notation::{Layout, Numbering, Setup};
use cf_core::play::random_game;
use cf_core::{Position, Size};
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use cf_formats::{Fault, MAX_VALUE, Remedy};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::board::{Board, indices};
use crate::error::bad_value;

const LAYOUTS: &str = "a layout is rows-down, rows-up, columns-down or columns-up";
const DEEPEST: usize = 12;
const MOST_VALUES: usize = 1_000_000;

#[pyclass(frozen, module = "cf_games._native")]
pub struct Reader {
    pub settings: Settings,
    is_connect_stated: bool,
    /// Turns any other object into a `Board`, or into lists, dictionaries and numbers.
    plain: Py<PyAny>,
}

/// What a position was given as, in a form that can be read without the GIL.
pub enum Given {
    Text(PyBackedStr),
    /// Lists and dictionaries, written as JSON.
    Data(String),
    Board(Box<Position>),
}

/// The program's message, with this module's names for the settings.
fn in_words(fault: &Fault) -> String {
    fault.advised(|remedy| match remedy {
        Remedy::ZeroBased => Some("zero_based=True".to_owned()),
        Remedy::OneBased => Some("zero_based=False".to_owned()),
        Remedy::Layout(name) => Some(format!("layout={name:?}")),
        Remedy::Empty(symbol) => Some(format!("empty=\"{symbol}\"")),
        Remedy::First(symbol) => Some(format!("first=\"{symbol}\"")),
        Remedy::Size => Some("size= for another board".to_owned()),
        Remedy::Columns => None,
    })
}

impl Reader {
    fn write(
        &self,
        object: &Bound<PyAny>,
        json: &mut String,
        depth: usize,
        left: &mut usize,
    ) -> PyResult<()> {
        *left = left.checked_sub(1).filter(|_| depth < DEEPEST && json.len() <= MAX_VALUE).ok_or_else(|| {
            bad_value(format!("a position has at most {MOST_VALUES} values, nested {DEEPEST} deep, in {MAX_VALUE} bytes"))
        })?;
        if object.is_instance_of::<PyBool>() {
            json.push(if object.is_truthy()? { '1' } else { '0' });
        } else if object.is_instance_of::<PyInt>() {
            let too_large = |_| bad_value("a number is too large for a position");
            _ = write!(json, "{}", object.extract::<i64>().map_err(too_large)?);
        } else if object.is_instance_of::<PyFloat>() {
            _ = write!(json, "{}", object.extract::<f64>()?);
        } else if object.is_instance_of::<PyString>() {
            _ = write!(json, "{}", serde_json::Value::from(object.extract::<String>()?));
        } else if object.is_none() {
            json.push_str("null");
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            json.push('[');
            for part in object.try_iter()? {
                self.write(&part?, json, depth + 1, left)?;
                json.push(',');
            }
            json.push(']');
        } else if let Ok(fields) = object.cast::<PyDict>() {
            json.push('{');
            for (name, part) in fields {
                _ = write!(json, "{}:", serde_json::Value::from(name.to_string()));
                self.write(&part, json, depth + 1, left)?;
                json.push(',');
            }
            json.push('}');
        } else {
            self.write(&self.plain.bind(object.py()).call1((object,))?, json, depth + 1, left)?;
        }
        Ok(())
    }

    pub fn given(&self, object: &Bound<PyAny>) -> PyResult<Given> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Given::Text);
        }
        let (object, mut json) = (self.plain.bind(object.py()).call1((object,))?, String::new());
        if let Ok(Board(position)) = object.extract() {
            return Ok(Given::Board(position.into()));
        }
        self.write(&object, &mut json, 0, &mut { MOST_VALUES })?;
        if json.starts_with(['[', '{', '"']) {
            return Ok(Given::Data(json));
        }
        Err(bad_value(format!(
            "{object} is no position; give moves as a string such as \"4453\" or a list such as [3, 3, 4, 2]"
        )))
    }

    pub fn setup(&self, given: &Given) -> Result<Setup, String> {
        let read = |text: &str, lists| {
            ConnectFour { settings: self.settings, lists }
                .one(text)
                .map_err(|fault| in_words(&fault))
        };
        let setup = match given {
            Given::Board(position) => Setup::Board(**position),
            Given::Text(text) => read(text, None)?,
            Given::Data(json) => read(json, Some(Numbering::FromZero))?,
        };
        let (own, stated) = (setup.position().size(), self.settings.size);
        if self.settings.is_size_stated
            && (own.width(), own.height()) != (stated.width(), stated.height())
        {
            Err(format!("this position is on {own}, not on {stated}"))
        } else if self.is_connect_stated && own.connect() != stated.connect() {
            Err(format!(
                "this position has lines of {}, not of {}",
                own.connect(),
                stated.connect()
            ))
        } else {
            Ok(setup)
        }
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        size: Option<(i64, i64)>,
        connect: Option<i64>,
        zero_based: Option<bool>,
        layout: Option<&str>,
        symbols: (Option<String>, Option<String>),
        plain: Py<PyAny>,
    ) -> PyResult<Self> {
        let (width, height) = size.unwrap_or((7, 6));
        let [width, height, length] =
            [width, height, connect.unwrap_or(4)].map(|number| number.max(0) as usize);
        let settings = Settings {
            size: Size::new(width, height, length).map_err(bad_value)?,
            is_size_stated: size.is_some(),
            numbering: zero_based
                .map(|zero| if zero { Numbering::FromZero } else { Numbering::FromOne }),
            layout: layout
                .map(|name| Layout::named(name).ok_or_else(|| bad_value(LAYOUTS)))
                .transpose()?,
            empty: symbols.0.as_deref().map(Symbol::of),
            first: symbols.1.as_deref().map(Symbol::of),
            ..Settings::default()
        };
        Ok(Self { settings, is_connect_stated: connect.is_some(), plain })
    }

    /// A board, and the moves that follow it.
    fn read(&self, object: &Bound<PyAny>) -> PyResult<(Board, Vec<usize>)> {
        let setup = self.setup(&self.given(object)?).map_err(bad_value)?;
        Ok(match setup {
            Setup::Board(position) => (Board(position), Vec::new()),
            Setup::Moves(game) => (
                Board(Position::start(game.position().size())),
                indices(game.moves().iter().copied()),
            ),
        })
    }

    fn random_moves(&self, fewest: usize, most: usize, seed: u64) -> PyResult<Vec<usize>> {
        let game = random_game(self.settings.size, fewest..=most, seed).ok_or_else(|| {
            bad_value(format!(
                "random games on {} do not reach {fewest} to {most} discs",
                self.settings.size
            ))
        })?;
        Ok(indices(game.moves().iter().copied()))
    }
}

//! From Python's objects to positions.

use std::fmt;

use cf_core::notation::{Layout, Numbering, Setup};
use cf_core::{Position, Size};
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use cf_formats::{Fault, Remedy};
use pyo3::prelude::*;

use crate::board::{Board, moves_of};
use crate::error::bad_value;
use crate::given::{Given, no_position};

const LAYOUTS: &str = "a layout is rows-down, rows-up, columns-down or columns-up";

#[pyclass(frozen, module = "cf_games._native")]
pub struct Reader {
    pub settings: Settings,
    is_connect_stated: bool,
    plain: Py<PyAny>,
}

/// Why an object is no position.
#[derive(Clone)]
pub enum Refusal {
    Fault(Fault),
    /// The size that it has, and the one in the arguments.
    OtherSize(Size, Size),
    OtherLine(Size, Size),
    /// The message of a `ValueError`.
    Python(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(fault) => f.write_str(&fault.advised(keyword_for)),
            Self::OtherSize(own, stated) => write!(f, "this position is on {own}, not on {stated}"),
            Self::OtherLine(own, stated) => {
                write!(
                    f,
                    "this position has lines of {}, not of {}",
                    own.connect(),
                    stated.connect()
                )
            }
            Self::Python(message) => f.write_str(message),
        }
    }
}

fn keyword_for(remedy: Remedy) -> Option<String> {
    match remedy {
        Remedy::ZeroBased => Some("zero_based=True".to_owned()),
        Remedy::OneBased => Some("zero_based=False".to_owned()),
        Remedy::Layout(name) => Some(format!("layout={name:?}")),
        Remedy::Empty(symbol) => Some(format!("empty=\"{symbol}\"")),
        Remedy::First(symbol) => Some(format!("first=\"{symbol}\"")),
        Remedy::Size => Some("size= for another board".to_owned()),
        Remedy::Columns => None,
    }
}

/// A board, and the moves that follow it.
pub fn start_and_moves(setup: &Setup) -> (Board, Vec<usize>) {
    match setup {
        Setup::Board(position) => (Board(*position), Vec::new()),
        Setup::Moves(game) => (Board(Position::start(game.position().size())), moves_of(game)),
    }
}

impl Reader {
    pub fn given(&self, object: &Bound<PyAny>) -> PyResult<Given> {
        Given::of(object, self.plain.bind(object.py()))
    }

    /// The reader for Python's own lists and arrays, which count columns from 0.
    pub fn of_data(&self) -> ConnectFour {
        ConnectFour { settings: self.settings, lists: Some(Numbering::FromZero) }
    }

    pub fn setup(&self, given: &Given) -> Result<Setup, Refusal> {
        let of_text = ConnectFour { lists: None, ..self.of_data() };
        self.checked(match given {
            Given::Board(position) => Ok(Setup::Board(**position)),
            Given::Text(text) => of_text.one(text),
            Given::Number(digits) => of_text.one(digits),
            Given::Data(json) => self.of_data().one(json),
        })
    }

    /// What was read, unless it contradicts the arguments.
    pub fn checked(&self, read: Result<Setup, Fault>) -> Result<Setup, Refusal> {
        let setup = read.map_err(Refusal::Fault)?;
        let (own, stated) = (setup.position().size(), self.settings.size);
        if self.settings.is_size_stated
            && (own.width(), own.height()) != (stated.width(), stated.height())
        {
            Err(Refusal::OtherSize(own, stated))
        } else if self.is_connect_stated && own.connect() != stated.connect() {
            Err(Refusal::OtherLine(own, stated))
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

    fn read(&self, object: &Bound<PyAny>) -> PyResult<(Board, Vec<usize>)> {
        match self.given(object)? {
            // Alone, a number could be one column from 0 as well as moves from 1.
            Given::Number(_) => Err(no_position(object)),
            given => Ok(start_and_moves(&self.setup(&given).map_err(bad_value)?)),
        }
    }
}

//! What reading a file yields.

use std::collections::HashSet;
use std::io;

use crate::Header;

/// A setting that may mend a problem. Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    ZeroBased,
    First,
    Columns,
    WholeGames,
    Size,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    pub cause: String,
    pub advice: Option<Advice>,
}

impl Problem {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), advice: None }
    }

    pub(crate) fn with(self, advice: Advice) -> Self {
        Self { advice: Some(advice), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<T> {
    Position(T),
    /// Something that should have been a position.
    Bad(Problem),
    /// What was skipped or assumed.
    Note(Problem),
    /// The file is a table. Its rows follow.
    Header(Header),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<T> {
    /// Where it begins, counted from 1.
    pub line: u64,
    pub event: Event<T>,
    /// The whole row, if it is one of a table and [`Options::keep_cells`](crate::Options) is set.
    pub cells: Vec<String>,
}

/// Why the rest of a file is not read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Refused(Problem),
    #[error(transparent)]
    Input(#[from] io::Error),
    /// From the caller's own function.
    #[error(transparent)]
    Output(io::Error),
}

impl Error {
    pub(crate) fn at(line: u64, cause: impl std::fmt::Display) -> Self {
        Self::Refused(Problem::new(format!("line {line}: {cause}")))
    }
}

pub type Sink<'a, T> = &'a mut dyn FnMut(Record<T>) -> io::Result<()>;

/// Where a reader puts its records.
pub struct Out<'a, T> {
    sink: Sink<'a, T>,
    pub positions: u64,
    pub bad_lines: u64,
    pub has_title: bool,
    noted: HashSet<String>,
}

impl<'a, T> Out<'a, T> {
    pub fn new(sink: Sink<'a, T>) -> Self {
        Self { sink, positions: 0, bad_lines: 0, has_title: false, noted: HashSet::new() }
    }

    pub fn send(&mut self, line: u64, event: Event<T>, cells: Vec<String>) -> Result<(), Error> {
        self.positions += u64::from(matches!(event, Event::Position(_)));
        self.bad_lines += u64::from(matches!(event, Event::Bad(_)));
        (self.sink)(Record { line, event, cells }).map_err(Error::Output)
    }

    /// A position, after its note if it has one, or a bad line.
    pub fn row(&mut self, line: u64, read: Reading<T>, cells: Vec<String>) -> Result<(), Error> {
        let event = match read {
            Ok((position, note)) => {
                note.map_or(Ok(()), |note| self.note_once(line, note))?;
                Event::Position(position)
            }
            Err(problem) => Event::Bad(problem),
        };
        self.send(line, event, cells)
    }

    pub fn put(&mut self, line: u64, read: Reading<T>) -> Result<(), Error> {
        self.row(line, read, Vec::new())
    }

    pub fn title(&mut self, line: u64, text: &str) -> Result<(), Error> {
        self.has_title = true;
        self.send(line, Event::Note(Problem::new(text)), Vec::new())
    }

    /// What holds for a whole file is said only the first time.
    pub fn note_once(&mut self, line: u64, note: Problem) -> Result<(), Error> {
        if self.noted.len() < 100 && self.noted.insert(note.cause.clone()) {
            self.send(line, Event::Note(note), Vec::new())?;
        }
        Ok(())
    }
}

/// A position with what had to be assumed to read it, or why there is none.
pub type Reading<T> = Result<(T, Option<Problem>), Problem>;

/// How to read a table's rows and what had to be assumed, or `None` if it is no table.
pub type Planned<P> = Result<Option<(P, Option<Problem>)>, Problem>;

/// A user's text for a message: short, in quotes, and without control characters.
pub fn quoted(text: &str) -> String {
    format!("{:?}", format!("{text:.40}"))
}

//! What is particular to one game, and what the caller chooses for any.

use crate::fault::{Error, Fault, Note};
use crate::names::Name;
use crate::text::{Pace, Text};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The columns or keys that hold the position. Without any, their names decide.
    pub columns: Vec<String>,
    /// Whether each row of a table comes with its cells. Any other form is then refused.
    pub keep_cells: bool,
    pub pace: Pace,
}

/// Where a text stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    /// A line of a file, where an answer may follow a position.
    Line,
    /// A value of a list of positions, which may be such a list itself.
    List,
    /// An argument or a cell, which is one position and loses nothing.
    Alone,
}

/// The header of a table or the keys of a record, from which a plan is made.
pub struct Heading<'a> {
    pub names: &'a [Name],
    /// The columns that the user has named.
    pub chosen: &'a [usize],
    /// The first rows.
    pub sample: &'a [Vec<&'a str>],
}

impl Heading<'_> {
    /// What each column states, with its index. A column that the user has named states nothing.
    pub fn statements<S>(&self, stated_by: impl Fn(&Name) -> Option<S>) -> Vec<(S, usize)> {
        let others = self.names.iter().enumerate().filter(|(at, _)| !self.chosen.contains(at));
        others.filter_map(|(at, name)| Some((stated_by(name)?, at))).collect()
    }
}

/// What a line turned out to be.
pub enum Drawn<T> {
    /// The top of a board, which has been taken to its end.
    Board(Result<T, Fault>),
    /// A rule or labels, which belong to a board.
    Frame,
    Nothing,
}

pub trait Dialect {
    type Position;
    /// A position as it is written, whose meaning may still depend on the rest of the file.
    type Draft: Clone;
    /// What the drafts so far show about the file.
    type Evidence: Default;
    /// How a row's cells make a draft.
    type Plan;

    /// Whether a line is a position, or with the next one a part of one.
    fn is_data(&self, line: &str, next: &str) -> bool;
    fn is_title(&self, line: &str) -> bool;
    /// Whether these names are enough to tell that they head a table of this game.
    fn is_header(&self, names: &[Name]) -> bool;
    /// Whether a column states something about the position beside it, such as its size.
    fn is_statement(&self, name: &Name) -> bool;

    fn plan(&self, heading: &Heading) -> Result<(Self::Plan, Option<Note>), Fault>;
    /// A row may have more or fewer cells than its header.
    fn row(&self, plan: &Self::Plan, cells: &[&str]) -> Result<Self::Draft, Fault>;
    /// The draft in a line or a value, or `None` for a record or a list of positions.
    fn text(&self, text: &str, within: Within) -> Option<Result<Self::Draft, Fault>>;
    /// Looks at a line that has just been taken from the text.
    fn drawn(&self, _: &str, _: &mut Text) -> Result<Drawn<Self::Draft>, Error> {
        Ok(Drawn::Nothing)
    }

    /// Whether a draft has one reading, whatever the rest of the file shows.
    fn is_certain(&self, _: &Self::Draft) -> bool {
        true
    }
    fn learn(&self, _: &mut Self::Evidence, _: &Self::Draft) {}
    fn settle(&self, _: &Self::Evidence, draft: Self::Draft) -> Result<Self::Position, Fault>;
    /// What a position has that the flags do not say.
    fn note(&self, position: &Self::Position) -> Option<Note>;
}

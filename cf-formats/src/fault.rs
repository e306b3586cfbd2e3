//! What can be wrong with a file, and the settings that would mend it.

use std::io;

#[cfg(feature = "connect4")]
use cf_core::notation::ParseError;

/// A user's text for a message: short, in quotes, and without control characters.
pub fn quoted(text: &str) -> String {
    format!("{:?}", format!("{text:.40}"))
}

/// Each text in a fault is the user's own, already shortened and in quotes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("this is a binary file, such as an archive or a workbook; unpack it, or save as CSV")]
    Binary,
    #[error("the {0} is longer than {1} bytes")]
    TooLong(&'static str, usize),
    #[error("there are more than {1} {0}")]
    TooMany(&'static str, usize),
    #[error("a quote is never closed")]
    OpenQuote,
    #[error("a bracket is still open at the end of line {0}")]
    OpenBracket(u64),
    #[error("{0} is out of place among these brackets")]
    OutOfPlace(String),
    #[error("{0} is a spreadsheet's error, where a value should be")]
    SpreadsheetError(String),
    #[error("this was an error already: {0}")]
    EarlierError(String),
    #[error("the position is missing")]
    Missing,
    #[error("there is more than one position")]
    SeveralPositions,
    #[error("no position was found")]
    NoPosition,
    #[error("this list could be one position, or one in each text; join them, or use a line each")]
    OneOrMany,

    #[error("this is no table with a header, so no column can be chosen or added")]
    NoTable,
    #[error("a table starts here, but a file has one form; give it a file of its own")]
    SecondForm,
    #[error("this is a table stored column by column; save it as records, or as CSV")]
    ByColumns,
    #[error("the row has {0} cells, but the header has {1}")]
    RowLength(usize, usize),
    #[error("{0} is not among the columns, which are {1}")]
    UnknownColumn(String, String),
    #[error("no column is named like a position; the candidates are {0}")]
    NoColumn(String),
    #[error("the position could be in any of the columns {0}")]
    SeveralColumns(String),
    #[error("each row here is one move, not a position; write a game's moves in one line or cell")]
    RowForEachMove,
    #[error("{0} is {1}, which is not understood; it must be {2}")]
    Statement(String, String, &'static str),
    #[error("the column {0} may state a rule, but is none of max, moves, misere, octal and game")]
    UnknownRule(String),

    #[cfg(feature = "connect4")]
    #[error(transparent)]
    Notation(#[from] ParseError),
    #[error("these moves have a 0 and none here has a {0}, so the columns seem to count from 0")]
    CountsFromZero(usize),
    #[error("these moves have a {0}, but the columns of a list count from 0")]
    CountsFromOne(usize),
    #[error("of the lists here, some count columns from 0 and some from 1")]
    TwoNumberings,
    #[error("this could be the moves {0}, or the move {1} and its answer; write {0} or {1}")]
    MovesOrAnswer(String, u8),
    #[error("this seems to say whose turn it is, which is read only from a column or a key")]
    TurnInWords,
    #[error("move {0} is missing")]
    Gap(usize),
    #[error("the rows of this board are not all alike")]
    Uneven,
    #[error("two planes have a 1 for each disc of a player, and a third is the rest or a constant")]
    Planes,
    #[error(
        "the first plane must be the player to move, but it has more discs; swap the planes, or say that it is always the first player's"
    )]
    WaitingPlayer,
    #[error("in step {0} of the episode, {1}")]
    InStep(usize, Box<Self>),
    #[error("the board is not the one before it with one more move")]
    NoNextMove,

    #[error("{0} is not a whole number of 0 or more")]
    NoNumber(String),
    #[error("{0} is more than {max}", max = u64::MAX)]
    TooLarge(String),
    #[error("{0} looks like part of a larger number; write it without separators")]
    Thousands(String),
    #[error("a number before `)` counts the line, and is no heap; leave it out")]
    NumberedLine,
    #[error("there is no heap")]
    NoHeap,
    #[error("{0} is a number, but its column has text in the first rows")]
    NumberInText(String),
    #[error(transparent)]
    Rules(#[from] nim_core::Error),
    #[error("a count must stand here, but {0}")]
    NoCount(Box<Self>),
    #[error("there is more after the count of 0, or the last position that was announced")]
    AfterEnd,
    #[error("{0} positions were announced, but there are {1}")]
    Announced(u64, u64),
    #[error("the input ends {0} heaps short of this count")]
    HeapsShort(u64),
}

/// A setting that would mend a fault. Each front end has its own name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    ZeroBased,
    OneBased,
    Layout(&'static str),
    Empty(String),
    First(String),
    Size,
    Columns,
}

/// How much of a file a fault concerns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Line,
    /// The file, unless an earlier record has had a position.
    FirstRecords,
    /// The file, unless a later line decides it.
    Undecided,
    File,
    /// The file, and the lines before it may have been misread too.
    Earlier,
}

#[cfg(feature = "connect4")]
fn about_notation(error: &ParseError) -> (Scope, Vec<Remedy>) {
    use Remedy::{Empty, First, Layout, OneBased, Size, ZeroBased};
    let named =
        |all: &[cf_core::notation::Layout]| all.iter().map(|one| Layout(one.name())).collect();
    match error {
        ParseError::UnknownNumbering => (Scope::Undecided, vec![ZeroBased, OneBased]),
        ParseError::BoardOrMoves => (Scope::File, vec![Layout("rows-down"), ZeroBased, OneBased]),
        ParseError::UnknownLayout(layouts) => (Scope::File, named(layouts)),
        ParseError::UnknownFirst(a, b) => {
            (Scope::File, [a, b].map(|s| First(s.to_string())).into())
        }
        ParseError::TurnOrLabel(_) => (Scope::File, vec![First("SYMBOL".to_owned())]),
        ParseError::OtherLayout(_, layouts) => (Scope::Earlier, named(layouts)),
        ParseError::OtherEmpty(_, symbol) => (Scope::Earlier, vec![Empty(symbol.to_string())]),
        ParseError::OtherFirst(_, symbol) => (Scope::Line, vec![First(symbol.to_string())]),
        ParseError::CellCount(n, size) if n.abs_diff(size.cells()) > 2 => (Scope::Line, vec![Size]),
        _ => (Scope::Line, vec![]),
    }
}

impl Fault {
    /// Its scope, and a setting for each possible reading.
    pub(crate) fn about(&self) -> (Scope, Vec<Remedy>) {
        match self {
            #[cfg(feature = "connect4")]
            Self::Notation(error) => about_notation(error),
            Self::MovesOrAnswer(..) => (Scope::Undecided, vec![]),
            Self::CountsFromZero(_) => (Scope::Earlier, vec![Remedy::ZeroBased]),
            Self::CountsFromOne(_) => (Scope::Earlier, vec![Remedy::OneBased]),
            Self::TwoNumberings => (Scope::Earlier, vec![Remedy::ZeroBased, Remedy::OneBased]),
            Self::TurnInWords => (Scope::Earlier, vec![Remedy::First("SYMBOL".to_owned())]),
            Self::NumberInText(_) => (Scope::Earlier, vec![Remedy::Columns]),
            Self::SeveralColumns(_) | Self::UnknownRule(_) => (Scope::File, vec![Remedy::Columns]),
            Self::NoTable | Self::SecondForm => (Scope::File, vec![]),
            Self::NoColumn(_) => (Scope::FirstRecords, vec![Remedy::Columns]),
            Self::UnknownColumn(..) | Self::RowForEachMove => (Scope::FirstRecords, vec![]),
            Self::WaitingPlayer => (Scope::Line, vec![Remedy::First("1".to_owned())]),
            _ => (Scope::Line, vec![]),
        }
    }

    /// The message with its remedies, of which `name` words those that a front end has.
    pub fn advised(&self, name: impl FnMut(Remedy) -> Option<String>) -> String {
        let names = self.about().1.into_iter().filter_map(name).collect::<Vec<_>>().join(" or ");
        if names.is_empty() { self.to_string() } else { format!("{self}; use {names}") }
    }
}

/// What was skipped, or was read by something other than the flags.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Note {
    #[error("skipped as a title")]
    Title,
    #[error("skipped, since it repeats the header")]
    RepeatedHeader,
    #[error("skipped as a row of totals or dashes")]
    Totals,
    #[error("the heaps are read from the columns {0}")]
    HeapColumns(String),
    #[cfg(feature = "connect4")]
    #[error("this board is {0}")]
    Size(cf_core::Size),
    #[error("the rules here are: {0}")]
    Rules(String),
}

/// Why the rest of a file is not read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It `is_late` if positions were given before, which may have been misread.
    #[error("line {line}: {fault}")]
    Refused { line: u64, fault: Fault, is_late: bool },
    #[error(transparent)]
    Input(#[from] io::Error),
    /// From the caller's own function.
    #[error(transparent)]
    Output(io::Error),
}

impl Fault {
    pub(crate) fn at(self, line: u64) -> Error {
        Error::Refused { line, fault: self, is_late: false }
    }
}

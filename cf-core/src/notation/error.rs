//! Why text is no position.

use super::columns::Columns;
use super::excerpt::Excerpt;
use crate::rules::{FloatingDisc, Size};

/// Why text is no position, in words for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Cause);

impl ParseError {
    /// Whether the text looks as if its columns were [numbered from 0](super::Numbering::FromZero).
    pub fn suggests_zero_based(&self) -> bool {
        matches!(self.0, Cause::Zero(..))
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("move {0} is 0, but columns are {1}")]
    Zero(usize, Columns),
    #[error("move {number} is {found:?}, which is no column ({columns})")]
    NoColumn { number: usize, found: char, columns: Columns },
    #[error(
        "move {number} is {found:?}, which is no column ({columns}); on so wide a board, separate the numbers or write letters"
    )]
    NoNumber { number: usize, found: Excerpt, columns: Columns },
    #[error("move 1 is {0:?}, which is no column ({1}, or a to {last})", last = .1.last_letter())]
    NoStart(char, Columns),
    #[error(
        "move {0} is {1:?}, which is no column (a to {2}, in a list of letters or with move numbers)"
    )]
    NoLetter(usize, char, char),
    #[error("move {0} goes into column {1}, which is full")]
    ColumnFull(usize, char),
    #[error("move {0} comes after a win")]
    AfterWin(usize),
    #[error("move {number} names row {named}, but the disc lands in row {lands}")]
    WrongRow { number: usize, named: usize, lands: usize },
    #[error("{0:?} after the position is neither a move nor an answer")]
    Trailing(Excerpt),
    #[error(
        "this could be the moves {0}{2}{1}, or the move {0} with the score {1}; write {0}{2}{1} or {0}, or put the header `moves score` above it"
    )]
    Ambiguous(usize, usize, &'static str),
    #[error("a spreadsheet has rounded the moves to a number; give that column the type text")]
    Rounded,
    #[error("the link has no ?pos= with the moves")]
    LinkWithoutMoves,
    #[error("the position is missing")]
    Missing,
    #[error("there is more than one position")]
    SeveralPositions,
    #[error("a board has {cells} cells, but this has {0}", cells = .1.cells())]
    CellCount(usize, Size),
    #[error("cell {0} is {1:?}, but a cell is one of {2}")]
    BadCell(usize, Excerpt, &'static str),
    #[error("a drawn board has {lines} lines, but this has {0}", lines = in_words(.1.height()))]
    LineCount(usize, Size),
    #[error("each line of a drawn board has {cells} cells, as in |O| |X| | | | |", cells = in_words(.0.width()))]
    BadLine(Size),
    #[error("impossible board: {0}")]
    Floating(FloatingDisc),
    #[error("impossible board: the first player has {0} discs and the second {1}")]
    DiscCounts(u32, u32),
    #[error("impossible board: play went on after a win")]
    PlayedOn,
    #[error("impossible board: no order of alternating moves builds it")]
    Unreachable,
}

fn in_words(count: usize) -> String {
    match count {
        6 => "six".to_owned(),
        7 => "seven".to_owned(),
        _ => count.to_string(),
    }
}

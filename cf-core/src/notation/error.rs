//! Why text is no position.

use super::excerpt::Excerpt;
use crate::{Column, FloatingDisc};

/// Why text is no position, in words for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Cause);

impl ParseError {
    /// Whether the text looks as if its columns were [numbered from 0](super::Numbering::FromZero).
    pub fn suggests_zero_based(&self) -> bool {
        matches!(self.0, Cause::Zero(_))
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("move {0} is 0, but columns are 1 to 7")]
    Zero(usize),
    #[error("move {number} is {found:?}, which is no column ({columns})")]
    NoColumn { number: usize, found: char, columns: &'static str },
    #[error("move {0} goes into column {1}, which is full")]
    ColumnFull(usize, Column),
    #[error("move {0} comes after a win")]
    AfterWin(usize),
    #[error("move {number} names row {named}, but the disc lands in row {lands}")]
    WrongRow { number: usize, named: char, lands: usize },
    #[error("{0:?} after the position is neither a move nor an answer")]
    Trailing(Excerpt),
    #[error(
        "this could be the moves {0}{1}, or the move {0} with the score {1}; write {0}{1} or {0}, or put the header `moves score` above it"
    )]
    Ambiguous(char, char),
    #[error("a spreadsheet has rounded the moves to a number; give that column the type text")]
    Rounded,
    #[error("the link has no ?pos= with the moves")]
    LinkWithoutMoves,
    #[error("the position is missing")]
    Missing,
    #[error("there is more than one position")]
    SeveralPositions,
    #[error("a board has 42 cells, but this has {0}")]
    CellCount(usize),
    #[error("cell {0} is {1:?}, but a cell is one of {2}")]
    BadCell(usize, Excerpt, &'static str),
    #[error("a drawn board has six lines, but this has {0}")]
    LineCount(usize),
    #[error("each line of a drawn board has seven cells, as in |O| |X| | | | |")]
    BadLine,
    #[error("impossible board: {0}")]
    Floating(FloatingDisc),
    #[error("impossible board: the first player has {0} discs and the second {1}")]
    DiscCounts(u32, u32),
    #[error("impossible board: play went on after a win")]
    PlayedOn,
    #[error("impossible board: no order of alternating moves builds it")]
    Unreachable,
}

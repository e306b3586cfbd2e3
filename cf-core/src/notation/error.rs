//! Why text is no position.

use std::fmt;

use arrayvec::ArrayString;

use super::settings::{Layout, Numbering};
use super::symbol::Symbol;
use crate::rules::{FloatingDisc, Size, SizeError};

/// Why text is no position. A number in the first place counts the moves or cells from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    #[error("the position is missing")]
    Missing,
    #[error("there is more than one position")]
    SeveralPositions,

    #[error("move {0} is 0, but columns are 1 to {1}")]
    Zero(usize, usize),
    #[error("move {0} is {1}, which is no column ({columns})", columns = range(*.2, *.3))]
    NoColumn(usize, Excerpt, Size, Numbering),
    #[error("{0} is no column; on so wide a board, separate the numbers or write letters")]
    Unseparated(Excerpt),
    #[error("move {0} is {1}, which is no column (1 to {2}, or a to {last})", last = last_letter(*.2))]
    NoLetter(usize, Excerpt, usize),
    #[error("move {0} goes into column {1}, which is full")]
    ColumnFull(usize, char),
    #[error("move {0} comes after a win")]
    AfterWin(usize),
    #[error("move {0} names row {1}, but the disc lands in row {2}")]
    WrongRow(usize, usize, usize),
    #[error("move {0} is numbered {1}; if it goes on from an earlier line, join the lines")]
    WrongMoveNumber(usize, Excerpt),
    #[error("a spreadsheet has rounded the moves to a number; give that column the type text")]
    Rounded,
    #[error("{0} after the position is neither a move nor an answer")]
    Trailing(Excerpt),
    #[error("{0} after the position could be a move or an answer; write all moves alike")]
    MoveOrAnswer(Excerpt),
    #[error("this list does not show whether it counts columns from 0 or from 1")]
    UnknownNumbering,
    #[error("the link has no ?pos= with the moves")]
    LinkWithoutMoves,
    #[error("the link has {0}, which is not understood")]
    LinkSetting(Excerpt),

    #[error("this could be a board or moves")]
    BoardOrMoves,
    #[error("a board has {cells} cells, but this has {0}", cells = .1.cells())]
    CellCount(usize, Size),
    #[error("a drawn board has {rows} lines, but this has {0}", rows = .1.height())]
    LineCount(usize, Size),
    #[error("row {0} of this board has {1} cells, but the first has {2}")]
    UnevenRow(usize, usize, usize),
    #[error("this board is {0}x{1}, and not {width}x{height}", width = .2.width(), height = .2.height())]
    OtherSize(usize, usize, Size),
    #[error("this board is {0}x{1}, but {2}")]
    BeyondLimits(usize, usize, SizeError),
    #[error("\"{0}\" is neither a disc nor an empty cell")]
    NoCell(Symbol),
    #[error("a board has two kinds of discs, but this has \"{0}\", \"{1}\" and \"{2}\"")]
    ThreeDiscs(Symbol, Symbol, Symbol),
    #[error("\"{0}\" and \"{1}\" both stand for an empty cell")]
    TwoEmpties(Symbol, Symbol),
    #[error("\"{0}\" is named as a player, but is no disc of this board")]
    NoSuchPlayer(Symbol),
    #[error("\"{0}\" and \"{1}\" have as many discs, so the board does not show who moved first")]
    UnknownFirst(Symbol, Symbol),
    #[error("\"{0}\" is said to be on move, but has more discs")]
    WrongTurn(Symbol),
    #[error("\"{0}\" after the board could be the player to move, or a label")]
    TurnOrLabel(Symbol),
    #[error("this board is legal in more than one order of its cells")]
    UnknownLayout(Vec<Layout>),
    #[error("{0}; it is legal with its cells in another order")]
    OtherLayout(Box<Self>, Vec<Layout>),
    #[error("{0}; it is legal if \"{1}\" is the empty cell")]
    OtherEmpty(Box<Self>, Symbol),
    #[error("{0}, unless \"{1}\" moved first")]
    OtherFirst(Box<Self>, Symbol),

    #[error("impossible board: {0}")]
    Floating(FloatingDisc),
    #[error("impossible board: the first player has {0} discs and the second {1}")]
    DiscCounts(u32, u32),
    #[error("impossible board: play went on after a win")]
    PlayedOn,
    #[error("impossible board: no order of alternating moves builds it")]
    Unreachable,
}

fn range(size: Size, numbering: Numbering) -> String {
    format!("{} to {}", numbering.first(), numbering.first() + size.width() - 1)
}

fn last_letter(width: usize) -> char {
    char::from(b'a' + width as u8 - 1)
}

/// The start of a word, for an error to quote. Unlike a `String` it needs no heap, so text can be
/// refused when memory has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt(ArrayString<24>);

impl Excerpt {
    pub(super) fn of(text: impl IntoIterator<Item = char>) -> Self {
        let mut start = ArrayString::new();
        _ = text.into_iter().try_for_each(|c| start.try_push(c));
        Self(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0.escape_debug())
    }
}

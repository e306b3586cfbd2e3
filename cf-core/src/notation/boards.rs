//! Positions given cell by cell.

use std::collections::HashSet;

use super::error::Cause;
use super::excerpt::Excerpt;
use super::tokens::{Token, Tokens};
use crate::rules::bitboard::{self, CELLS, HEIGHT, WIDTH};
use crate::{Board, Column, Player, Position, Row};

const DISCS: [Option<Player>; 3] = [None, Some(Player::One), Some(Player::Two)];

/// A line of a drawn board.
pub(super) type DrawnLine = [Option<Player>; WIDTH];

pub(super) fn drawn_line(line: &str) -> Result<DrawnLine, Cause> {
    let mut fields = line.split('|').skip(1);
    let mut cells = [None; WIDTH];
    for cell in &mut cells {
        *cell = match fields.next().map(str::trim) {
            Some("" | ".") => None,
            Some("O" | "o") => Some(Player::One),
            Some("X" | "x") => Some(Player::Two),
            _ => return Err(Cause::BadLine),
        };
    }
    if fields.count() == 1 { Ok(cells) } else { Err(Cause::BadLine) }
}

/// The six lines, top first.
pub(super) fn drawn(lines: &[DrawnLine]) -> Result<Position, Cause> {
    from_cells(|column, row| lines[HEIGHT - 1 - row][column])
}

/// The names of an empty cell and of the two players' discs, in a row of 42 cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Uci,
    Kaggle,
}

impl Alphabet {
    /// The alphabet of a line that looks like a row of cells.
    pub fn of(tokens: &Tokens) -> Option<Self> {
        // No list of moves has more than this in the two or three columns that share a cell's name.
        const MOST_MOVES: usize = 3 * HEIGHT + 7;
        tokens.clone().nth(MOST_MOVES)?;
        [Self::Uci, Self::Kaggle].into_iter().find(|alphabet| {
            tokens.clone().filter_map(|token| alphabet.find(token)).count() > MOST_MOVES
        })
    }

    fn names(self) -> &'static str {
        if self == Self::Uci { "b, x, o" } else { "0, 1, 2" }
    }

    /// The place of a cell's name in the alphabet, and so in `DISCS`.
    fn find(self, token: Token) -> Option<usize> {
        let text = token.text.strip_suffix(".0").unwrap_or(token.text);
        self.names().split(", ").position(|name| name.eq_ignore_ascii_case(text))
    }
}

/// Takes the 42 cells of a UCI or Kaggle row from `tokens`.
pub(super) fn row(tokens: &mut Tokens, alphabet: Alphabet) -> Result<Position, Cause> {
    let mut cells = [None; CELLS as usize];
    for given in 0..cells.len() {
        let token = tokens.next().ok_or(Cause::CellCount(given))?;
        let Some(disc) = alphabet.find(token) else {
            return Err(if given + 1 + tokens.count() < cells.len() {
                Cause::CellCount(given)
            } else {
                Cause::BadCell(given + 1, Excerpt::of(token.text), alphabet.names())
            });
        };
        cells[given] = DISCS[disc];
    }
    from_cells(|column, row| match alphabet {
        Alphabet::Uci => cells[HEIGHT * column + row],
        Alphabet::Kaggle => cells[WIDTH * (HEIGHT - 1 - row) + column],
    })
}

fn from_cells(disc: impl Fn(usize, usize) -> Option<Player>) -> Result<Position, Cause> {
    let mut board = Board::EMPTY;
    for column in Column::ALL {
        for row in Row::ALL {
            board.set(column, row, disc(column.index(), row.index()));
        }
    }
    let [first, second] = [Player::One, Player::Two].map(|player| board.discs(player).count_ones());
    let mover = if first == second { Player::One } else { Player::Two };
    let position = Position::new(board, mover).map_err(Cause::Floating)?;
    if first.wrapping_sub(second) > 1 {
        return Err(Cause::DiscCounts(first, second));
    }
    moves_to(&position).map(|_| position)
}

/// Some order of moves that builds a position, if its disc counts fit.
pub(super) fn moves_to(position: &Position) -> Result<Vec<Column>, Cause> {
    let (last, filled) = (position.other(), position.filled());
    let mut before =
        last_discs(last, filled).filter(|&cell| !bitboard::has_line(last ^ cell)).peekable();
    if bitboard::has_line(position.own()) || (bitboard::has_line(last) && before.peek().is_none()) {
        return Err(Cause::PlayedOn);
    }
    undo(before, position.own(), filled, &mut HashSet::new()).ok_or(Cause::Unreachable)
}

/// Those of `discs` that lie on top of their columns.
fn last_discs(discs: u64, filled: u64) -> impl Iterator<Item = u64> {
    let tops = discs & !(filled >> 1);
    Column::ALL
        .into_iter()
        .map(move |column| tops & bitboard::column(column))
        .filter(|&cell| cell != 0)
}

/// The moves that fill `filled` and end with one of `candidates`. `own` are the other player's discs.
fn undo(
    mut candidates: impl Iterator<Item = u64>,
    own: u64,
    filled: u64,
    dead_ends: &mut HashSet<u64>,
) -> Option<Vec<Column>> {
    if filled == 0 || !dead_ends.insert(filled) {
        return (filled == 0).then(Vec::new);
    }
    candidates.find_map(|cell| {
        let earlier = filled ^ cell;
        let mut moves = undo(last_discs(own, earlier), own ^ earlier, earlier, dead_ends)?;
        moves.push(bitboard::column_of(cell));
        Some(moves)
    })
}

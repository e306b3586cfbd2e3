//! Positions given cell by cell.

use std::collections::HashSet;

use super::error::Cause;
use super::tokens::Token;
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

/// A UCI or Kaggle row with the tokens after it, if the line looks like one.
pub(super) fn row<'a, 'b>(
    tokens: &'a [Token<'b>],
) -> Option<Result<(Position, &'a [Token<'b>]), Cause>> {
    const UCI: &str = "b, x, o";
    let disc = |alphabet: &str, token: &Token| {
        alphabet.split(", ").position(|cell| {
            cell.eq_ignore_ascii_case(token.text.strip_suffix(".0").unwrap_or(token.text))
        })
    };
    // No list of moves has this many in the two or three columns that share a cell's name.
    let is_board = |alphabet: &&str| {
        tokens.iter().filter(|token| disc(alphabet, token).is_some()).count() > 3 * HEIGHT + 7
    };
    if tokens.len() <= 3 * HEIGHT {
        return None;
    }
    let alphabet = [UCI, "0, 1, 2"].into_iter().find(is_board)?;
    let read = || {
        let given = tokens.iter().take_while(|token| disc(alphabet, token).is_some()).count();
        let (cells, rest) =
            tokens.split_at_checked(CELLS as usize).ok_or(Cause::CellCount(given))?;
        if let Some(bad) = cells.get(given) {
            return Err(Cause::BadCell(given + 1, format!("{:.20}", bad.text), alphabet));
        }
        let index = |column, row| {
            if alphabet == UCI {
                HEIGHT * column + row
            } else {
                WIDTH * (HEIGHT - 1 - row) + column
            }
        };
        Ok((
            from_cells(|column, row| {
                DISCS[disc(alphabet, &cells[index(column, row)]).unwrap_or(0)]
            })?,
            rest,
        ))
    };
    Some(read())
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

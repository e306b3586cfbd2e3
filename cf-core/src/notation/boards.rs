//! Positions given cell by cell.

use std::collections::HashSet;

use super::error::Cause;
use super::excerpt::Excerpt;
use super::tokens::{Token, Tokens};
use crate::rules::{Column, Player, Position, Size};

const DISCS: [Option<Player>; 3] = [None, Some(Player::One), Some(Player::Two)];
/// More than the standard board has ways to be filled, so there the search never gives up.
const MOST_DEAD_ENDS: usize = 1 << 20;

/// A line of a drawn board.
pub(super) type DrawnLine = [Option<Player>; Size::MAX_WIDTH];

pub(super) fn drawn_line(line: &str, size: Size) -> Result<DrawnLine, Cause> {
    let mut fields = line.split('|').skip(1);
    let mut cells = [None; Size::MAX_WIDTH];
    for cell in &mut cells[..size.width()] {
        *cell = match fields.next().map(str::trim) {
            Some("" | ".") => None,
            Some("O" | "o") => Some(Player::One),
            Some("X" | "x") => Some(Player::Two),
            _ => return Err(Cause::BadLine(size)),
        };
    }
    if fields.count() == 1 { Ok(cells) } else { Err(Cause::BadLine(size)) }
}

/// The lines, top first.
pub(super) fn drawn(lines: &[DrawnLine], size: Size) -> Result<Position, Cause> {
    if lines.len() != size.height() {
        return Err(Cause::LineCount(lines.len(), size));
    }
    from_cells(size, |column, row| lines[size.height() - 1 - row][column.index()])
}

/// The names of an empty cell and of the two players' discs, in a row of all cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Uci,
    Kaggle,
}

impl Alphabet {
    /// The alphabet of a line that looks like a row of cells.
    pub fn of(tokens: &Tokens, size: Size) -> Option<Self> {
        // No list of moves and scores has more than this in the two or three columns that share a cell's name.
        let most_moves = 3 * size.height() + size.width();
        let short_of_a_board = most_moves.min(size.cells() - 1);
        tokens.clone().nth(short_of_a_board)?;
        [Self::Uci, Self::Kaggle].into_iter().find(|&alphabet| {
            // On the narrowest boards, a whole game may consist of Kaggle's digits.
            let most = if alphabet == Self::Kaggle && size.width() <= 3 {
                most_moves
            } else {
                short_of_a_board
            };
            tokens.clone().filter_map(|token| alphabet.find(token)).count() > most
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

/// Takes the cells of a UCI or Kaggle row from `tokens`.
pub(super) fn row(tokens: &mut Tokens, alphabet: Alphabet, size: Size) -> Result<Position, Cause> {
    let mut cells = vec![None; size.cells()];
    for given in 0..cells.len() {
        let token = tokens.next().ok_or(Cause::CellCount(given, size))?;
        let Some(disc) = alphabet.find(token) else {
            return Err(if given + 1 + tokens.count() < cells.len() {
                Cause::CellCount(given, size)
            } else {
                Cause::BadCell(given + 1, Excerpt::of(token.text), alphabet.names())
            });
        };
        cells[given] = DISCS[disc];
    }
    from_cells(size, |column, row| match alphabet {
        Alphabet::Uci => cells[size.height() * column.index() + row],
        Alphabet::Kaggle => cells[size.width() * (size.height() - 1 - row) + column.index()],
    })
}

pub(super) fn from_cells(
    size: Size,
    disc: impl Fn(Column, usize) -> Option<Player>,
) -> Result<Position, Cause> {
    let with_mover = |mover| Position::from_cells(size, mover, &disc).map_err(Cause::Floating);
    let position = with_mover(Player::One)?;
    let first = position.bits::<u128>().0.count_ones();
    let second = position.disc_count() as u32 - first;
    let position = match first.wrapping_sub(second) {
        0 => position,
        1 => with_mover(Player::Two)?,
        _ => return Err(Cause::DiscCounts(first, second)),
    };
    moves_to(&position).map(|_| position)
}

/// Some order of moves that builds a position whose disc counts fit, or `None` if the search gave up.
pub(super) fn moves_to(position: &Position) -> Result<Option<Vec<Column>>, Cause> {
    if !position.fits_a_game()
        || (position.winner().is_some() && last_moves(position).next().is_none())
    {
        return Err(Cause::PlayedOn);
    }
    let mut dead_ends = HashSet::new();
    match undo(position, &mut dead_ends) {
        None if dead_ends.len() < MOST_DEAD_ENDS => Err(Cause::Unreachable),
        moves => Ok(moves),
    }
}

/// The moves that may have been the last, each with the position before it.
fn last_moves(position: &Position) -> impl Iterator<Item = (Column, Position)> {
    let all =
        position.size().columns().filter_map(|column| Some((column, position.before(column)?)));
    let is_won = position.winner().is_some();
    all.filter(move |(_, before)| !is_won || before.fits_a_game())
}

fn undo(position: &Position, dead_ends: &mut HashSet<u128>) -> Option<Vec<Column>> {
    let (_, filled) = position.bits();
    if filled == 0 || dead_ends.len() == MOST_DEAD_ENDS || !dead_ends.insert(filled) {
        return (filled == 0).then(Vec::new);
    }
    last_moves(position).find_map(|(column, before)| {
        let mut moves = undo(&before, dead_ends)?;
        moves.push(column);
        Some(moves)
    })
}

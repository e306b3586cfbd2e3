//! A position that was read, and whether a game reaches it.

use std::collections::HashSet;
use std::fmt;

use super::error::ParseError;
use crate::rules::{Column, Game, Player, Position, Size};

/// More than the standard board has ways to be filled, so there the search never gives up.
const MOST_DEAD_ENDS: usize = 1 << 20;

/// A position that was read. It prints as its moves, or a board as a UCI row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// It came as moves.
    Moves(Game),
    /// It came as a board.
    Board(Position),
}

impl Setup {
    /// A board from the disc in each column and row, where [`Player::One`] moved first.
    ///
    /// # Errors
    /// If no game reaches it. On a large board, the search for a game may give up and let it pass.
    pub fn from_cells(
        size: Size,
        disc: impl Fn(Column, usize) -> Option<Player>,
    ) -> Result<Self, ParseError> {
        reachable(size, disc).map(Self::Board)
    }

    /// The game that was read, or for a board one of the games that reach it, if one is found.
    pub fn to_game(&self) -> Option<Game> {
        let position = match self {
            Self::Moves(game) => return Some(game.clone()),
            Self::Board(position) => position,
        };
        let game = Game::from_moves(position.size(), moves_to(position).ok()??).ok()?;
        (game.position() == position).then_some(game)
    }

    /// The position, in which [`Player::One`] moved first.
    pub fn position(&self) -> &Position {
        match self {
            Self::Moves(game) => game.position(),
            Self::Board(position) => position,
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, size) = match self {
            Self::Moves(game) => return game.fmt(f),
            Self::Board(position) => (position, position.size()),
        };
        let cells = size
            .columns()
            .flat_map(|column| (0..size.height()).map(move |row| position.get(column, row)));
        let letters = cells
            .map(|disc| disc.map_or("b", |player| if player == Player::One { "x" } else { "o" }));
        f.write_str(&letters.collect::<Vec<_>>().join(","))
    }
}

/// The position with these discs, where [`Player::One`] moved first, if a game reaches it.
pub(super) fn reachable(
    size: Size,
    disc: impl Fn(Column, usize) -> Option<Player>,
) -> Result<Position, ParseError> {
    let with_mover = |mover| Position::from_cells(size, mover, &disc).map_err(ParseError::Floating);
    let position = with_mover(Player::One)?;
    let first = position.bits::<u128>().0.count_ones();
    let second = position.disc_count() as u32 - first;
    let position = match first.wrapping_sub(second) {
        0 => position,
        1 => with_mover(Player::Two)?,
        _ => return Err(ParseError::DiscCounts(first, second)),
    };
    moves_to(&position).map(|_| position)
}

/// Some order of moves that builds a position whose disc counts fit, or `None` if the search gave up.
fn moves_to(position: &Position) -> Result<Option<Vec<Column>>, ParseError> {
    if !position.fits_a_game()
        || (position.winner().is_some() && last_moves(position).next().is_none())
    {
        return Err(ParseError::PlayedOn);
    }
    let mut dead_ends = HashSet::new();
    match undo(position, &mut dead_ends) {
        None if dead_ends.len() < MOST_DEAD_ENDS => Err(ParseError::Unreachable),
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

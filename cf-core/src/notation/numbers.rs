//! Moves as numbers, which become a game once it is known how they count the columns.

use arrayvec::ArrayVec;

use super::error::{Excerpt, ParseError};
use super::settings::Numbering;
use crate::rules::{Column, Game, MoveError, Size};

/// More than any board has cells, so a list that is cut here is still illegal.
pub(super) const MOST_MOVES: usize = Size::MAX_BITS;

#[derive(Clone, Debug)]
pub struct Numbers {
    pub values: ArrayVec<u8, MOST_MOVES>,
    pub size: Size,
    /// People type columns from 1, but programs print them from 0 or from 1.
    pub is_printed: bool,
}

impl Numbers {
    /// The same without any move after the first.
    #[must_use]
    pub fn first_only(&self) -> Self {
        Self { values: self.values.iter().copied().take(1).collect(), ..*self }
    }

    /// The numbering that the moves show by using the highest column, or else by a 0.
    pub fn shown(&self) -> Option<Numbering> {
        if self.values.contains(&(self.size.width() as u8)) {
            Some(Numbering::FromOne)
        } else {
            self.values.contains(&0).then_some(Numbering::FromZero)
        }
    }

    /// The game in the stated numbering, or else in the one that is certain for this list alone.
    pub fn game(&self, stated: Option<Numbering>) -> Result<Game, ParseError> {
        if stated.is_some() || !self.is_printed || self.values.is_empty() {
            return self.play(stated.unwrap_or(Numbering::FromOne));
        }
        match self.shown() {
            Some(shown) => self.play(shown),
            // Moves that are illegal in one numbering are so in the other too.
            None => self.play(Numbering::FromOne).and(Err(ParseError::UnknownNumbering)),
        }
    }

    /// Whether the moves are legal in some numbering.
    pub fn can_be_a_game(&self) -> bool {
        self.play(self.shown().unwrap_or(Numbering::FromOne)).is_ok()
    }

    fn play(&self, numbering: Numbering) -> Result<Game, ParseError> {
        let column = |&value: &u8| self.size.column(usize::from(value) + 1 - numbering.first());
        let columns: ArrayVec<_, MOST_MOVES> = self.values.iter().map_while(column).collect();
        let mut game = Game::new(self.size);
        if let Err(error) = game.play_all(&columns) {
            return Err(illegal(&game, columns[game.moves().len()], error));
        }
        let number = columns.len() + 1;
        match self.values.get(columns.len()) {
            None => Ok(game),
            Some(0) => Err(ParseError::Zero(number, self.size.width())),
            Some(value) => {
                let digits = [value / 10, value % 10].map(|digit| char::from(b'0' + digit));
                let found = Excerpt::of(digits.into_iter().skip_while(|&digit| digit == '0'));
                Err(ParseError::NoColumn(number, found, self.size, numbering))
            }
        }
    }
}

/// The error for a move that cannot follow `game`.
pub(super) fn illegal(game: &Game, column: Column, error: MoveError) -> ParseError {
    let number = game.moves().len() + 1;
    match error {
        MoveError::AlreadyWon => ParseError::AfterWin(number),
        _ => ParseError::ColumnFull(number, game.position().size().label(column)),
    }
}

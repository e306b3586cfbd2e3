//! A game in progress and who plays it, whichever way it is shown.

use super::advice::Move;
use super::level::Level;
use crate::rules::{Column, Game, MoveError, Player, Position};
use crate::solver::{Query, SolveError};

/// A game between two people, or between a person and the computer.
///
/// ```
/// use cf_core::play::{Level, Match};
/// use cf_core::{Game, Player, Size, Solver};
///
/// let (size, solver) = (Size::new(8, 7, 4)?, Solver::new(1)?);
/// let mut game = Match::new(Game::new(size), Some(Player::Two), Level::Three, 1);
/// game.play(size.column(4).unwrap())?;
/// let reply = game.computers_move(solver.query())?;
/// game.play(reply.unwrap().column)?;
///
/// // Undoing goes back to the person's turn.
/// assert!(game.undo() && game.game().moves().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    game: Game,
    opening: Game,
    computer: Option<Player>,
    level: Level,
    seed: u64,
}

impl Match {
    /// Starts after the moves of `opening`. `computer` is the side that the computer takes, if
    /// any, and the same `seed` makes it choose the same moves.
    pub fn new(opening: Game, computer: Option<Player>, level: Level, seed: u64) -> Self {
        Self { game: opening.clone(), opening, computer, level, seed }
    }

    /// All moves so far, the opening included.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position after them.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The side that the computer takes.
    pub fn computer(&self) -> Option<Player> {
        self.computer
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the game goes on with a move of the computer.
    pub fn is_computers_turn(&self) -> bool {
        !self.position().is_over() && self.computer == Some(self.position().mover())
    }

    /// The move that the computer would make now, which is not yet played.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn computers_move(&self, query: Query) -> Result<Option<Move>, SolveError> {
        self.level.choose(self.position(), query, self.seed)
    }

    /// Plays for whoever is to move.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        self.game.play(column)
    }

    /// Goes back to a person's previous turn, and says whether there was one after the opening.
    pub fn undo(&mut self) -> bool {
        let mut game = self.game.clone();
        while game.moves().len() > self.opening.moves().len() {
            game.undo();
            if self.computer != Some(game.position().mover()) {
                self.game = game;
                return true;
            }
        }
        false
    }

    /// Goes back to the opening, with fresh choices for the computer.
    pub fn restart(&mut self) {
        self.game = self.opening.clone();
        self.seed = self.seed.wrapping_add(1);
    }
}

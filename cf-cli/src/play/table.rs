//! A game in progress and who sits at it, whichever way it is shown.

use cf_core::{Column, Game, Player, Position, Query, SolveError};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::level::Level;
use crate::words;

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub computer: Option<Player>,
    pub level: Level,
    opening: Game,
    seed: u64,
}

impl Table {
    pub fn new(opening: Game, computer: Option<Player>, level: Level, seed: u64) -> Self {
        Self { game: opening.clone(), computer, level, opening, seed }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.position().is_over() && self.computer == Some(self.position().mover())
    }

    /// Chance depends on the seed and the move's number alone, so that hints, undoing and timing
    /// do not change a seeded game.
    pub fn computers_move(&self, query: Query) -> Result<Option<Column>, SolveError> {
        let mut rng = Pcg64::seed_from_u64(
            self.seed.wrapping_mul(64).wrapping_add(self.game.moves().len() as u64),
        );
        self.level.choose(self.position(), query, &mut rng)
    }

    /// Goes back to a person's previous turn, and says whether there was one.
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

    pub fn restart(&mut self) {
        self.game = self.opening.clone();
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn name(&self, player: Player) -> String {
        if self.computer == Some(player) {
            format!("Computer ({})", player.symbol())
        } else {
            words::player(player)
        }
    }

    /// `Computer wins`, `Player N wins` or `Draw`, once the game is over.
    pub fn result(&self) -> Option<String> {
        let last = self.position().mover().opponent();
        if !self.position().board().has_winner() {
            self.position().is_over().then(|| "Draw".to_owned())
        } else if self.computer == Some(last) {
            Some("Computer wins".to_owned())
        } else {
            Some(format!("Player {} wins", last.number()))
        }
    }

    /// What is printed on leaving.
    pub fn farewell(&self) -> String {
        let game = &self.game;
        let last = self.result().unwrap_or_else(|| {
            let first = if self.is_computers_turn() { " --computer-first" } else { "" };
            let players = self.computer.map_or("--two-players".to_owned(), |_| {
                format!("--level {}{first}", self.level.name())
            });
            format!("Resume it: connect4 play --from {game} {players}")
        });
        format!("Moves: {game}\nReview it: connect4 review {game}\n{last}")
    }
}

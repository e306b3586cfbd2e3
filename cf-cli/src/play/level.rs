//! How the computer chooses its moves.

use cf_core::{Column, Lookahead, Position, Query, SolveError};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Takes a win, but overlooks half of your threats
    #[value(name = "1")]
    One,
    /// Sees two plies
    #[value(name = "2")]
    Two,
    /// Sees four plies
    #[value(name = "3")]
    Three,
    /// Sees eight plies
    #[value(name = "4")]
    Four,
    /// Sees eight plies at first, and plays perfectly once twelve discs are down
    #[value(name = "5")]
    Five,
    /// Never errs, wins fastest and loses slowest
    Perfect,
}

impl Level {
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self)
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }

    /// A move, or `None` in a finished game.
    pub fn choose(
        self,
        position: &Position,
        query: Query,
        rng: &mut Pcg64,
    ) -> Result<Option<Column>, SolveError> {
        // The plies that it sees after its own move, and how far chance may shift a move's value.
        let (depth, noise) = match self {
            Self::One => (u32::from(rng.random::<bool>()), 2000),
            Self::Two => (1, 200),
            Self::Three => (3, 60),
            Self::Four => (7, 15),
            Self::Five if position.board().disc_count() < 12 => (7, 10),
            Self::Five | Self::Perfect => {
                return Ok(query.best_moves(position)?.choose(rng).copied());
            }
        };
        let search = Lookahead::new(depth);
        let rated = position.moves().map(|(column, next)| {
            let value = -search.value(&next, -Lookahead::WIN, Lookahead::WIN);
            (value + rng.random_range(0..noise), value, column)
        });
        Ok(match rated.max() {
            // All forced results have one value, but the fastest win or slowest loss is wanted.
            Some((_, value, _)) if value.abs() == Lookahead::WIN => search.best_move(position),
            best => best.map(|(_, _, column)| column),
        })
    }
}

//! Seeded games, for exercises, tests and training.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::rules::{Column, Game, Position, Size};

/// The moves after which the game goes on, and the opponent cannot win at once.
pub(super) fn quiet_moves(position: &Position) -> impl Iterator<Item = (Column, Position)> + use<> {
    position.moves().filter(|(_, next)| !next.is_over() && !next.can_win_now())
}

/// An unfinished game of random moves, none of which lets the opponent win at once. Its length is
/// one of `discs`, each as likely. It is `None` if no game gets that far in a thousand tries.
///
/// ```
/// use cf_core::Size;
/// use cf_core::play::random_game;
///
/// let game = random_game(Size::STANDARD, 20..=20, 7).unwrap();
/// assert!(game.moves().len() == 20 && !game.position().is_over());
/// assert_eq!(random_game(Size::STANDARD, 20..=20, 7), Some(game));
/// assert_eq!(random_game(Size::STANDARD, 42..=50, 7), None);
/// ```
pub fn random_game(size: Size, discs: RangeInclusive<usize>, seed: u64) -> Option<Game> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let length = (!discs.is_empty()).then(|| rng.random_range(discs))?;
    (0..1000).find_map(|_| {
        let mut game = Game::new(size);
        for _ in 0..length {
            game.play(quiet_moves(game.position()).choose(rng)?.0).ok()?;
        }
        Some(game)
    })
}

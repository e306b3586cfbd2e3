//! Seeded games, for exercises, tests and training.

use std::convert::Infallible;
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
    let Ok(game) = quiet_game::<Infallible>(size, discs, seed, |position, rng| {
        Ok(quiet_moves(position).choose(rng).map(|(column, _)| column))
    });
    game
}

/// A game as from [`random_game`], in which `choose` picks one of the [`quiet_moves`] if there is any.
pub(super) fn quiet_game<E>(
    size: Size,
    discs: RangeInclusive<usize>,
    seed: u64,
    choose: impl Fn(&Position, &mut Pcg64) -> Result<Option<Column>, E>,
) -> Result<Option<Game>, E> {
    let (rng, mut game) = (&mut Pcg64::seed_from_u64(seed), Game::new(size));
    let Some(length) = (!discs.is_empty()).then(|| rng.random_range(discs)) else {
        return Ok(None);
    };
    let mut tries = 1;
    while game.moves().len() < length {
        if choose(game.position(), rng)?.is_none_or(|column| game.play(column).is_err()) {
            if tries == 1000 {
                return Ok(None);
            }
            (game, tries) = (Game::new(size), tries + 1);
        }
    }
    Ok(Some(game))
}

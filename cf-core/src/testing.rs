//! Positions for the unit tests.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use crate::notation::{Numbering, parse};
use crate::rules::Position;

/// Unfinished positions on the standard board after `plies` random moves.
pub(crate) fn random_positions(seed: u64, plies: u32) -> impl Iterator<Item = Position> {
    let mut rng = Pcg64::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        (0..plies).try_fold(Position::START, |position, _| {
            position.moves().map(|(_, next)| next).filter(|next| !next.is_over()).choose(&mut rng)
        })
    })
    .flatten()
}

/// The position after these moves on the standard board.
pub(crate) fn after(moves: &str) -> Position {
    *parse(moves, Numbering::FromOne).unwrap().position()
}

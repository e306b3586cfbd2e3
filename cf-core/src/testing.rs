//! Positions for the unit tests.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use crate::notation::{Numbering, parse};
use crate::rules::{Game, Position, Size};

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

/// As many moves as can be found, up to `plies`, that leave no win at once.
pub(crate) fn quiet_game(size: Size, plies: usize, seed: u64) -> Game {
    let (mut game, rng) = (Game::new(size), &mut Pcg64::seed_from_u64(seed));
    let is_quiet = |next: &Position| {
        !next.is_over() && next.moves().all(|(_, after)| after.winner().is_none())
    };
    for _ in 0..40 * plies {
        match game.position().moves().filter(|(_, next)| is_quiet(next)).choose(rng) {
            _ if game.moves().len() == plies => break,
            Some((column, _)) => game.play(column).unwrap(),
            None => (0..5).for_each(|_| _ = game.undo()),
        }
    }
    game
}

/// The position after these moves on the standard board.
pub(crate) fn after(moves: &str) -> Position {
    *parse(moves, Numbering::FromOne).unwrap().position()
}

//! The computer opponent.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::ending::Outcome;
use crate::error::Error;
use crate::game::Game;
use crate::level::Level;
use crate::moves::Move;
use crate::taking::amounts::{Amounts, Kind};
use crate::variant::Variant;

/// How many splits of a heap the search for a short win tries. A heap whose split can win within
/// two moves is small and has fewer splits than this, so no such win is missed.
const ALL_SPLITS: usize = 10_000;

/// Chooses moves. The same seed gives the same games.
#[derive(Clone, Debug)]
pub struct Computer {
    rng: Pcg64,
}

impl Computer {
    /// A computer whose random moves follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { rng: Pcg64::seed_from_u64(seed) }
    }

    /// A move at this level, or `None` when the game is over.
    ///
    /// # Errors
    /// The same as for any question to a [`Game`].
    pub fn choose(
        &mut self,
        game: &mut Game,
        heaps: &[u64],
        level: Level,
    ) -> Result<Option<Move>, Error> {
        if let Some(win) = level.sees_win(game, heaps)? {
            return Ok(Some(win));
        }
        let variant = game.rules().variant();
        Ok(match level {
            Level::Perfect => (0..).zip(heaps).find_map(|(i, &size)| variant.nth_move(i, size, 0)),
            _ => self.random_move(variant, heaps),
        })
    }

    fn random_move(&mut self, variant: &Variant, heaps: &[u64]) -> Option<Move> {
        let counts = || heaps.iter().map(|&size| variant.move_count(size));
        let total = counts().sum::<u128>().checked_sub(1)?;
        let mut index = self.rng.random_range(0..=total);
        for (heap, count) in counts().enumerate() {
            if index < count {
                return variant.nth_move(heap, heaps[heap], index);
            }
            index -= count;
        }
        None
    }
}

impl Level {
    /// The winning move that this level plays. Where there is none, it may play any legal move.
    ///
    /// # Errors
    /// The same as for any question to a [`Game`].
    pub fn sees_win(self, game: &mut Game, heaps: &[u64]) -> Result<Option<Move>, Error> {
        let own_moves = match self {
            Self::Random => 0,
            Self::WinInOne => 1,
            Self::WinInTwo => 2,
            Self::Perfect => return Ok(game.winning_moves(heaps)?.moves.first().copied()),
        };
        (1..=own_moves).find_map(|most| win_within(game, heaps, most).transpose()).transpose()
    }
}

/// A move with which the player to move forces a win in at most `own_moves` moves, counting this one.
fn win_within(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<Option<Move>, Error> {
    // If the game cannot end so soon, its Grundy values are not needed. Returning early lets the lower
    // levels play heaps whose values are past the limit on work.
    let variant = game.rules().variant();
    let fewest_moves = variant.playable(heaps).map(|(_, size)| variant.fewest_moves(size));
    if fewest_moves.map(u128::from).sum::<u128>() > u128::from(2 * own_moves) {
        return Ok(None);
    }
    for win in game.winning_moves_with(heaps, ALL_SPLITS)?.moves {
        let next = game.rules().after(heaps, win)?;
        if every_reply_loses(game, &next, own_moves - 1)? {
            return Ok(Some(win));
        }
    }
    Ok(None)
}

/// Whether every move from this P-position lets the other player win within `own_moves` more moves.
fn every_reply_loses(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<bool, Error> {
    // If a move takes 1 to a maximum, there can be too many replies to try. But taking 1 makes the
    // game last longest, so it is enough to try that.
    let first_is_enough =
        matches!(game.rules().variant(), Variant::Taking(Amounts(Kind::Any | Kind::UpTo(_))));
    for (heap, &size) in heaps.iter().enumerate() {
        for index in 0..if first_is_enough { 1 } else { u128::MAX } {
            let rules = game.rules();
            let Some(reply) = rules.variant().nth_move(heap, size, index) else { break };
            let next = rules.after(heaps, reply)?;
            let won = rules.final_outcome(&next) == Some(Outcome::Win);
            if !won && win_within(game, &next, own_moves)?.is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

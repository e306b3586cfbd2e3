//! The computer opponent and its four levels.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::amounts::Kind;
use crate::any::{Game, Move, Rules};
use crate::{Ending, Error};

/// More splits than any heap has from which a game can end within two moves of each player.
const ALL_SPLITS: usize = 10_000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Level 1: a random legal move.
    Random,
    /// Level 2: a move that wins with no further move of its own, else a random one.
    WinInOne,
    /// Level 3: level 2's win, else a move that forces a win with one more, else a random one.
    WinInTwo,
    /// Level 4: a winning move whenever there is one, else a smallest move.
    Perfect,
}

impl Level {
    /// The level with this number, 1 to 4.
    pub fn new(number: u32) -> Option<Self> {
        let all = [Self::Random, Self::WinInOne, Self::WinInTwo, Self::Perfect];
        all.get(number.checked_sub(1)? as usize).copied()
    }
}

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
    /// As [`crate::Game::winning_moves`].
    pub fn choose(
        &mut self,
        game: &mut crate::Game,
        heaps: &[u64],
        level: Level,
    ) -> Result<Option<crate::Move>, Error> {
        let chosen = self.choose_any(&mut game.0, heaps, level)?;
        Ok(chosen.map(|Move { heap, take, .. }| crate::Move { heap, take }))
    }

    /// The same under [any rules](crate::any).
    ///
    /// # Errors
    /// As [`Game::winning_moves`].
    pub fn choose_any(
        &mut self,
        game: &mut Game,
        heaps: &[u64],
        level: Level,
    ) -> Result<Option<Move>, Error> {
        let own_moves = match level {
            Level::Random => 0,
            Level::WinInOne => 1,
            Level::WinInTwo => 2,
            Level::Perfect => {
                let rules = game.rules();
                let smallest =
                    rules.playable(heaps).find_map(|(heap, size)| rules.nth_move(heap, size, 0));
                return Ok(game.winning_moves(heaps)?.moves.first().copied().or(smallest));
            }
        };
        for own_moves in 1..=own_moves {
            if let Some(win) = win_within(game, heaps, own_moves)? {
                return Ok(Some(win));
            }
        }
        Ok(self.random_move(game.rules(), heaps))
    }

    fn random_move(&mut self, rules: &Rules, heaps: &[u64]) -> Option<Move> {
        let counts = || heaps.iter().map(|&size| rules.move_count(size));
        let total = counts().sum::<u128>().checked_sub(1)?;
        let mut index = self.rng.random_range(0..=total);
        for (heap, count) in counts().enumerate() {
            if index < count {
                return rules.nth_move(heap, heaps[heap], index);
            }
            index -= count;
        }
        None
    }
}

/// A move that forces a win in at most `own_moves` moves of the mover, this one included.
fn win_within(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<Option<Move>, Error> {
    // A game that cannot end so soon needs no look at its values, and so no period.
    let fewest_moves = |(_, size): (usize, u64)| u128::from(game.rules().fewest_moves(size));
    if game.rules().playable(heaps).map(fewest_moves).sum::<u128>() > u128::from(2 * own_moves) {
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

/// Whether the mover, who is lost, can be beaten in `own_moves` more moves whatever the reply.
fn every_reply_loses(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<bool, Error> {
    // From 1 to a maximum, which may be huge, taking 1 holds out longest.
    let first_is_enough =
        matches!(game.rules(), Rules::Taking(rules) if !matches!(rules.amounts.0, Kind::Set(_)));
    for (heap, &size) in heaps.iter().enumerate() {
        for index in 0..if first_is_enough { 1 } else { u128::MAX } {
            let rules = game.rules();
            let Some(reply) = rules.nth_move(heap, size, index) else { break };
            let next = rules.after(heaps, reply)?;
            let won = rules.ending() == Ending::Misere && rules.is_over(&next);
            if !won && win_within(game, &next, own_moves)?.is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

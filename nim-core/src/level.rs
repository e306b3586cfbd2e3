//! The computer opponent and its four levels.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::amounts::Kind;
use crate::{Ending, Error, Game, Move, Rules, memory};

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
    /// As [`Game::winning_moves`].
    pub fn choose(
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
                let take = game.rules().amounts.smallest();
                let smallest =
                    game.rules().playable(heaps).next().map(|(heap, _)| Move { heap, take });
                return Ok(game.winning_moves(heaps)?.first().copied().or(smallest));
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
        let counts = || heaps.iter().map(|&size| u128::from(rules.amounts.count_within(size)));
        let total = counts().sum::<u128>().checked_sub(1)?;
        let mut index = self.rng.random_range(0..=total);
        for (heap, count) in counts().enumerate() {
            if index < count {
                return Some(Move { heap, take: rules.amounts.nth(index as u64) });
            }
            index -= count;
        }
        None
    }
}

fn after(heaps: &[u64], Move { heap, take }: Move) -> Result<Vec<u64>, Error> {
    let mut next = memory::copy(heaps)?;
    next[heap] -= take;
    Ok(next)
}

/// A move that forces a win in at most `own_moves` moves of the mover, this one included.
fn win_within(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<Option<Move>, Error> {
    // A game that cannot end so soon needs no look at its values, and so no period.
    let amounts = &game.rules().amounts;
    let fewest_moves =
        |(_, size): (usize, u64)| u128::from((size - amounts.smallest()) / amounts.largest()) + 1;
    if game.rules().playable(heaps).map(fewest_moves).sum::<u128>() > u128::from(2 * own_moves) {
        return Ok(None);
    }
    for win in game.winning_moves(heaps)? {
        if every_reply_loses(game, &after(heaps, win)?, own_moves - 1)? {
            return Ok(Some(win));
        }
    }
    Ok(None)
}

/// Whether the mover, who is lost, can be beaten in `own_moves` more moves whatever the reply.
fn every_reply_loses(game: &mut Game, heaps: &[u64], own_moves: u64) -> Result<bool, Error> {
    for (heap, &size) in heaps.iter().enumerate() {
        let amounts = &game.rules().amounts;
        // From 1 to a maximum, which may be huge, taking 1 holds out longest.
        let replies = if matches!(amounts.0, Kind::Set(_)) {
            amounts.count_within(size)
        } else {
            size.min(1)
        };
        for index in 0..replies {
            let rules = game.rules();
            let next = after(heaps, Move { heap, take: rules.amounts.nth(index) })?;
            let won = rules.ending == Ending::Misere && rules.is_over(&next);
            if !won && win_within(game, &next, own_moves)?.is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

//! Which moves are legal, and when a game is over.

use std::fmt;

use crate::ending::{Ending, Outcome};
use crate::error::Error;
use crate::memory;
use crate::moves::Move;
use crate::splitting::rules::{MoveRange, Splitting};
use crate::taking::amounts::{Amounts, Kind};

/// The rules of a game. By default a move takes 1 to 3, in normal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    /// A subtraction game, in which a move only takes from a heap.
    Taking {
        /// What a move may take.
        amounts: Amounts,
        /// Who wins at the end.
        ending: Ending,
    },
    /// A game in which a move may split a heap. It always has normal play, because Grundy values
    /// do not decide who wins the misère play of such games.
    Splitting(Splitting),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Taking { amounts: Amounts(Kind::UpTo(3)), ending: Ending::Normal }
    }
}

impl Rules {
    /// Who wins at the end.
    pub fn ending(&self) -> Ending {
        if let Self::Taking { ending, .. } = self { *ending } else { Ending::Normal }
    }

    /// Whether this is one of the [`Splitting`] games.
    pub fn is_splitting(&self) -> bool {
        matches!(self, Self::Splitting(_))
    }

    /// Whether no move is left.
    pub fn is_over(&self, heaps: &[u64]) -> bool {
        self.playable(heaps).next().is_none()
    }

    /// The result for the player whose turn it is if the game is over, and otherwise `None`.
    pub fn final_outcome(&self, heaps: &[u64]) -> Option<Outcome> {
        let outcome = if self.ending() == Ending::Misere { Outcome::Win } else { Outcome::Loss };
        self.is_over(heaps).then_some(outcome)
    }

    /// Whether a move is legal.
    pub fn allows(&self, heaps: &[u64], Move { heap, take, split }: Move) -> bool {
        let Some(&size) = heaps.get(heap) else { return false };
        let Some(rest) = size.checked_sub(take) else { return false };
        match self {
            Self::Taking { amounts, .. } => split == 0 && amounts.contains(take),
            Self::Splitting(rules) => rules.move_ranges(size).any(|range| match range {
                MoveRange::Takes { first, count } => {
                    split == 0 && take >= first && take - first < count
                }
                MoveRange::Splits { take: taken, count } => {
                    take == taken && (1..=count).contains(&split.min(rest.saturating_sub(split)))
                }
            }),
        }
    }

    /// The heaps after a move. A new heap comes right after the one that it was split from.
    ///
    /// # Errors
    /// If the move is illegal, or memory runs out.
    pub fn after(&self, heaps: &[u64], chosen: Move) -> Result<Vec<u64>, Error> {
        if !self.allows(heaps, chosen) {
            return Err(Error::IllegalMove);
        }
        let mut next = memory::copy(heaps)?;
        next[chosen.heap] = chosen.leaves(heaps[chosen.heap]);
        if chosen.split > 0 {
            memory::push(&mut next, chosen.split)?;
            next[chosen.heap + 1..].rotate_right(1);
        }
        Ok(next)
    }

    /// The amounts if the rules list them one by one, and otherwise nothing.
    pub(crate) fn listed(&self) -> &[u64] {
        if let Self::Taking { amounts, .. } = self { amounts.listed() } else { &[] }
    }

    /// The index and size of each heap that still has a move.
    pub(crate) fn playable(&self, heaps: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        heaps.iter().copied().enumerate().filter(|&(_, size)| self.move_count(size) > 0)
    }

    /// How many moves a heap has. Two splits that mirror each other count once.
    pub(crate) fn move_count(&self, size: u64) -> u128 {
        match self {
            Self::Taking { amounts, .. } => amounts.count_within(size).into(),
            Self::Splitting(rules) => {
                rules.move_ranges(size).map(|range| u128::from(range.count())).sum()
            }
        }
    }

    /// The heap's move with this index, where index 0 is the smallest move, or `None` past the last.
    pub(crate) fn nth_move(&self, heap: usize, size: u64, mut index: u128) -> Option<Move> {
        let (take, split) = match self {
            Self::Taking { amounts, .. } => {
                (index < self.move_count(size)).then(|| (amounts.nth(index as u64), 0))
            }
            Self::Splitting(rules) => rules.move_ranges(size).find_map(|range| {
                let found = (index < range.count().into()).then(|| range.nth(index as u64));
                index = index.saturating_sub(range.count().into());
                found
            }),
        }?;
        Some(Move { heap, take, split })
    }

    /// A lower bound on the number of moves that a game on this heap lasts, if it has a move.
    pub(crate) fn fewest_moves(&self, size: u64) -> u64 {
        match self {
            Self::Taking { amounts, .. } => (size - amounts.smallest()) / amounts.largest() + 1,
            Self::Splitting(rules) => rules.fewest_moves(size),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taking { amounts, .. } => write!(f, "take {amounts} from one heap")?,
            Self::Splitting(game) => write!(f, "{game}")?,
        }
        f.write_str(match self.ending() {
            Ending::Normal => "; a player who cannot move loses (normal play)",
            Ending::Misere => "; a player who cannot move wins (misère play)",
        })
    }
}

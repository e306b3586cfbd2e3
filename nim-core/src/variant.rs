//! The moves of one heap, in any kind of game.

use crate::moves::Move;
use crate::splitting::rules::{MoveRange, Splitting};
use crate::taking::amounts::Amounts;

/// What a move may do. It converts from [`Amounts`] and from [`Splitting`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    /// A subtraction game, in which a move takes one of these amounts.
    Taking(Amounts),
    /// A game in which a move may split a heap.
    Splitting(Splitting),
}

impl From<Amounts> for Variant {
    fn from(amounts: Amounts) -> Self {
        Self::Taking(amounts)
    }
}

impl From<Splitting> for Variant {
    fn from(game: Splitting) -> Self {
        Self::Splitting(game)
    }
}

impl Variant {
    /// Whether a move is legal on a heap of `size`.
    pub(crate) fn allows(&self, size: u64, Move { take, split, .. }: Move) -> bool {
        let Some(rest) = size.checked_sub(take) else { return false };
        match self {
            Self::Taking(amounts) => split == 0 && amounts.contains(take),
            Self::Splitting(game) => game.move_ranges(size).any(|range| match range {
                MoveRange::Takes { first, count } => {
                    split == 0 && take >= first && take - first < count
                }
                MoveRange::Splits { take: taken, count } => {
                    take == taken && (1..=count).contains(&split.min(rest.saturating_sub(split)))
                }
            }),
        }
    }

    /// The amounts in ascending order if they are a set, and otherwise an empty list.
    pub(crate) fn listed_amounts(&self) -> &[u64] {
        if let Self::Taking(amounts) = self { amounts.listed() } else { &[] }
    }

    /// The index and size of each heap that still has a move.
    pub(crate) fn playable(&self, heaps: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        heaps.iter().copied().enumerate().filter(|&(_, size)| self.move_count(size) > 0)
    }

    /// How many moves a heap has. Two splits that mirror each other count once.
    pub(crate) fn move_count(&self, size: u64) -> u128 {
        match self {
            Self::Taking(amounts) => amounts.count_within(size).into(),
            Self::Splitting(game) => game.move_ranges(size).map(|r| u128::from(r.count())).sum(),
        }
    }

    /// The heap's move with this index, where index 0 is the smallest move, or `None` past the last.
    pub(crate) fn nth_move(&self, heap: usize, size: u64, mut index: u128) -> Option<Move> {
        let (take, split) = match self {
            Self::Taking(amounts) => {
                (index < self.move_count(size)).then(|| (amounts.nth(index as u64), 0))
            }
            Self::Splitting(game) => game.move_ranges(size).find_map(|range| {
                let found = (index < range.count().into()).then(|| range.nth(index as u64));
                index = index.saturating_sub(range.count().into());
                found
            }),
        }?;
        Some(Move { heap, take, split })
    }

    /// A lower bound on the number of moves that a game on this heap lasts. The heap must have a move.
    pub(crate) fn fewest_moves(&self, size: u64) -> u64 {
        match self {
            Self::Taking(amounts) => (size - amounts.nth(0)) / amounts.largest() + 1,
            Self::Splitting(game) => game.fewest_moves(size),
        }
    }
}

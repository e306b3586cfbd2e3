//! The moves of any game.

use std::fmt;

use super::Splitting;
use crate::splitting::Run;
use crate::{Ending, Error, memory};

/// The rules of a game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// A move only takes from a heap.
    Taking(crate::Rules),
    /// A move may split a heap.
    Splitting(Splitting),
}

/// Taking an amount from one heap, and perhaps splitting what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How much is taken.
    pub take: u64,
    /// The size of the new heap, or 0. Either part may be named, and answers name the smaller.
    pub split: u64,
}

impl Move {
    /// What stays in a heap of `size`, beside the part that is split off.
    pub fn leaves(self, size: u64) -> u64 {
        size.saturating_sub(self.take).saturating_sub(self.split)
    }
}

impl Rules {
    /// A game that splits heaps, for a caller who lets users choose the ending.
    ///
    /// # Errors
    /// For misère play.
    pub fn splitting(game: Splitting, ending: Ending) -> Result<Self, Error> {
        if ending == Ending::Misere {
            Err(Error::MisereSplitting)
        } else {
            Ok(Self::Splitting(game))
        }
    }

    /// Who wins at the end.
    pub fn ending(&self) -> Ending {
        if let Self::Taking(rules) = self { rules.ending } else { Ending::Normal }
    }

    /// Whether no move is left.
    pub fn is_over(&self, heaps: &[u64]) -> bool {
        self.playable(heaps).next().is_none()
    }

    /// Whether a move is legal.
    pub fn allows(&self, heaps: &[u64], Move { heap, take, split }: Move) -> bool {
        let Some((size, rest)) =
            heaps.get(heap).and_then(|&size| Some((size, size.checked_sub(take)?)))
        else {
            return false;
        };
        match self {
            Self::Taking(rules) => split == 0 && rules.amounts.contains(take),
            Self::Splitting(rules) => rules.runs(size).any(|run| match run {
                Run::Takes { first, count } => split == 0 && take >= first && take - first < count,
                Run::Splits { take: taken, count } => {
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

    /// The amounts, if moves take from a set.
    pub(super) fn listed(&self) -> &[u64] {
        if let Self::Taking(rules) = self { rules.amounts.listed() } else { &[] }
    }

    /// The index and size of each heap that still has a move.
    pub(crate) fn playable(&self, heaps: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        heaps.iter().copied().enumerate().filter(|&(_, size)| self.move_count(size) > 0)
    }

    /// How many moves a heap has. Two splits that mirror each other count once.
    pub(crate) fn move_count(&self, size: u64) -> u128 {
        match self {
            Self::Taking(rules) => rules.amounts.count_within(size).into(),
            Self::Splitting(rules) => rules.runs(size).map(|run| u128::from(run.count())).sum(),
        }
    }

    /// One of a heap's moves, the smallest first, or `None` past the last.
    pub(crate) fn nth_move(&self, heap: usize, size: u64, mut index: u128) -> Option<Move> {
        let (take, split) = match self {
            Self::Taking(rules) => {
                (index < self.move_count(size)).then(|| (rules.amounts.nth(index as u64), 0))
            }
            Self::Splitting(rules) => rules.runs(size).find_map(|run| {
                let found = (index < run.count().into()).then(|| run.nth(index as u64));
                index = index.saturating_sub(run.count().into());
                found
            }),
        }?;
        Some(Move { heap, take, split })
    }

    /// No game on a heap that still has a move is shorter than this.
    pub(crate) fn fewest_moves(&self, size: u64) -> u64 {
        match self {
            Self::Taking(crate::Rules { amounts, .. }) => {
                (size - amounts.smallest()) / amounts.largest() + 1
            }
            Self::Splitting(rules) => rules.fewest_moves(size),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taking(rules) => rules.fmt(f),
            Self::Splitting(rules) => {
                write!(f, "{rules}; a player who cannot move loses (normal play)")
            }
        }
    }
}

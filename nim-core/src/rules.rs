//! What may be played, and who wins.

use std::fmt;

use crate::{Amounts, Error};

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}

/// The rules of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What a move may take from one heap.
    pub amounts: Amounts,
    /// Who wins at the end.
    pub ending: Ending,
}

/// Taking an amount from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How much is taken.
    pub take: u64,
}

impl Rules {
    /// Whether no move is left.
    pub fn is_over(&self, heaps: &[u64]) -> bool {
        heaps.iter().all(|&size| size < self.amounts.smallest())
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If it is illegal. The heaps are then unchanged.
    pub fn play(&self, heaps: &mut [u64], Move { heap, take }: Move) -> Result<(), Error> {
        let heap = heaps.get_mut(heap).filter(|_| self.amounts.contains(take));
        let heap = heap.ok_or(Error::IllegalMove)?;
        *heap = heap.checked_sub(take).ok_or(Error::IllegalMove)?;
        Ok(())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match self.ending {
            Ending::Normal => "loses (normal play)",
            Ending::Misere => "wins (misère play)",
        };
        write!(f, "take {} from one heap; a player who cannot move {ending}", self.amounts)
    }
}

//! A move, in any kind of game.

/// Takes an amount from one heap, and perhaps splits what is left into two heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How much is taken.
    pub take: u64,
    /// The size of the new heap, or 0 if there is no split. You may name either of the two parts.
    /// The moves that the library returns name the smaller one.
    pub split: u64,
}

impl Move {
    /// How much stays in a heap of `size`, not counting the part that is split off.
    pub fn leaves(self, size: u64) -> u64 {
        size.saturating_sub(self.take).saturating_sub(self.split)
    }
}

/// The moves after which the opponent loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinningMoves {
    /// The moves, ordered by heap and then by amount.
    pub moves: Vec<Move>,
    /// False if a heap has more winning splits than were listed.
    pub is_complete: bool,
}

//! The pairing strategy for one heap, when a move takes 1 to a maximum.

use crate::ending::Ending;

/// One heap divided into groups for the pairing strategy: whatever one player takes from a group,
/// the other can take the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Groups {
    /// The size of a group, which is one more than the largest move.
    pub size: u64,
    /// How many groups are complete.
    pub full: u64,
    /// What the player to move should take to leave only complete groups. If 0, that player loses.
    pub rest: u64,
    /// 1 in misère play, where the last counter is set aside for the opponent, and otherwise 0.
    pub reserved: u64,
}

impl Groups {
    pub(crate) fn of(max: u64, ending: Ending, heap: u64) -> Option<Self> {
        let reserved = u64::from(ending == Ending::Misere);
        let (size, grouped) = (max.checked_add(1)?, heap.checked_sub(reserved)?);
        Some(Self { size, full: grouped / size, rest: grouped % size, reserved })
    }
}

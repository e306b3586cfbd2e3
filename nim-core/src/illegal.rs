//! Why a move is not allowed.

use crate::moves::Move;
use crate::rules::Rules;
use crate::taking::amounts::Amounts;
use crate::variant::Variant;

/// What is wrong with a move. Its message counts heaps from 1, as players do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No heap has this index.
    #[error("there is no heap {}", .0.wrapping_add(1))]
    NoHeap(usize),
    /// The heap with this index has only so many.
    #[error("heap {} has only {size}", .heap + 1)]
    TooSmall {
        /// Its index.
        heap: usize,
        /// Its size.
        size: u64,
    },
    /// The move splits a heap, but these rules only take.
    #[error("these rules do not split a heap")]
    NoSplitting,
    /// The move takes none of these amounts.
    #[error("a move takes {0}, and not {1}")]
    Amount(Amounts, u64),
    /// These rules split heaps, but not in this way.
    #[error("that is no move under these rules: {0}")]
    Rules(Rules),
}

impl Rules {
    /// The same as [`allows`](Self::allows), with the cause.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn check(
        &self,
        heaps: &[u64],
        chosen @ Move { heap, take, split }: Move,
    ) -> Result<(), IllegalMove> {
        let &size = heaps.get(heap).ok_or(IllegalMove::NoHeap(heap))?;
        Err(match self.variant() {
            _ if self.allows(heaps, chosen) => return Ok(()),
            Variant::Taking(_) if split > 0 => IllegalMove::NoSplitting,
            Variant::Taking(amounts) if !amounts.contains(take) => {
                IllegalMove::Amount(amounts.clone(), take)
            }
            _ if take.checked_add(split).is_none_or(|both| both > size) => {
                IllegalMove::TooSmall { heap, size }
            }
            _ => IllegalMove::Rules(self.clone()),
        })
    }
}

//! What can go wrong.

use crate::Amounts;

/// Why rules, a move or a question were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no amount, or one is 0.
    #[error("a move must take at least 1")]
    NothingToTake,
    /// The set of amounts is past [`Amounts::MAX_COUNT`] or [`Amounts::MAX_AMOUNT`].
    #[error(
        "a move set may have up to {} amounts, each up to {}",
        Amounts::MAX_COUNT,
        Amounts::MAX_AMOUNT
    )]
    SetTooLarge,
    /// The rules do not allow the move.
    #[error("the rules do not allow that move")]
    IllegalMove,
    /// The answer needs a period, and none showed within the limit on work.
    #[error(
        "no period shows in the first {heaps} heap sizes, the limit for this move set; smaller heaps can be answered"
    )]
    WorkLimit {
        /// How many heap sizes, from 0, were worked out.
        heaps: u64,
    },
    /// Memory ran out. The game stays usable, and the question may be asked again.
    #[error("not enough memory for the table of heap sizes or a list of moves")]
    OutOfMemory,
}

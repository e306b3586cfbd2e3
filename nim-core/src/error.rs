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
    /// The game has no known period, so its table must reach the heap.
    #[error("no period is known for this game, so a heap may have at most {largest}")]
    HeapTooLarge {
        /// The largest heap that can be answered.
        largest: u64,
    },
    /// The text names no [`Splitting`](crate::any::Splitting) game.
    #[error(
        "a game is kayles, dawson, grundy, lasker, or a code: `0.` and 1 to 32 digits from 0 to 7"
    )]
    UnknownGame,
    /// Misère play was asked of a game that splits heaps.
    #[error(
        "games that split heaps have normal play only, since Grundy values do not decide their misère play"
    )]
    MisereSplitting,
    /// The [watcher](crate::any::Game::watch) ended the work.
    #[error("the work was stopped")]
    Stopped,
    /// Memory ran out. The game stays usable, and the question may be asked again.
    #[error("not enough memory for the table of heap sizes or a list of moves")]
    OutOfMemory,
}

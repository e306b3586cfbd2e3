//! What can go wrong.

use crate::limits::{MAX_AMOUNT, MAX_COUNT, MAX_DIGITS};

/// Why rules, a move or a question were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of amounts is empty, or an amount is 0.
    #[error("a move must take at least 1")]
    NothingToTake,
    /// The set has too many amounts, or one of them is too large.
    #[error("a move set may have up to {MAX_COUNT} amounts, each up to {MAX_AMOUNT}")]
    SetTooLarge,
    /// The rules do not allow the move.
    #[error("the rules do not allow that move")]
    IllegalMove,
    /// The answer needs a period, and none was found within the limit on work.
    #[error(
        "no period shows in the first {heaps} heap sizes, the limit for this move set; smaller heaps can be answered"
    )]
    WorkLimit {
        /// How many heap sizes, from 0, were worked out.
        heaps: u64,
    },
    /// The game has no known period, and the heap is larger than its table can become.
    #[error("no period is known for this game, so a heap may have at most {largest}")]
    HeapTooLarge {
        /// The largest heap that can be answered.
        largest: u64,
    },
    /// The text is neither the name of a game that splits heaps nor an octal code.
    #[error(
        "a game is kayles, dawson, grundy, lasker, or a code: `0.` and 1 to {MAX_DIGITS} digits from 0 to 7"
    )]
    UnknownGame,
    /// Misère play was asked of a game that splits heaps.
    #[error(
        "games that split heaps have normal play only, since Grundy values do not decide their misère play"
    )]
    MisereSplitting,
    /// More than one setting says what a move may do.
    #[error("only one setting may say what a move can do")]
    SeveralVariants,
    /// The computer has no level with this number.
    #[error("the levels are 1 to 4")]
    UnknownLevel,
    /// The function that watches the progress asked for the work to stop.
    #[error("the work was stopped")]
    Stopped,
    /// Memory ran out. The game stays usable, and the question may be asked again.
    #[error("not enough memory for the table of heap sizes or a list of moves")]
    OutOfMemory,
}

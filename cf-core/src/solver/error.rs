//! Why the solver cannot be made, or has no answer.

use std::io;

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The mover has more discs than the opponent, or two fewer, or has already won.
    #[error("no game leads to this position")]
    Impossible,
    /// The search was stopped, or it reached its limit on time or nodes.
    #[error("the search was stopped before it had an answer")]
    Cancelled,
    /// The system refused the memory for a thread's own table, or for the table of another board.
    #[error("there is no memory for the solver's table")]
    NoMemory,
    /// A [`Lookahead`](crate::Lookahead) was asked about a board other than the standard one.
    #[error("the course's search is only for seven columns, six rows and lines of four")]
    OtherBoard,
}

/// The system refused the memory for the table.
#[derive(Debug, thiserror::Error)]
#[error("cannot allocate a table of {megabytes} MB: {cause}")]
pub struct TableError {
    pub(super) megabytes: usize,
    pub(super) cause: io::Error,
}

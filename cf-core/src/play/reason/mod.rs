//! Why a position is won or drawn, in terms that a player can check.

mod answering;
mod drawing;
mod explanation;
mod proof;
#[cfg(test)]
mod tests;
mod words;

pub use answering::{Answering, Cell};
pub use drawing::Mark;
pub use explanation::Explanation;
pub use proof::{Finish, Reason, ReasonKind};
pub use words::threats_in_words;

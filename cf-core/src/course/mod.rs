//! What the C course's assignment asks for: a board without rules, a heuristic, and negamax to a
//! fixed depth. Only this part of the library is limited to the standard board.

mod board;
mod evaluation;
mod gains;
mod heuristic;
mod lookahead;
mod order;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use evaluation::Heuristic;
pub use lookahead::{Lookahead, LookaheadQuery};

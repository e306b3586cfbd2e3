//! Move ordering, mostly by small neural networks.
//!
//! A network guesses which move proves the target with the fewest nodes. It only decides the order,
//! so bad weights cost time but cannot change a score. The module `train` makes the weights.

mod candidates;
pub(super) mod general;
mod history;
pub(super) mod layer;
mod networks;
mod picker;
pub(super) mod standard;

pub(super) use candidates::Candidates;
pub(super) use history::{History, HistoryKey};
pub(super) use networks::{MoveOrdering, Networks};
pub(super) use picker::MovePicker;

//! The order of the moves of cheap nodes, mostly by small neural networks.
//!
//! A network guesses which move proves the target with the fewest nodes. It only decides the order,
//! so bad weights cost time but cannot change a score. `training/train_small.py` makes the weights.

mod candidates;
pub(super) mod general;
mod history;
pub(super) mod layer;
mod picker;
mod small_networks;
pub(super) mod standard;

pub(super) use candidates::Candidates;
pub(super) use history::{History, HistoryKey};
pub(super) use picker::MovePicker;
pub(super) use small_networks::{MoveOrdering, SmallNetworks};

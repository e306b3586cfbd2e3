//! What `connect4` and `nim-game` share.

#[cfg_attr(windows, path = "course/windows.rs")]
pub mod course;
mod exit;
mod generated;
pub mod init;
mod reading;
mod source;

pub use exit::{Failure, finish, note};
pub use generated::Generate;
pub use reading::{Files, Messages, refusal, with_flags};
pub use source::Source;

/// A seed for games that need not be repeated.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

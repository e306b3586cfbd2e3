#![doc = include_str!("../README.md")]
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only our own two programs use it"
)]
#![cfg_attr(
    not(feature = "connect4"),
    allow(dead_code, unused_imports, reason = "Nim needs only a part of the general code")
)]

#[cfg(feature = "connect4")]
pub mod connect4;
mod language;
pub mod nim;
pub mod starter;

pub use language::{Language, Message};

// Running students' code takes the processes and signals of Unix.
cfg_if::cfg_if! {
    if #[cfg(unix)] {
        pub mod class;
        pub mod report;
        pub mod running;
    }
}

#![doc = include_str!("../README.md")]
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only connect4 uses it"
)]

pub mod connect4;
mod language;

pub use language::{Language, Message};

// Running students' code takes the processes and signals of Unix.
cfg_if::cfg_if! {
    if #[cfg(unix)] {
        pub mod class;
        pub mod report;
        pub mod running;
    }
}

#![doc = include_str!("../README.md")]
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only connect4 uses it"
)]

pub mod starter;

// All else runs students' code, which takes the processes and signals of Unix.
cfg_if::cfg_if! {
    if #[cfg(unix)] {
        mod cases;
        mod checker;
        mod class;
        mod compile;
        mod error;
        mod examine;
        mod function;
        mod judge;
        mod layout;
        mod linker;
        mod output;
        mod pages;
        mod places;
        mod player;
        mod points;
        mod process;
        mod rate;
        mod report;
        mod runner;
        mod sandbox;
        mod settings;
        mod submission;
        mod toolchain;
        pub mod tournament;
        mod workers;

        pub use checker::Checker;
        pub use class::Grading;
        pub use error::Error;
        use error::{one_line, printable};
        pub use function::Function;
        pub use player::{Thinking, serve_moves};
        pub use points::{Points, Scheme};
        pub use rate::Rating;
        pub use report::{Failure, Report, Verdict, gradescope, junit};
        pub use sandbox::Sandbox;
        pub use settings::Settings;
        pub use submission::Submission;
    }
}

//! The Connect Four exercise: its starter project, its cases and judge, and tournaments.

pub mod starter;

cfg_if::cfg_if! {
    if #[cfg(unix)] {
        mod cases;
        mod causes;
        mod checker;
        mod examine;
        mod fault;
        mod function;
        mod harness;
        mod header;
        mod judge;
        mod layout;
        mod player;
        mod program;
        mod rate;
        mod runner;
        pub mod tournament;
        mod trial;

        pub use checker::Checker;
        pub use function::ASSIGNMENT;
        pub use player::{Thinking, serve_moves};
        pub use rate::Rating;
    }
}

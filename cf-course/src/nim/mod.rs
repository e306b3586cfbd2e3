//! The Nim exercise: its starter project, and a checker that plays with a student's program.
//!
//! The program's words are the student's own, so nothing is judged by them. The checker goes by the
//! matches that are drawn, by which functions are called, and by what they return.

pub mod starter;

cfg_if::cfg_if! {
    if #[cfg(unix)] {
        mod checker;
        mod drawing;
        mod finding;
        mod game;
        mod judge;
        mod program;
        mod routes;
        mod run;
        mod settings;
        mod sheet;
        mod signature;
        mod user;
        mod wire;

        pub use checker::Checker;
    }
}

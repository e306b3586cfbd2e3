//! `connect4 book`.

mod build;
mod export;
mod solving;
mod store;
mod trim;
mod verify;

use cli_support::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve the positions that a book lacks. It can be stopped and started again at any time
    Build(build::Options),
    /// Write the built-in book to standard output
    Export,
    /// Make a smaller book, which keeps only the deep positions that save most search
    Trim(trim::Options),
    /// Check a book's file, and solve a seeded sample of it again by search
    Verify(verify::Options),
}

impl Command {
    pub fn run(&self) -> Result<(), Failure> {
        match self {
            Self::Build(options) => build::run(options),
            Self::Export => export::run(),
            Self::Trim(options) => trim::run(options),
            Self::Verify(options) => verify::run(options),
        }
    }
}

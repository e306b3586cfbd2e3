//! The `connect4` program.

mod analyze;
mod book;
#[cfg_attr(windows, path = "course/windows.rs")]
mod course;
mod engine;
mod input;
mod json;
mod limit;
mod play;
mod progress;
mod review;
mod solve;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use cli_support::init;

const AFTER_INIT: &str =
    "The project needs a C compiler, make, and the library libcf.a, which supplies \
each function until you have written it. No file is overwritten.

Example:
  connect4 init my-game
  cd my-game
  make play";

const AFTER_HELP: &str =
    "A score is for the player to move: 0 is a draw, a positive one a win and a \
negative one a loss. On 7x6 it is 22 minus the discs that the winner needs, so a faster win scores more.

Examples:
  connect4 play --level 2
  connect4 check CF.c
  connect4 analyze 4453
  connect4 analyze --size 9x6 --time-limit 10 55
  echo 4453 | connect4 solve
  connect4 solve --all-columns --json positions.txt";

/// Connect Four, solved exactly
#[derive(Parser)]
#[command(name = "connect4", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the exact score of each position in files or standard input
    Solve(solve::Options),
    /// Show a position with the result of each column and the best line
    Analyze(analyze::Options),
    /// Play a game in the terminal
    Play(play::Options),
    /// Mark the moves that changed the result of a game
    Review(review::Options),
    /// Write a starter project for the 16 C functions
    #[command(after_help = AFTER_INIT)]
    Init(init::Options),
    /// Test a student's own implementation of the 16 C functions
    Check(course::Check),
    /// Mark the submissions of a whole class
    Grade(course::Grade),
    /// Let students' heuristics, levels and other programs play each other
    Tournament(course::Tournament),
    /// Make or check an opening book
    #[command(subcommand)]
    Book(book::Command),
    #[cfg(unix)]
    #[command(hide = true)]
    ServeMoves(course::ServeMoves),
    #[command(flatten)]
    Generate(cli_support::Generate),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(options) => solve::run(&options),
        Command::Analyze(options) => analyze::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Init(options) => init::run(&options, cf_course::connect4::starter::write),
        Command::Check(options) => options.run(),
        Command::Grade(options) => options.run(),
        Command::Tournament(options) => options.run(),
        Command::Book(command) => command.run(),
        #[cfg(unix)]
        Command::ServeMoves(command) => command.run(),
        Command::Generate(what) => what.print(Cli::command()),
    };
    cli_support::finish("connect4", result)
}

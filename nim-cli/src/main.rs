//! The `nim-game` program.

mod args;
mod batch;
mod heaps;
mod play;
mod progress;
mod sequences;
mod solve;
mod words;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut game = nim_core::Game::new(cli.rules());
    progress::show_for(&mut game);
    let result = match cli.command {
        Command::Solve { heaps, json } => solve::run(&mut game, &heaps, json),
        Command::Batch(options) => batch::run(&mut game, &options),
        Command::Table { last } => sequences::table(&mut game, &last),
        Command::Period { outcomes } => sequences::period(&mut game, outcomes),
        Command::Play(options) => play::run(&mut game, &options),
        Command::Generate(what) => what.print(Cli::command()),
    };
    cli_support::finish("nim-game", result)
}

//! The `nim-game` program.

mod args;
mod batch;
mod course;
mod heaps;
mod play;
mod progress;
mod sequences;
mod solve;
mod words;

use std::process::ExitCode;

use args::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::from_arguments();
    let mut game = nim_core::Game::new(cli.rules());
    progress::show_for(&mut game);
    let result = match cli.command {
        Command::Solve { heaps, json } => solve::run(&mut game, &heaps, json),
        Command::Batch(options) => batch::run(&mut game, &options),
        Command::Table { last } => sequences::table(&mut game, &last),
        Command::Period { outcomes } => sequences::period(&mut game, outcomes),
        Command::Play(options) => play::run(&mut game, &options),
        Command::Course(command) => command.run(),
        Command::Generate(what) => what.print(Cli::definition()),
    };
    cli_support::finish("nim-game", result)
}

//! `connect4 play`.

mod plain;
mod screen;
mod text;

use std::io::{self, IsTerminal, Write};

use cf_core::play::{Level, Match};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cli_support::Failure;

use crate::engine::Engine;
use crate::input::Notation;

const EXAMPLES: &str = "Examples:
  connect4 play --level 1
  connect4 play --level perfect --computer-first
  connect4 play --size 9x6 --connect 5
  connect4 play --two-players --from 4453";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// How well the computer plays
    #[arg(long, value_parser = levels(), default_value = "3", ignore_case = true)]
    level: Level,
    /// The computer makes the first move, also after --from
    #[arg(long)]
    computer_first: bool,
    /// Two people play, without the computer
    #[arg(long, conflicts_with_all = ["computer_first", "level"])]
    two_players: bool,
    /// Start from this position
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Makes the computer's choices repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// Play line by line, as through a pipe; for screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    engine: Engine,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    let helps = [
        "Takes a win, but overlooks half of your threats",
        "Sees two plies",
        "Sees four plies",
        "Sees eight plies",
        "Sees eight plies at first, and plays perfectly once twelve discs are down",
        "Never errs, wins fastest and loses slowest. On other boards it estimates where it must",
    ];
    let values = Level::ALL
        .iter()
        .zip(helps)
        .map(|(level, help)| PossibleValue::new(level.name()).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let opening = options.notation.game(options.from.as_slice())?;
    let first = opening.position().mover();
    let computer = (!options.two_players).then_some(if options.computer_first {
        first
    } else {
        first.opponent()
    });
    let mut game = Match::new(
        opening,
        computer,
        options.level,
        options.seed.unwrap_or_else(cli_support::fresh_seed),
    );
    let solver = options.engine.solver()?;
    let query = solver.query().threads(options.engine.threads.count());

    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let played = if has_screen && !options.plain {
        screen::play(&mut game, query)
    } else {
        plain::play(&mut game, query)
    };
    // The moves are printed after a failure too, so that the game is not lost.
    writeln!(io::stdout(), "{}", text::farewell(&game))?;
    played
}

//! `connect4 play`.

mod level;
mod plain;
mod screen;
mod table;

use std::io::{self, IsTerminal, Write};

use cli_support::Failure;

use crate::engine::{Columns, Engine};
use level::Level;
use table::Table;

const EXAMPLES: &str = "Examples:
  connect4 play --level 1
  connect4 play --level perfect --computer-first
  connect4 play --two-players --from 4453";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// How well the computer plays
    #[arg(long, value_enum, default_value = "3", ignore_case = true)]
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
    columns: Columns,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let opening = options.columns.game(options.from.as_slice())?;
    let first = opening.position().mover();
    let computer = (!options.two_players).then_some(if options.computer_first {
        first
    } else {
        first.opponent()
    });
    let mut table = Table::new(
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
        screen::play(&mut table, query)
    } else {
        plain::play(&mut table, query)
    };
    // The moves are printed after a failure too, so that the game is not lost.
    writeln!(io::stdout(), "{}", table.farewell())?;
    played
}

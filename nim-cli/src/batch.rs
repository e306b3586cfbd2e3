//! `nim-game batch`.

use std::io::{self, Write};
use std::path::PathBuf;

use cf_formats::nim::{Layout, Nim, Position, read_judged};
use cf_formats::{Event, Record, TableWriter};
use cli_support::{Failure, Files, Source, note};
use nim_core::{Game, Outcome};

use crate::progress;

#[derive(clap::Args)]
pub struct Options {
    /// Files to read [default: standard input]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Each position is a count and then that many heaps, until a count of 0
    #[arg(long, conflicts_with_all = ["columns", "add_column"])]
    counted: bool,
    /// The number of positions comes first
    #[arg(long, conflicts_with_all = ["columns", "add_column"])]
    cases: bool,
    /// Print a table back, with the outcome as a new column
    #[arg(long, conflicts_with = "mark_errors")]
    add_column: bool,
    #[command(flatten)]
    files: Files,
}

/// The game of the flags, and the last one with rules that a row stated.
struct Games<'a>(&'a mut Game, Option<Game>);

impl Games<'_> {
    fn outcome(&mut self, position: Position) -> Result<Outcome, nim_core::Error> {
        let Some(rules) = position.rules else { return self.0.outcome(&position.heaps) };
        let game = self.1.take().filter(|game| *game.rules() == rules).unwrap_or_else(|| {
            let mut game = Game::new(rules);
            progress::show_for(&mut game);
            game
        });
        self.1.insert(game).outcome(&position.heaps)
    }
}

pub fn run(game: &mut Game, options: &Options) -> Result<(), Failure> {
    let (dialect, mut messages) = (Nim(game.rules().clone()), options.files.messages(false));
    let mut games = Games(game, None);
    for source in Source::all(&options.paths) {
        if source.is_terminal() {
            note("Type the heaps of one position on each line, such as 3 5 7. Ctrl-D ends.");
        }
        let mut table: Option<TableWriter> = None;
        let answer = |Record { line, event, row }: Record<Position>| {
            let cell = match event {
                Event::Header(writer) => {
                    table = Some(writer);
                    let header = row.map(|row| writer.header(&row, &["outcome".to_owned()]));
                    return io::stdout().write_all(&header.unwrap_or_default());
                }
                Event::Position(position) => match games.outcome(position) {
                    Ok(outcome) if row.is_none() => return writeln!(io::stdout(), "{outcome}"),
                    Ok(outcome) => outcome.to_string(),
                    Err(error) => messages
                        .bad_line(&source, line, &error.to_string())
                        .map(|()| "error".to_owned())?,
                },
                Event::Bad(_) => {
                    messages.tell(&source, line, &event).map(|()| "error".to_owned())?
                }
                Event::Note(_) => messages.tell(&source, line, &event).map(|()| String::new())?,
            };
            table
                .zip(row)
                .map_or(Ok(()), |(table, row)| io::stdout().write_all(&table.line(&row, &[cell])))
        };
        let read = source.open().map_err(Into::into).and_then(|input| {
            match (options.counted, options.cases) {
                (false, false) => cf_formats::read(
                    input,
                    &dialect,
                    &options.files.options(&source, options.add_column),
                    answer,
                ),
                (counted, cases) => read_judged(input, Layout { counted, cases }, answer),
            }
        });
        messages.end(&source, read)?;
    }
    messages.result()
}

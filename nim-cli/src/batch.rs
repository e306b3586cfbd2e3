//! `nim-game batch`.

use std::io::{self, Write};
use std::path::PathBuf;

use cf_formats::nim::{Layout, Nim, read_judged};
use cf_formats::{Event, Problem, Record, TableWriter};
use cli_support::{Failure, Files, Source, note};
use nim_core::Game;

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

pub fn run(game: &mut Game, options: &Options) -> Result<(), Failure> {
    let mut messages = options.files.messages(false);
    for source in Source::all(&options.paths) {
        if source.is_terminal() {
            note("Type the heaps of one position on each line, such as 3 5 7. Ctrl-D ends.");
        }
        let mut table: Option<TableWriter> = None;
        let answer = |Record { line, event, cells }: Record<Vec<u64>>| {
            let print = |answer: String| {
                writeln!(
                    io::stdout(),
                    "{}",
                    table.map_or(answer.clone(), |table| table.line(&cells, &[answer]))
                )
            };
            let event = match event {
                Event::Position(heaps) => match game.outcome(&heaps) {
                    Ok(outcome) => return print(outcome.to_string()),
                    Err(error) => Event::Bad(Problem { cause: error.to_string(), advice: None }),
                },
                Event::Header(header) if options.add_column => {
                    let (writer, names) = TableWriter::new(&header, &["outcome".to_owned()]);
                    table = Some(writer);
                    return writeln!(io::stdout(), "{names}");
                }
                other => other,
            };
            if options.add_column && matches!(event, Event::Bad(_)) {
                print("error".to_owned())?;
            }
            messages.tell(&source, line, &event)
        };
        let read = source.open().map_err(Into::into).and_then(|input| {
            match (options.counted, options.cases) {
                (false, false) => cf_formats::read(
                    input,
                    Nim::default(),
                    &options.files.options(options.add_column),
                    answer,
                ),
                (counted, cases) => read_judged(input, Layout { counted, cases }, answer),
            }
        });
        messages.end(&source, read)?;
    }
    messages.result()
}

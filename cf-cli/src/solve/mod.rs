//! `connect4 solve`.

mod input;
mod queue;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use cf_core::notation::Setup;
use cf_core::{Column, Query, Score, SolveError};
use cli_support::{Failure, Files};
use serde_json::json;

use crate::engine::Engine;
use crate::input::Notation;
use queue::{Queue, Row};

const AFTER_HELP: &str =
    "A position is a line such as 4453, 4,4,5,3, ddec, `1. d1 d2`, `start` or a solver link, or a board \
on one line, drawn in six, or printed by Python. A file may also be a table with a header, or JSON. An \
answer after a position is ignored. Scores are for the player to move.

Examples:
  echo 4453 | connect4 solve
  connect4 solve --add-column positions.csv > solved.csv
  connect4 solve --all-columns --json positions.txt";

#[derive(clap::Args, Clone)]
#[allow(clippy::struct_excessive_bools, reason = "they are flags")]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// Files of positions [default: standard input]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Only say who wins: 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Print the mover's score after each of the seven columns, and - for no move
    #[arg(long)]
    all_columns: bool,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
    /// Print a table back, with the answer as a new column
    #[arg(long, conflicts_with_all = ["json", "mark_errors"])]
    add_column: bool,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    engine: Engine,
}

impl Options {
    /// Of the columns that --add-column adds.
    fn added_names(&self) -> Vec<String> {
        let name = if self.weak { "outcome" } else { "score" };
        if self.all_columns {
            Column::ALL.map(|column| format!("{name}_{column}")).into()
        } else {
            vec![name.to_owned()]
        }
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let solver = options.engine.solver()?;
    let queue = Arc::new(Queue::default());
    let (feed, settings) = (Arc::clone(&queue), options.clone());
    // Not joined: it may be waiting for input when the output is closed.
    thread::Builder::new().spawn(move || input::feed(&feed, &settings))?;

    let work = || {
        queue.work(|setup, row, answered| {
            answer(options, solver.query().cancel_on(answered), setup, row)
        });
        Ok(())
    };
    queue.progress.watch(&solver, || queue.status(), || options.engine.threads.run(work))?;
    queue.result()
}

fn answer(
    options: &Options,
    query: Query,
    setup: &Setup,
    row: Option<&Row>,
) -> Result<String, SolveError> {
    let position = setup.position();
    if options.all_columns {
        let scores = if options.weak {
            query.column_outcomes(position)?.map(|outcome| outcome.map(|outcome| outcome as i32))
        } else {
            query.column_scores(position)?.map(|score| score.map(Score::get))
        };
        if options.json {
            return Ok(json!({"position": setup.to_string(), "columns": scores}).to_string());
        }
        let scores = scores.map(|score| score.map_or("-".to_owned(), |score| score.to_string()));
        return Ok(
            row.map_or_else(|| format!("{setup} {}", scores.join(" ")), |row| row.with(&scores))
        );
    }
    let score =
        if options.weak { query.outcome(position)? as i32 } else { query.score(position)?.get() };
    Ok(if options.json {
        json!({"position": setup.to_string(), "score": score}).to_string()
    } else {
        row.map_or_else(|| format!("{setup} {score}"), |row| row.with(&[score.to_string()]))
    })
}

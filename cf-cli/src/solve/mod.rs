//! `connect4 solve`.

mod input;
mod queue;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use cf_core::notation::Setup;
use cf_core::{Query, Score, SolveError};
use cli_support::{Failure, Source};
use serde_json::json;

use crate::engine::{Columns, Engine};
use queue::Queue;

const AFTER_HELP: &str =
    "A position is a line such as 4453, 4,4,5,3, ddec, `1. d1 d2`, `start`, a \
solver link, a UCI row or a Kaggle board, or a board drawn in six lines. An answer after it is \
ignored. Scores are for the player to move.

Examples:
  echo 4453 | connect4 solve
  connect4 solve --weak positions.csv
  connect4 solve --all-columns --json positions.txt";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// Files of positions [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only say who wins: 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Print the mover's score after each of the seven columns, and - for no move
    #[arg(long)]
    all_columns: bool,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let solver = options.engine.solver()?;
    let queue = Arc::new(Queue::default());
    let (sources, numbering, feed) =
        (Source::all(&options.files), options.columns.numbering(), Arc::clone(&queue));
    // Not joined: it may be waiting for input when the output is closed.
    thread::Builder::new().spawn(move || input::feed(&feed, &sources, numbering))?;

    let work = || {
        queue.work(|setup, answered| answer(options, solver.query().cancel_on(answered), setup));
        Ok(())
    };
    queue.progress.watch(&solver, || queue.status(), || options.engine.threads.run(work))?;
    queue.result()
}

fn answer(options: &Options, query: Query, setup: &Setup) -> Result<String, SolveError> {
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
        return Ok(format!("{setup} {}", scores.join(" ")));
    }
    let score =
        if options.weak { query.outcome(position)? as i32 } else { query.score(position)?.get() };
    Ok(if options.json {
        json!({"position": setup.to_string(), "score": score}).to_string()
    } else {
        format!("{setup} {score}")
    })
}

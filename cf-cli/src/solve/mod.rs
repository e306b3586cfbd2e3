//! `connect4 solve`.

mod input;
mod task;

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use cf_core::notation::Setup;
use cf_core::{Bounds, ByColumn, Position, Query, SolveError};
use cli_support::{Failure, Files};
use serde_json::json;

use crate::engine::Engine;
use crate::input::Notation;
use crate::json;
use crate::limit::TimeLimit;
use crate::progress::Progress;
use task::{Printer, Row, Task, Tasks};

const AFTER_HELP: &str =
    "A position is a line such as 4453, 4,4,5,3, ddec, `1. d1 d2`, `start` or a solver link, or a board \
on one line, drawn, or printed by Python. A file may also be a table with a header, or JSON. An \
answer after a position is ignored. Input with two readings is refused, with the flag for each. Scores are for the player to move.

Examples:
  echo 4453 | connect4 solve
  echo start | connect4 solve --size 8x8 --time-limit 5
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
    /// Print the mover's score after each column, and - for no move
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
    limit: TimeLimit,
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
            let size = self.notation.size();
            size.columns().map(|column| format!("{name}_{}", size.label(column))).collect()
        } else {
            vec![name.to_owned()]
        }
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (solver, limit) = (options.engine.solver()?, options.limit.start()?);
    let tasks = Arc::new(Tasks::default());
    let (feed, settings) = (Arc::clone(&tasks), options.clone());
    // The reader is not joined, because it may be waiting for input when the output is closed.
    thread::Builder::new().spawn(move || input::feed(&feed, &settings))?;

    let query = limit.interruptible(solver.query().threads(options.engine.threads.count()));
    let query = if options.weak { query.weak() } else { query };
    let is_watched = io::stderr().is_terminal();
    let solve = |task: &Task, query: Query| {
        let Task::Solve(setup, row, status) = task else { return None };
        let watcher = |position: &Position, bounds| status.update(position, bounds);
        let query = limit.apply(if is_watched { query.watch(&watcher) } else { query });
        Some(answer(options, query, setup, row.as_ref()))
    };

    let progress = Progress::default();
    let status = || {
        let detail = tasks.with_oldest(|task| match task {
            Task::Solve(setup, _, status) => status.describe(setup.position()),
            Task::Tell { .. } => None,
        });
        progress.tell(detail.flatten());
        tasks.progress()
    };
    let mut printer = Printer::new(&progress);
    let output_error = progress.watch(&solver, status, || {
        tasks.run(query, solve, |results| {
            printer.print(results).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        })
    });
    limit.result()?;
    match output_error {
        Some(error) => Err(error.into()),
        None if printer.had_error => Err(Failure::Reported),
        None => Ok(()),
    }
}

fn answer(
    options: &Options,
    query: Query,
    setup: &Setup,
    row: Option<&Row>,
) -> Result<Vec<u8>, SolveError> {
    let position = setup.position();
    let scores = if options.all_columns {
        query.column_bounds(position)?
    } else {
        ByColumn::from_iter([Some(query.bounds(position)?)])
    };
    if options.json {
        let mut object = json!({"position": setup.to_string()});
        match scores[..] {
            [Some(score)] if !options.all_columns => json::put_score(&mut object, score),
            _ => json::put_columns(&mut object, &scores),
        }
        return Ok((json::line(object, position.size()) + "\n").into());
    }
    let is_open = |bounds: &Bounds| bounds.exact().is_none();
    if let Some(row) = row {
        let cell = |score: &Option<Bounds>| match score {
            Some(bounds) if is_open(bounds) => format!("unsolved {bounds}"),
            Some(bounds) => bounds.to_string(),
            None => "-".to_owned(),
        };
        return Ok(row.with(&scores.iter().map(cell).collect::<Vec<_>>()));
    }
    // An easy position takes less time than a few allocations, so the line gets only one.
    let mut line = String::with_capacity(64);
    let mark = if scores.iter().flatten().any(is_open) { " unsolved" } else { "" };
    _ = write!(line, "{setup}{mark}");
    for score in &scores {
        _ = match score {
            Some(bounds) => write!(line, " {bounds}"),
            None => write!(line, " -"),
        };
    }
    line.push('\n');
    Ok(line.into())
}

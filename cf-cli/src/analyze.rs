//! `connect4 analyze`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cf_core::{Column, Score, SolveError};
use cli_support::Failure;
use serde_json::json;

use crate::engine::Engine;
use crate::input::Notation;
use crate::progress::Progress;
use crate::words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  connect4 analyze 4453\n  connect4 analyze --json 1. d1 d2 2. e1"
)]
pub struct Options {
    /// Moves such as 4453, `start`, or any other form that `solve` reads
    #[arg(required = true)]
    position: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.notation.parse(&options.position)?;
    let (position, solver) = (setup.position(), options.engine.solver()?);
    let query = solver.query().threads(options.engine.threads.count());

    let (done, mut scores) = (AtomicU64::new(0), [None; Column::ALL.len()]);
    let status = || (done.load(Relaxed), position.moves().count() as u64 + 1);
    let (score, line) = Progress::default().watch(&solver, status, || {
        for (column, next) in position.moves() {
            scores[column.index()] = Some(-query.score(&next)?);
            done.fetch_add(1, Relaxed);
        }
        Ok::<_, SolveError>((query.score(position)?, query.best_line(position)?))
    })?;

    let out = &mut io::stdout().lock();
    if options.json {
        let answer = json!({
            "position": setup.to_string(),
            "player": position.mover().number(),
            "score": score.get(),
            "outcome": score.outcome().to_string(),
            "columns": scores.map(|score| score.map(Score::get)),
            "best_line": line.iter().map(|column| column.number()).collect::<Vec<_>>(),
        });
        return Ok(writeln!(out, "{answer}")?);
    }
    let (mover, result) = (words::player(position.mover()), words::result(score, position));
    writeln!(out, "{}\n", words::board(position))?;
    if position.is_over() {
        return Ok(writeln!(
            out,
            "The game is over: {result}. The score for {mover}, whose turn it would be, is {score}."
        )?);
    }
    writeln!(
        out,
        "{mover} is to move, and all scores are for that player.\nScore {score}: {result}.\n"
    )?;
    writeln!(out, "{}", words::columns(&scores, position))?;
    Ok(writeln!(
        out,
        "\nBest line: {}",
        line.iter().map(Column::to_string).collect::<Vec<_>>().join(" ")
    )?)
}

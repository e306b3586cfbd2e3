//! `connect4 review`.

pub mod text;

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cf_core::Column;
use cf_core::notation::Setup;
use cf_core::play::Review;
use cli_support::Failure;
use serde_json::json;

use crate::engine::{Columns, Engine};
use crate::progress::Progress;
use crate::words;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  connect4 review 4455667")]
pub struct Options {
    /// The moves of a game, finished or not
    #[arg(required = true)]
    moves: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let Setup::Moves(game) = options.columns.parse(&options.moves)? else {
        return Err(Failure::new(
            "a review needs the moves in their order; for a board, use `connect4 analyze`",
        ));
    };
    let (solver, done) = (options.engine.solver()?, AtomicU64::new(0));
    let query = solver.query().threads(options.engine.threads.count());
    let status = || (done.load(Relaxed), game.moves().len() as u64);
    let step = || _ = done.fetch_add(1, Relaxed);
    let review = Progress::default().watch(&solver, status, || Review::of(&game, query, step))?;

    let out = &mut io::stdout().lock();
    if options.json {
        let moves = review.verdicts.iter().map(|verdict| {
            json!({
                "number": verdict.number,
                "player": verdict.player.number(),
                "column": verdict.column.number(),
                "before": verdict.before.get(),
                "after": verdict.after.get(),
                "mistake": verdict.better.is_some(),
                "better": verdict.better.map(Column::number),
            })
        });
        let moves: Vec<_> = moves.collect();
        let answer = json!({"game": game.to_string(), "finished": review.end.is_over(), "moves": moves, "values": review.values()});
        return Ok(writeln!(out, "{answer}")?);
    }
    writeln!(
        out,
        "{}\n\nEach score is for the player who made the move.",
        words::board(&review.end)
    )?;
    for verdict in &review.verdicts {
        writeln!(out, "{}", text::line(verdict))?;
    }
    Ok(writeln!(out, "\n{}\n\n{}", text::chart(&review).join("\n"), text::conclusion(&review))?)
}

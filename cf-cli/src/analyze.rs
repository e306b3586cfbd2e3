//! `connect4 analyze`.

use std::io::{self, Write};

use cf_core::play::{Advice, Explanation};
use cf_core::{Bounds, Column, Position, SolveError};
use cli_support::Failure;
use serde_json::json;

use crate::engine::Engine;
use crate::input::Notation;
use crate::limit::TimeLimit;
use crate::progress::{Progress, SearchStatus};
use crate::{json, words};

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
    limit: TimeLimit,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.notation.parse(&options.position)?;
    let (position, solver) = (setup.position(), options.engine.solver()?);
    let (limit, search, progress) =
        (options.limit.start()?, SearchStatus::default(), Progress::default());
    let watcher = |position: &Position, bounds| search.update(position, bounds);
    let query = solver.query().threads(options.engine.threads.count()).watch(&watcher);
    let query = limit.apply(query);

    let status = || {
        progress.tell(search.describe(position));
        (0, 1)
    };
    let (advice, score, line) = progress.watch(&solver, status, || {
        // The estimate takes a moment of its own, since the time may have run out.
        let advice = Advice::given(position, query.column_bounds(position)?, solver.query())?;
        let best = advice.columns.iter().flatten().copied().reduce(Bounds::max);
        let score = best.map_or_else(|| query.bounds(position), Ok)?;
        let line = score.exact().and_then(|_| query.best_line(position).ok());
        Ok::<_, SolveError>((advice, score, line))
    })?;

    let why = Explanation::given(position, score.outcome(), line.as_deref().unwrap_or_default());

    let out = &mut io::stdout().lock();
    let (mover, result) = (words::player(position.mover()), words::result(score, position));
    if options.json {
        let mut answer =
            json!({"position": setup.to_string(), "player": position.mover().number()});
        json::put_score(&mut answer, score);
        answer["outcome"] = score.outcome().map(|outcome| outcome.to_string()).into();
        json::put_columns(&mut answer, &advice.columns);
        let is_unsolved = advice.columns.iter().flatten().any(|bounds| bounds.exact().is_none());
        if let Some(best) = advice.best.filter(|_| is_unsolved) {
            let chances =
                position.size().columns().map(|column| json::chances(advice.chances(column)));
            answer["estimate"] =
                json!({"column": best.column.number(), "chances": chances.collect::<Vec<_>>()});
        }
        answer["best_line"] =
            line.map(|line| line.into_iter().map(Column::number).collect::<Vec<_>>()).into();
        let (now, later) = (
            why.iter().find(|why| why.best_line.is_empty()),
            why.iter().find(|why| !why.best_line.is_empty()),
        );
        (answer["reason"], answer["later_reason"]) = (json::reason(now), json::reason(later));
        writeln!(out, "{}", json::line(answer, position.size()))?;
    } else if position.is_over() {
        writeln!(out, "{}\n", words::board(position))?;
        writeln!(
            out,
            "The game is over: {result}. The score for {mover}, whose turn it would be, is {score}."
        )?;
    } else {
        let label =
            if score.exact().is_some() { "Score" } else { "Unsolved, no exact score. It lies in" };
        writeln!(out, "{}\n", words::board(position))?;
        writeln!(
            out,
            "{mover} is to move, and all scores are for that player.\n{label} {score}: {result}.\n"
        )?;
        writeln!(out, "{}", words::columns(&advice, position))?;
        writeln!(out, "\n{}", words::threats(position))?;
        if let Some(why) = why {
            writeln!(
                out,
                "\n{}\n\n{}",
                words::paragraph(&format!("Why: {}", words::why(&why)), ""),
                why.drawing()
            )?;
        }
        if let Some(line) = line {
            writeln!(out, "\nBest line: {}", words::moves(&line, position.size(), " "))?;
        } else if let Some(best) = advice.best {
            writeln!(out, "\nThe computer would play {}.", words::chosen(best, position.size()))?;
        }
    }
    limit.result()
}

//! Solving a book's positions on all threads.

use std::ops::ControlFlow;

use cf_core::{Batch, Position, Score, SolveError, Solver};
use cli_support::Failure;

use crate::engine::Threads;
use crate::progress::Progress;

/// Gives `take` each position with its score, in order, and stops at the first failure.
pub fn solve_all<'a>(
    solver: &Solver,
    threads: Threads,
    positions: impl IntoIterator<Item = &'a Position>,
    mut take: impl FnMut(&Position, Score, &Progress) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let (batch, progress) = (Batch::from_iter(positions), Progress::default());
    let mut take = |(position, score): (&&Position, &Result<Score, SolveError>)| {
        take(position, (*score)?, &progress)
    };
    let run = || {
        batch.run(
            solver.query().threads(threads.count()),
            |position, query| query.score(position),
            |answers| {
                answers
                    .map(&mut take)
                    .find_map(Result::err)
                    .map_or(ControlFlow::Continue(()), ControlFlow::Break)
            },
        )
    };
    progress.watch(solver, || batch.progress(), run).map_or(Ok(()), Err)
}

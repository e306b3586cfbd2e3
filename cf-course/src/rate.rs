//! How often a search on the student's `cfState` keeps the exact result.

use cf_core::{Column, Game, Lookahead, Outcome, Position, Solver};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;

use super::Error;
use super::cases::Case;
use super::function::{Function, Functions};
use super::runner::{Runner, Stop, Task};

pub const DEPTH: u32 = 5;

/// A mean with the half-width of its 95% confidence interval, both in percent.
#[derive(Clone, Copy)]
pub struct Share {
    pub percent: f64,
    pub margin: f64,
}

impl Share {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { percent: 100.0 * mean, margin: 196.0 * (variance / count).sqrt() }
    }
}

pub struct Rating {
    pub positions: u32,
    pub yours: Share,
    pub library: Share,
    pub none: Share,
    /// Position by position, which makes it sharper than the two margins suggest.
    pub gain: Share,
}

/// A position where the heuristic decides, with the columns that keep its result: the search sees
/// no win, and among the moves that it does not see losing, some are worse than others.
fn sample(seed: u64, solver: &Solver) -> (Game, Vec<Column>) {
    let (mut rng, search) = (Pcg64::seed_from_u64(seed), Lookahead::new(DEPTH));
    let value =
        |search: Lookahead, next: &Position| -search.value(next, -Lookahead::WIN, Lookahead::WIN);
    let mut attempt = || {
        let mut game = Game::default();
        for _ in 0..rng.random_range(14..=24) {
            let calm = game
                .position()
                .moves()
                .filter(|(_, next)| value(Lookahead::new(1), next).abs() < Lookahead::WIN);
            game.play(calm.choose(&mut rng)?.0).ok()?;
        }
        let mut candidates: Vec<(Column, Outcome)> = Vec::new();
        for (column, next) in game.position().moves() {
            match value(search, &next) {
                Lookahead::WIN => return None,
                lost if lost == -Lookahead::WIN => {}
                _ => candidates.push((column, solver.query().outcome(&next).ok()?)),
            }
        }
        let best = candidates.iter().map(|&(_, for_opponent)| for_opponent).min()?;
        let good: Vec<_> = candidates
            .iter()
            .filter(|&&(_, outcome)| outcome == best)
            .map(|&(column, _)| column)
            .collect();
        (good.len() < candidates.len()).then_some((game, good))
    };
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}

pub fn rate(runner: &Runner, own: Functions, positions: u32) -> Result<Rating, Error> {
    let (solver, search) = (
        Solver::up_to(Solver::DEFAULT_MEGABYTES).map_err(std::io::Error::other)?,
        Lookahead::new(DEPTH),
    );
    let seeds: Vec<u64> = (0..positions.into()).collect();
    let batch = |seeds: &[u64]| {
        let samples: Vec<_> = seeds.iter().map(|&seed| sample(seed, &solver)).collect();
        let cases: Vec<_> =
            samples.iter().map(|(game, _)| Case { game: game.clone(), argument: DEPTH }).collect();
        let run = runner.run(Task::Rate, own, &cases)?;
        if let Some(stop) = run.stop {
            let reason = if let Stop::Fault(reason) = &stop { reason } else { "it takes too long" };
            return Err(Error::Other(format!(
                "{} cannot be rated: in a search from {}, {reason}",
                Function::State,
                cases[run.seen.len()].game
            )));
        }
        let kept = samples.iter().zip(run.seen).map(|((game, good), seen)| {
            let moves = [
                seen.parse().ok().and_then(Column::new),
                search.best_move(game.position()),
                search.best_move_with(game.position(), &|_, _| 0),
            ];
            moves.map(|column| {
                f64::from(u8::from(column.is_some_and(|column| good.contains(&column))))
            })
        });
        Ok(kept.collect::<Vec<_>>())
    };
    let kept = seeds.par_chunks(50).map(batch).collect::<Result<Vec<_>, Error>>()?.concat();
    let [yours, library, none] = [0, 1, 2].map(|who| Share::of(kept.iter().map(|row| row[who])));
    Ok(Rating {
        positions,
        yours,
        library,
        none,
        gain: Share::of(kept.iter().map(|row| row[0] - row[2])),
    })
}

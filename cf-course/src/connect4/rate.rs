//! How often a search on the student's `cfState` keeps the exact result.

use std::path::Path;
use std::time::Duration;

use cf_core::play::random_game;
use cf_core::{Column, Game, Lookahead, Outcome, Size, Solver};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::checker::Checker;
use super::function::{Function, Functions};
use super::harness;
use super::player::{Answer, Forfeit, Player, Thinking};
use crate::class::Exercise;
use crate::language::Language;
use crate::running::build::{Build, Mode};
use crate::running::{Error, Submission};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NowRating { positions: u32 },
    NothingToRate,
    CannotRate { moves: String, forfeit: Forfeit },
    RatingHeading { depth: u32, positions: u32 },
    YourHeuristic,
    LibrarysHeuristic,
    NoHeuristic,
    RatingGain { gain: String },
}

const DEPTH: u32 = 5;

/// A mean with the half-width of its 95% confidence interval, both in percent.
#[derive(Clone, Copy)]
struct Share {
    percent: f64,
    margin: f64,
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
    positions: u32,
    yours: Share,
    library: Share,
    none: Share,
    /// Position by position, which makes it sharper than the two margins suggest.
    gain: Share,
}

/// A position where the heuristic decides, with the columns that keep its result: the search sees
/// no win, and among the moves that it does not see losing, some are worse than others.
fn sample(seed: u64, solver: &Solver) -> (Game, Vec<Column>) {
    let (mut rng, search) = (Pcg64::seed_from_u64(seed), Lookahead::new(DEPTH));
    let mut attempt = || {
        let game = random_game(Size::STANDARD, 14..=24, rng.random())?;
        let mut candidates: Vec<(Column, Outcome)> = Vec::new();
        for (column, next) in game.position().moves() {
            match -search.value(&next, -Lookahead::WIN, Lookahead::WIN) {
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

impl Checker {
    /// `program` is `connect4`, which plays the student's heuristic in processes of their own.
    pub fn rate(
        &self,
        submission: &Submission,
        positions: u32,
        program: &Path,
    ) -> Result<Rating, Error> {
        let build = Build::new(self.toolchain(), submission)?;
        if !Functions::of(&build).contains(Function::State) {
            return Err(Error::no_code(Words::NothingToRate));
        }
        harness::build_stand_ins(self.toolchain())?;
        harness::link(&build, Mode::Fast)?;
        let solver = Solver::up_to(Solver::DEFAULT_MEGABYTES).map_err(std::io::Error::other)?;
        let thinking = Thinking {
            program: program.to_owned(),
            depth: DEPTH,
            own_search: false,
            time: Duration::from_secs(10),
        };
        let batch = |seeds: &[u64]| {
            let mut player = Player::of_code(&build, &thinking)?;
            let kept = |&seed| {
                let ((game, good), search) = (sample(seed, &solver), Lookahead::new(DEPTH));
                let yours = match player.ask(&game)? {
                    Answer::Move(column) => Some(column),
                    Answer::Forfeit(forfeit) => {
                        let moves = game.to_string();
                        return Err(Error::no_code(Words::CannotRate { moves, forfeit }));
                    }
                };
                let moves = [
                    yours,
                    search.best_move(game.position()),
                    search.best_move_with(game.position(), &|_, _, _| 0),
                ];
                Ok(moves
                    .map(|column| f64::from(column.is_some_and(|column| good.contains(&column)))))
            };
            seeds.iter().map(kept).collect::<Result<Vec<_>, Error>>()
        };
        let seeds: Vec<u64> = (0..positions.into()).collect();
        let kept = seeds.par_chunks(50).map(batch).collect::<Result<Vec<_>, Error>>()?.concat();
        let [yours, library, none] =
            [0, 1, 2].map(|who| Share::of(kept.iter().map(|row| row[who])));
        let gain = Share::of(kept.iter().map(|row| row[0] - row[2]));
        Ok(Rating { positions, yours, library, none, gain })
    }
}

impl Rating {
    /// What to say before the wait.
    pub fn announcement(positions: u32, language: Language) -> String {
        language.say(Words::NowRating { positions })
    }

    pub fn json(&self) -> Value {
        let share = |Share { percent, margin }| json!({"percent": percent, "margin": margin});
        json!({
            "depth": DEPTH,
            "positions": self.positions,
            "yours": share(self.yours),
            "library": share(self.library),
            "none": share(self.none),
            "gain": share(self.gain),
        })
    }

    pub fn text(&self, language: Language) -> String {
        let Self { positions, yours, library, none, gain: Share { percent, margin } } = *self;
        let names = [Words::YourHeuristic, Words::LibrarysHeuristic, Words::NoHeuristic];
        let rows = names.iter().zip([yours, library, none]).map(|(name, share)| {
            let figures = format!("{:.1}% ± {:.1}", share.percent, share.margin);
            format!("  {:<14} {}", language.say(name), language.decimals(&figures))
        });
        let heading = language.say(Words::RatingHeading { depth: DEPTH, positions });
        let gain = language.say(Words::RatingGain {
            gain: language.decimals(&format!("{percent:+.1} ± {margin:.1}")),
        });
        [heading].into_iter().chain(rows).chain([gain]).collect::<Vec<_>>().join("\n")
    }
}

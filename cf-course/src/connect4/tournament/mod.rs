//! All play all.

mod entrants;
mod games;
mod results;

use std::io;
use std::path::Path;
use std::time::Duration;

use cf_core::play::Opening;
use cf_core::{Size, Solver};
use serde::Serialize;

use super::function::{Function, Functions};
use super::harness;
use super::player::Thinking;
use crate::class::output::Output;
use crate::class::{Listener, pages};
use crate::language::Language;
use crate::running::build::{Build, Mode};
use crate::running::{Error, Settings, Submission, Toolchain, with_room, workers};
pub use entrants::Entry;
use entrants::Kind;
use games::Referee;
use results::Absent;
pub use results::Results;

const PAGE: &str = include_str!("../../../pages/tournament.html");

/// More openings tell entrants apart better, but each costs two games for every pair.
fn usual_openings(entrants: usize) -> u32 {
    const GAMES: usize = 3600;
    (GAMES / (entrants * (entrants - 1))).clamp(1, 25) as u32
}

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoHeuristicToPlay,
    TooFewEntrants { causes: String },
}

pub struct Rules {
    pub thinking: Thinking,
    /// For a command's move, on the clock.
    pub move_time: Duration,
    /// For each pair.
    pub openings: Option<u32>,
    pub seed: u64,
}

struct Entrant<'a> {
    name: &'a str,
    kind: Kind<Build<'a>>,
}

impl Rules {
    fn build<'a>(
        &self,
        toolchain: &'a Toolchain,
        submission: &'a Submission,
    ) -> Result<Build<'a>, Error> {
        let build = Build::new(toolchain, submission)?;
        let defined = Functions::of(&build);
        let searches = self.thinking.own_search && defined.contains(Function::BestMove);
        if !searches && !defined.contains(Function::State) {
            return Err(Error::no_code(Words::NoHeuristicToPlay));
        }
        harness::link(&build, Mode::Fast).map(|()| build)
    }

    /// Plays the tournament, and writes its games and a page to `out`.
    pub fn play(
        &self,
        entries: &[Entry],
        settings: &Settings,
        out: &Path,
        listener: &Listener,
    ) -> Result<Results, Error> {
        let mut rosters = Vec::new();
        let listed = entrants::list(entries, &mut rosters, listener.tell)?;
        // Levels and commands need no compiler.
        let has_code = entries.iter().any(|entry| matches!(entry, Entry::Code(_)));
        let toolchain = has_code.then(|| harness::for_playing(settings.clone())).transpose()?;
        toolchain.iter().try_for_each(Toolchain::try_flags)?;
        let listed: Vec<_> = listed.iter().collect();
        let prepared = workers::run(
            &listed,
            |&(name, kind)| {
                let absent = |error: &Error| {
                    Ok(Err(Absent { name: name.clone(), reason: error.summary(Language::English) }))
                };
                let kind = match kind {
                    Kind::Level(level) => Kind::Level(*level),
                    Kind::Command(command) => Kind::Command(command.clone()),
                    Kind::Code(Err(error)) => return absent(error),
                    Kind::Code(Ok(submission)) => {
                        let toolchain = toolchain.as_ref().expect("there is code");
                        match with_room(|| self.build(toolchain, submission)) {
                            Err(error) if error.is_the_students() => return absent(&error),
                            built => Kind::Code(built?),
                        }
                    }
                };
                Ok(Ok(Entrant { name, kind }))
            },
            &|_| (),
        )?;
        let (mut entrants, mut absent) = (Vec::new(), Vec::new());
        for entrant in prepared {
            entrant.map_or_else(|why| absent.push(why), |entrant| entrants.push(entrant));
        }
        if entrants.len() < 2 {
            let causes: Vec<_> = absent
                .iter()
                .map(|Absent { name, reason }| format!("\n{name}: {reason}"))
                .collect();
            return Err(Error::setup(Words::TooFewEntrants { causes: causes.concat() }));
        }
        self.hold(&entrants, absent, settings, Output::open(out)?, listener)
    }

    fn hold(
        &self,
        entrants: &[Entrant],
        absent: Vec<Absent>,
        settings: &Settings,
        output: Output,
        listener: &Listener,
    ) -> Result<Results, Error> {
        let solver = &Solver::up_to(Solver::DEFAULT_MEGABYTES).map_err(io::Error::other)?;
        let openings = self.openings.unwrap_or_else(|| usual_openings(entrants.len()));
        let query = solver.query().cancel_on(&settings.interrupted);
        let starts = &Opening::list(Size::STANDARD, openings as usize, query, self.seed)
            .map_err(|_| Error::Interrupted)?;
        let (referee, progress) =
            (Referee { entrants, rules: self, settings, solver }, listener.progress);
        let pairs: Vec<_> = (0..entrants.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        let report = |done: usize| {
            progress(2 * openings as usize * done, 2 * openings as usize * pairs.len())
        };
        report(0);
        let played = workers::run(&pairs, |&pair| referee.play(pair, starts), &report)?;
        let played: Vec<_> = played.into_iter().flatten().collect();

        let names: Vec<_> = entrants.iter().map(|entrant| entrant.name).collect();
        let results = Results {
            standings: results::standings(&names, &played),
            forfeits: results::forfeits(&names, &played),
            absent,
            games: played.len(),
            openings,
            depth: self.thinking.depth,
            seed: self.seed,
        };
        let mut values = serde_json::to_value(&results).map_err(io::Error::other)?;
        values["games_file"] =
            output.write("games", "txt", results::list(&names, &played).as_bytes())?.into();
        output.write(
            "tournament",
            "html",
            pages::render(PAGE, &values, Language::English)?.as_bytes(),
        )?;
        output.kept().into_iter().for_each(listener.tell);
        Ok(results)
    }
}

//! All play all.

mod entrants;
mod games;
mod ratings;
mod results;

use std::io;
use std::path::Path;
use std::time::Duration;

use cf_core::Solver;
use serde::Serialize;

use super::function::{ASSIGNMENT, Function, Functions};
use super::harness;
use super::player::Thinking;
use crate::class::output::Output;
use crate::class::student::Student;
use crate::class::{Progress, pages};
use crate::language::Language;
use crate::running::build::{Build, Mode};
use crate::running::{Error, Settings, Submission, Toolchain, workers};
pub use entrants::Entry;
use entrants::Kind;
use games::Referee;
use results::Absent;
pub use results::Results;

const PAGE: &str = include_str!("../../../pages/tournament.html");

/// Unless the openings are chosen, each entrant gets at least this many, with both colours.
const OPENINGS_EACH: usize = 25;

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
        progress: Progress,
    ) -> Result<Results, Error> {
        let mut rosters = Vec::new();
        let listed = entrants::list(entries, &mut rosters)?;
        let open = |(name, kind)| match kind {
            Kind::Level(level) => (name, Kind::Level(level)),
            Kind::Command(command) => (name, Kind::Command(command)),
            Kind::Code(student) => (name, Kind::Code(Student::open(&student, &ASSIGNMENT))),
        };
        let listed: Vec<(String, _)> = listed.into_iter().map(open).collect();
        // Levels and commands need no compiler.
        let has_code = entries.iter().any(|entry| matches!(entry, Entry::Code(_)));
        let toolchain = has_code.then(|| harness::for_playing(settings.clone())).transpose()?;
        toolchain.iter().try_for_each(Toolchain::try_flags)?;
        let several = listed.iter().filter_map(|(name, kind)| match kind {
            Kind::Code(Ok(submission)) => Some((name.clone(), submission.solution_count())),
            _ => None,
        });
        let several = several.filter(|&(_, count)| count > 1).collect();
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
                        match self.build(toolchain.as_ref().expect("there is code"), submission) {
                            Err(Error::Interrupted) => return Err(Error::Interrupted),
                            Err(error) => return absent(&error),
                            Ok(build) => Kind::Code(build),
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
        let results = self.hold(&entrants, absent, settings, Output::open(out)?, progress)?;
        Ok(Results { several, ..results })
    }

    fn hold(
        &self,
        entrants: &[Entrant],
        absent: Vec<Absent>,
        settings: &Settings,
        output: Output,
        progress: Progress,
    ) -> Result<Results, Error> {
        let solver = &Solver::up_to(Solver::DEFAULT_MEGABYTES).map_err(io::Error::other)?;
        let referee = Referee { entrants, rules: self, settings, solver };
        let openings = self.openings.unwrap_or(OPENINGS_EACH.div_ceil(entrants.len() - 1) as u32);
        let pairs: Vec<_> = (0..entrants.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        let report = |done: usize| {
            progress(2 * openings as usize * done, 2 * openings as usize * pairs.len())
        };
        report(0);
        let played = workers::run(&pairs, |&pair| referee.play(pair, openings), &report)?;
        let played: Vec<_> = played.into_iter().flatten().collect();

        let names: Vec<_> = entrants.iter().map(|entrant| entrant.name).collect();
        let results = Results {
            standings: results::standings(&names, &played, openings),
            forfeits: results::forfeits(&names, &played),
            absent,
            games: played.len(),
            openings,
            depth: self.thinking.depth,
            seed: self.seed,
            several: Vec::new(),
            kept: Vec::new(),
        };
        let mut values = serde_json::to_value(&results).map_err(io::Error::other)?;
        values["games_file"] =
            output.write("games", "txt", results::list(&names, &played).as_bytes())?.into();
        output.write(
            "tournament",
            "html",
            pages::render(PAGE, &values, Language::English)?.as_bytes(),
        )?;
        Ok(Results { kept: output.kept(), ..results })
    }
}

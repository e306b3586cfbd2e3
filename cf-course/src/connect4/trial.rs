//! One function tried on its cases, with a given set of the student's other functions.

use super::cases::{self, CFS_TO_FILL, Case};
use super::fault::Fault;
use super::function::{Function, Functions};
use super::judge::{self, Mismatch};
use super::runner::{Runner, Sighting, Stop};
use crate::language::Message;
use crate::running::Error;

#[derive(Clone, Debug)]
pub enum Problem {
    Wrong { mismatch: Mismatch, seen: String, needs_other_cases: bool },
    Stopped(Stop),
}

/// A case in which a function fails.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub case: Case,
    pub problem: Problem,
    pub sightings: Vec<Sighting>,
    /// The student's functions that were in use. Stand-ins did the rest.
    pub own: Functions,
    pub called: Functions,
}

impl Counterexample {
    pub fn fault(&self) -> Option<&Fault> {
        if let Problem::Stopped(stop) = &self.problem { Some(&stop.fault) } else { None }
    }

    pub fn needs_other_cases(&self) -> bool {
        matches!(self.problem, Problem::Wrong { needs_other_cases: true, .. })
    }

    pub fn is_costly(&self) -> bool {
        self.fault().is_some_and(Fault::is_costly)
    }
}

pub struct Trial {
    pub failure: Option<Counterexample>,
    pub own: Functions,
    /// The other functions that were called, be they the student's or stand-ins.
    pub called: Functions,
    pub hint: Option<Message>,
    /// Whether `cfNextGeneration` had to be given `CF`s to fill.
    pub fills_cfs: bool,
    /// What `cfEvalState` gives for a lost game.
    pub loss: Option<u32>,
}

/// The cases may be for different functions, which must all be in `own`.
pub fn try_cases(runner: &Runner, own: Functions, cases: &[Case]) -> Result<Trial, Error> {
    let run = runner.call(own, cases)?;
    let wrong = |index: usize, mismatch, needs_other_cases| {
        (index, Problem::Wrong { mismatch, seen: run.seen[index].clone(), needs_other_cases })
    };
    let judged = |index: usize| {
        Some(wrong(index, judge::one(&cases[index], &run.seen[index]).err()?, false))
    };
    let failure = (0..run.seen.len())
        .find_map(judged)
        .or_else(|| Some((run.seen.len(), Problem::Stopped(run.stop.clone()?))))
        .or_else(|| {
            judge::together(cases, &run.seen).map(|(at, mismatch)| wrong(at, mismatch, true))
        });
    let failure = failure.map(|(index, problem)| Counterexample {
        case: cases[index.min(cases.len() - 1)].clone(),
        problem,
        sightings: run.sightings.get(index).cloned().unwrap_or_default(),
        own,
        called: run.called,
    });
    let gives_cfs = run.sightings.iter().flatten().find(|&&one| one == Sighting::LibraryGetsCfs);
    Ok(Trial {
        hint: judge::hint(cases, &run.seen).or(gives_cfs.map(Message::of)),
        loss: judge::size_of_a_loss(cases, &run.seen),
        failure,
        own,
        called: run.called - cases[0].function,
        fills_cfs: cases[0].function == Function::NextGeneration
            && cases[0].argument == CFS_TO_FILL,
    })
}

/// Tries all cases of a function.
pub fn attempt(runner: &Runner, function: Function, own: Functions) -> Result<Trial, Error> {
    let mut cases = cases::of(function);
    let trial = try_cases(runner, own | function, &cases)?;
    // The header does not say who allocates the seven CFs. Code that expects to be given them
    // trips over the first NULL, or skips them all.
    let expects_cfs = trial.failure.as_ref().is_some_and(|failure| match &failure.problem {
        _ if function != Function::NextGeneration || failure.case != cases[0] => false,
        Problem::Stopped(stop) => stop.fault.is_a_crash(),
        Problem::Wrong { seen, .. } => seen.split(';').all(str::is_empty),
    });
    if !expects_cfs {
        return Ok(trial);
    }
    for case in &mut cases {
        case.argument = CFS_TO_FILL;
    }
    try_cases(runner, own | function, &cases)
}

/// Leaves out one or two moves for as long as the function still fails.
pub fn shrink(runner: &Runner, mut example: Counterexample) -> Result<Counterexample, Error> {
    while !example.is_costly() && !example.needs_other_cases() {
        let moves = example.case.game.moves();
        let pairs = (0..moves.len()).flat_map(|i| (i..moves.len()).map(move |j| (i, j)));
        let games = pairs.filter_map(|(i, j)| {
            cases::replay((0..moves.len()).filter(|&k| k != i && k != j).map(|k| moves[k]))
        });
        let shorter = games.map(|game| Case { game, ..example.case.clone() });
        let mut shorter: Vec<_> = shorter.filter(Case::is_fair).collect();
        shorter.sort_by_key(|case| case.game.moves().len());
        // A search grows with each empty cell, so only a few of those are tried.
        if Functions::SEARCHES.contains(example.case.function) && example.case.argument > 1 {
            shorter.truncate(if example.case.argument > 3 { 0 } else { 20 });
        }
        if shorter.is_empty() {
            break;
        }
        match try_cases(runner, example.own, &shorter)?.failure {
            Some(smaller) if !smaller.needs_other_cases() => example = smaller,
            _ => break,
        }
    }
    Ok(example)
}

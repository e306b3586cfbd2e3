//! From trials to a finding on each function.
//!
//! A function is tried with the student's other functions, as it would run. Whatever fails without
//! calling anything that fails is at fault. It is set aside, a stand-in takes its place, and its
//! callers are tried again, until all that is left passes. At last those play whole games together.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::cases;
use super::fault::Fault;
use super::function::{Function, Functions};
use super::runner::Runner;
use super::trial::{Counterexample, Trial, attempt, shrink, try_cases};
use crate::language::Message;
use crate::running::Error;

pub enum Finding {
    Sound { hint: Option<Message> },
    Blocked { by: Functions },
    Faulty(Box<Counterexample>),
}

struct Examination<'r, 'a> {
    runner: &'r mut Runner<'a>,
    /// The trial that decides on each function.
    settled: BTreeMap<Function, Trial>,
    /// Earlier trials that failed, each with the student's functions that it called.
    failed_with: Vec<(Function, Functions)>,
}

/// A finding for each function that the runner can call.
pub fn examine(runner: &mut Runner) -> Result<BTreeMap<Function, Finding>, Error> {
    let (usable, settled) = (runner.usable, BTreeMap::new());
    let mut this = Examination { runner, settled, failed_with: Vec::new() };
    // The searches come last: they are slow, and are judged by what the others compute.
    this.settle(usable - Functions::SEARCHES)?;
    let loss = this.settled.get(&Function::EvalState).and_then(|trial| trial.loss);
    this.runner.loss = loss.unwrap_or(this.runner.loss);
    this.settle(usable & Functions::SEARCHES)?;
    this.retry_without_stand_ins()?;
    this.play_together()?;
    let finding = |(&function, trial)| Ok((function, this.finding(function, trial)?));
    this.settled.par_iter().map(finding).collect()
}

fn circle_of(trial: &Trial) -> Functions {
    match trial.failure.as_ref().and_then(Counterexample::fault) {
        Some(&Fault::Circle { members }) => members,
        _ => Functions::default(),
    }
}

impl Examination<'_, '_> {
    fn sound(&self) -> Functions {
        self.settled
            .iter()
            .filter(|(_, trial)| trial.failure.is_none())
            .map(|(&one, _)| one)
            .collect()
    }

    fn attempt_all(
        &self,
        functions: Functions,
        own: Functions,
    ) -> Result<Vec<(Function, Trial)>, Error> {
        // The later functions take longer, so they start first.
        let functions: Vec<_> = functions.iter().rev().collect();
        let one = |function| Ok((function, attempt(self.runner, function, own)?));
        functions.into_par_iter().with_max_len(1).map(one).collect()
    }

    fn settle(&mut self, mut pending: Functions) -> Result<(), Error> {
        let mut apart = false;
        while !pending.is_empty() {
            let own = if apart { self.sound() } else { self.sound() | pending };
            let trials = self.attempt_all(pending, own)?;
            let failing = trials.iter().filter(|(_, trial)| trial.failure.is_some());
            let failing: Functions = failing.map(|(function, _)| *function).collect();
            let before = pending;
            for (function, trial) in trials {
                // Each member of a circle would pass with a stand-in for the next.
                let is_to_blame = apart
                    || !trial.called.intersects(failing)
                    || circle_of(&trial).contains(function);
                if trial.failure.is_none() || is_to_blame {
                    pending = pending - function;
                    self.settled.insert(function, trial);
                } else {
                    self.failed_with.push((function, trial.called & own));
                }
            }
            // Functions that fail and call each other can only be told apart one by one.
            apart = pending == before;
        }
        Ok(())
    }

    /// A stand-in may have taken the place of a function that has since passed. And where it takes
    /// that of a faulty one, a search may leak only because it relies on what the faulty one does.
    fn retry_without_stand_ins(&mut self) -> Result<(), Error> {
        let (sound, ratings) =
            (self.sound(), Functions::from(Function::State) | Function::EvalState);
        let met_stand_in = |own: Functions| {
            move |(&function, trial): (&Function, &Trial)| {
                trial.called.intersects(own - trial.own).then_some(function)
            }
        };
        let passed: Functions = self.settled.iter().filter_map(met_stand_in(sound)).collect();
        self.settled.extend(self.attempt_all(passed & sound, sound)?);

        let as_written = sound | (self.runner.usable - ratings - Functions::SEARCHES);
        let stopped = self.settled.iter().filter(|(_, trial)| {
            trial
                .failure
                .as_ref()
                .and_then(Counterexample::fault)
                .is_some_and(|one| !one.is_costly())
        });
        let stopped: Functions = stopped.filter_map(met_stand_in(as_written)).collect();
        let trials =
            self.attempt_all(stopped & Functions::SEARCHES, as_written | Functions::SEARCHES)?;
        self.settled.extend(trials.into_iter().filter(|(_, trial)| trial.failure.is_none()));
        Ok(())
    }

    /// So far the harness has made and freed all states. Now the student's functions do, in one process.
    fn play_together(&mut self) -> Result<(), Error> {
        let fills_cfs = self.settled.values().any(|trial| trial.fills_cfs);
        loop {
            // One that has passed only together with a faulty function cannot play without it.
            let sound = self.sound();
            let plays = |(_, trial): &(_, &Trial)| !trial.called.intersects(trial.own - sound);
            let players: Functions =
                self.settled.iter().filter(plays).map(|(&one, _)| one).collect();
            let cases = cases::played(players & sound, fills_cfs);
            if cases.is_empty() {
                return Ok(());
            }
            let trial = try_cases(self.runner, players & sound, &cases)?;
            let Some(failure) = &trial.failure else { return Ok(()) };
            // Its callers may have been blamed for it.
            let culprit = failure.case.function;
            let is_accused = |(_, trial): &(_, &Trial)| {
                trial.failure.as_ref().is_some_and(|failure| !failure.case.is_played)
                    && (trial.called & trial.own).contains(culprit)
            };
            let accused = self.settled.iter().filter(is_accused).map(|(&one, _)| one).collect();
            self.settled.insert(culprit, trial);
            self.settle(accused)?;
        }
    }

    /// The faulty functions that make a sound one fail.
    fn blockers(&self, function: Function, called: Functions) -> Result<Functions, Error> {
        let sound = self.sound();
        let suspects = (self.runner.usable - sound) & called;
        let fails_with = |faulty: Functions| {
            let is_known =
                |&(one, with): &(_, Functions)| one == function && with - sound == faulty;
            let is_known = self.failed_with.iter().any(is_known);
            Ok::<_, Error>(
                is_known || attempt(self.runner, function, sound | faulty)?.failure.is_some(),
            )
        };
        let mut blockers = Functions::default();
        for suspect in suspects.iter() {
            if fails_with(suspect.into())? {
                blockers = blockers | suspect;
            }
        }
        // It takes all members of a circle to make it one, and the function may call only the first.
        let in_circles =
            self.settled.values().map(circle_of).filter(|circle| circle.intersects(suspects));
        let together = in_circles.fold(suspects, |all, circle| all | (circle & self.runner.usable));
        let only_together =
            blockers.is_empty() && together.iter().count() > 1 && fails_with(together)?;
        Ok(if only_together { together } else { blockers })
    }

    fn finding(&self, function: Function, trial: &Trial) -> Result<Finding, Error> {
        if let Some(failure) = &trial.failure {
            return Ok(Finding::Faulty(Box::new(shrink(self.runner, failure.clone())?)));
        }
        // If it passed while the faulty ones were still in use, they do not block it.
        let by = self.blockers(function, trial.called - trial.own)?;
        Ok(if by.is_empty() {
            Finding::Sound { hint: trial.hint.clone() }
        } else {
            Finding::Blocked { by }
        })
    }
}

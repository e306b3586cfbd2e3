//! From runs of the harness to a verdict on each function.
//!
//! A function is tried with the student's other functions, as it would run. Whatever fails without
//! calling anything that fails is at fault. It is set aside, a stand-in takes its place, and its
//! callers are tried again, until all that is left passes.

use rayon::prelude::*;

use crate::Error;
use crate::cases::{self, Case};
use crate::compile::Build;
use crate::function::{Function, Functions};
use crate::judge::{self, Mismatch};
use crate::layout::Layout;
use crate::runner::{self, Fault, Sighting, Task};

#[derive(Clone, Debug)]
pub enum Problem {
    Wrong { mismatch: Mismatch, seen: String, needs_other_cases: bool },
    Stopped(Fault),
}

#[derive(Clone, Debug)]
pub struct Example {
    pub case: Case,
    pub problem: Problem,
    pub sightings: Vec<Sighting>,
}

pub enum Finding {
    Missing,
    Sound { blocked_by: Functions, has_inverted_sign: bool, sightings: Vec<Sighting> },
    Faulty { example: Box<Example>, tried_with: Functions },
}

struct Trial {
    failure: Option<Example>,
    called: Functions,
    cases_passed: usize,
    sightings: Vec<Sighting>,
    has_inverted_sign: bool,
}

pub struct Examiner<'a> {
    pub build: &'a Build<'a>,
    pub layout: &'a Layout,
}

impl Examiner<'_> {
    fn try_cases(
        &self,
        function: Function,
        own: Functions,
        cases: &[Case],
    ) -> Result<Trial, Error> {
        let run =
            runner::run(self.build, self.layout, Task::Call(function), own | function, cases)?;
        let wrong = |index: usize, mismatch, needs_other_cases| {
            (index, Problem::Wrong { mismatch, seen: run.seen[index].clone(), needs_other_cases })
        };
        let mut indices = 0..run.seen.len();
        let failure = indices
            .find_map(|index| {
                Some(wrong(
                    index,
                    judge::one(function, &cases[index], &run.seen[index]).err()?,
                    false,
                ))
            })
            .or_else(|| Some((run.seen.len(), Problem::Stopped(run.fault.clone()?))))
            .or_else(|| {
                judge::together(function, cases, &run.seen)
                    .map(|(index, mismatch)| wrong(index, mismatch, true))
            });
        Ok(Trial {
            cases_passed: failure.as_ref().map_or(cases.len(), |(index, _)| *index),
            failure: failure.and_then(|(index, problem)| {
                Some(Example {
                    case: cases.get(index)?.clone(),
                    problem,
                    sightings: run.sightings.clone(),
                })
            }),
            called: run.called - function,
            sightings: run.sightings.clone(),
            has_inverted_sign: function == Function::EvalState
                && judge::has_inverted_sign(cases, &run.seen),
        })
    }

    fn attempt(&self, function: Function, own: Functions) -> Result<Trial, Error> {
        let mut cases = cases::of(function);
        let trial = self.try_cases(function, own, &cases)?;
        // The header does not say who allocates the seven CFs. Code that expects to be given them
        // trips over the first NULL.
        let tripped = matches!(&trial.failure, Some(Example { problem: Problem::Stopped(fault), .. }) if fault.reason.contains("crashes"));
        let skipped = matches!(&trial.failure, Some(Example { problem: Problem::Wrong { seen, .. }, .. }) if seen == ";;;;;;");
        if function == Function::NextGeneration && trial.cases_passed == 0 && (tripped || skipped) {
            for case in &mut cases {
                case.argument = 1;
            }
            return self.try_cases(function, own, &cases);
        }
        Ok(trial)
    }

    /// Leaves out one or two moves for as long as the function still fails.
    fn shrink(
        &self,
        function: Function,
        own: Functions,
        mut example: Example,
    ) -> Result<Example, Error> {
        loop {
            // Each further try of an endless loop would cost its whole time limit.
            match &example.problem {
                Problem::Stopped(fault) if fault.is_slow() => return Ok(example),
                Problem::Wrong { needs_other_cases: true, .. } => return Ok(example),
                _ => {}
            }
            let moves = example.case.game.moves();
            let pairs = (0..moves.len()).flat_map(|i| (i..moves.len()).map(move |j| (i, j)));
            let games = pairs.filter_map(|(i, j)| {
                cases::replay((0..moves.len()).filter(|&k| k != i && k != j).map(|k| moves[k]))
            });
            let shorter = games.map(|game| Case { game, ..example.case.clone() });
            let mut shorter: Vec<_> = shorter.filter(|case| case.is_fair_to(function)).collect();
            shorter.sort_by_key(|case| case.game.moves().len());
            // A search grows with each empty cell, so only a few of those are tried.
            if matches!(function, Function::BestMove | Function::AlphaBeta)
                && example.case.argument > 1
            {
                shorter.truncate(if example.case.argument > 3 { 0 } else { 20 });
            }
            if shorter.is_empty() {
                return Ok(example);
            }
            match self.try_cases(function, own, &shorter)?.failure {
                Some(Example {
                    problem: Problem::Wrong { needs_other_cases: true, .. }, ..
                })
                | None => return Ok(example),
                Some(smaller) => example = smaller,
            }
        }
    }

    /// Whether the function also fails in the same state under another variant.
    pub fn fails_as(&self, function: Function, own: Functions, case: Case) -> Result<bool, Error> {
        let failure = self.try_cases(function, own, &[case])?.failure;
        Ok(failure.is_some_and(|example| {
            !matches!(example.problem, Problem::Wrong { needs_other_cases: true, .. })
        }))
    }

    fn attempt_all(
        &self,
        functions: Functions,
        own: impl Fn(Function) -> Functions + Sync,
    ) -> Result<Vec<(Function, Trial)>, Error> {
        let functions: Vec<_> = functions.iter().collect();
        functions
            .into_par_iter()
            .map(|function| Ok((function, self.attempt(function, own(function))?)))
            .collect()
    }

    /// The last trial of each function in `pending`, with the functions that it ran with. `sound`
    /// are those known to be right, and gains the ones that pass.
    fn settle(
        &self,
        mut pending: Functions,
        sound: &mut Functions,
    ) -> Result<Vec<(Function, Trial, Functions)>, Error> {
        let mut settled = Vec::new();
        let mut apart = false;
        while !pending.is_empty() {
            let own = if apart { *sound } else { *sound | pending };
            let trials = self.attempt_all(pending, |_| own)?;
            let failing: Functions = trials
                .iter()
                .filter(|(_, trial)| trial.failure.is_some())
                .map(|(function, _)| *function)
                .collect();
            let before = pending;
            for (function, trial) in trials {
                if trial.failure.is_none() || apart || !trial.called.intersects(failing) {
                    *sound = if trial.failure.is_none() { *sound | function } else { *sound };
                    pending = pending - function;
                    settled.push((function, trial, own));
                }
            }
            // Functions that fail and call each other can only be told apart one by one.
            apart = pending == before;
        }
        Ok(settled)
    }

    /// The faulty functions that make a sound one fail.
    fn blockers(
        &self,
        function: Function,
        called: Functions,
        sound: Functions,
    ) -> Result<Functions, Error> {
        let suspects = (self.build.defined - sound).iter().filter(|&other| called.contains(other));
        let suspects: Functions = suspects.collect();
        let mut blockers = Functions::default();
        for suspect in suspects.iter() {
            if self.attempt(function, sound | suspect)?.failure.is_some() {
                blockers = blockers | suspect;
            }
        }
        let only_together = blockers.is_empty()
            && suspects.iter().count() > 1
            && self.attempt(function, sound | suspects)?.failure.is_some();
        Ok(if only_together { suspects } else { blockers })
    }

    /// A finding for each of [`Function::ALL`].
    pub fn examine(&self) -> Result<Vec<Finding>, Error> {
        // The searches come last: they are slow, and are judged by what the others compute.
        let searches = Functions::from(Function::BestMove) | Function::AlphaBeta;
        let (defined, mut sound) = (self.build.defined, Functions::default());
        let mut settled = self.settle(defined - searches, &mut sound)?;
        settled.extend(self.settle(defined - (defined - searches), &mut sound)?);

        let finding = |function| {
            let Some((_, trial, own)) = settled.iter().find(|(other, ..)| *other == function)
            else {
                return Ok(Finding::Missing);
            };
            Ok(match &trial.failure {
                Some(example) => Finding::Faulty {
                    example: Box::new(self.shrink(function, *own, example.clone())?),
                    tried_with: *own,
                },
                // If it passed while the faulty ones were still in use, they do not block it.
                None => Finding::Sound {
                    blocked_by: self.blockers(function, trial.called - *own, sound)?,
                    has_inverted_sign: trial.has_inverted_sign,
                    sightings: trial.sightings.clone(),
                },
            })
        };
        Function::ALL.into_par_iter().map(finding).collect()
    }
}

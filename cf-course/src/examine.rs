//! From runs of the harness to a verdict on each function.
//!
//! A function is first tried alone, with stand-ins for all the others, so a failure is its own.
//! If it passes and calls others, it is tried again with the student's.

use std::io;

use rayon::prelude::*;

use super::cases::{self, Case, Games};
use super::function::{Function, Functions};
use super::judge::{self, Mismatch};
use super::runner::{Runner, Stop, Task};

#[derive(Clone, Debug)]
pub enum Problem {
    Wrong(Mismatch),
    Stopped(Stop),
}

#[derive(Clone, Debug)]
pub struct Example {
    pub case: Case,
    pub problem: Problem,
}

pub enum Verdict {
    Pass { hint: Option<&'static str> },
    Fail(Example),
    Missing,
    Blocked { by: Functions },
}

impl Verdict {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Pass { .. } => "PASS",
            Self::Fail(_) => "FAIL",
            Self::Missing => "MISSING",
            Self::Blocked { .. } => "BLOCKED",
        }
    }
}

impl Problem {
    pub fn summary(&self) -> &str {
        match self {
            Self::Wrong(_) => "wrong answer",
            Self::Stopped(Stop::Fault(reason)) => reason,
            Self::Stopped(Stop::Endless) => "it does not return in time, as in an endless loop",
        }
    }
}

struct Trial {
    failure: Option<Example>,
    called: Functions,
    hint: Option<&'static str>,
}

impl Example {
    fn is_endless(&self) -> bool {
        matches!(self.problem, Problem::Stopped(Stop::Endless))
    }
}

fn try_cases(
    runner: &Runner,
    function: Function,
    own: Functions,
    cases: &[Case],
) -> io::Result<Trial> {
    let run = runner.run(Task::Call(function), own, cases)?;
    let answers = || cases.iter().zip(&run.seen);
    let wrong = answers().find_map(|(case, seen)| {
        Some((case, Problem::Wrong(judge::judge(function, case, seen).err()?)))
    });
    let stopped = || Some((cases.get(run.seen.len())?, Problem::Stopped(run.stop.clone()?)));
    let failure =
        wrong.or_else(stopped).map(|(case, problem)| Example { case: case.clone(), problem });
    Ok(Trial {
        failure,
        called: run.called,
        hint: answers().find_map(|(case, seen)| judge::hint(function, case, seen)),
    })
}

/// Leaves out one or two moves for as long as the function still fails.
fn shrink(
    runner: &Runner,
    function: Function,
    own: Functions,
    mut example: Example,
) -> io::Result<Example> {
    // Each further try of an endless loop would cost its whole time limit.
    while !example.is_endless() {
        let (moves, argument) = (example.case.game.moves(), example.case.argument);
        let pairs = (0..moves.len()).flat_map(|i| (i..moves.len()).map(move |j| (i, j)));
        let games = pairs.filter_map(|(i, j)| {
            cases::replay((0..moves.len()).filter(|&k| k != i && k != j).map(|k| moves[k]))
        });
        let mut shorter: Vec<_> = games
            .map(|game| Case { game, argument })
            .filter(|case| case.is_fair_to(function))
            .collect();
        shorter.sort_by_key(|case| case.game.moves().len());
        match try_cases(runner, function, own, &shorter)?.failure {
            Some(smaller) => example = smaller,
            None => break,
        }
    }
    Ok(example)
}

/// The function and all that it calls, directly or not.
fn reach(function: Function, alone: &[Option<Trial>]) -> Functions {
    let callees =
        |caller: Function| alone[caller as usize].iter().flat_map(|trial| trial.called.iter());
    Function::ALL.iter().fold(Functions::from_iter([function]), |used, _| {
        used.iter().flat_map(callees).chain(used.iter()).collect()
    })
}

/// A verdict for each of [`Function::ALL`].
pub fn examine(runner: &Runner, defined: Functions) -> io::Result<Vec<Verdict>> {
    let games = Games::new();
    let only = |function| Functions::from_iter([function]);
    let attempt = |function, own| try_cases(runner, function, own, &games.cases(function));
    let try_alone = |function| {
        defined.contains(function).then(|| attempt(function, only(function))).transpose()
    };
    let alone: Vec<Option<Trial>> =
        Function::ALL.into_par_iter().map(try_alone).collect::<io::Result<_>>()?;
    let own_fault = |function: Function| alone[function as usize].as_ref()?.failure.as_ref();
    let hangs =
        |function| reach(function, &alone).iter().filter_map(own_fault).any(Example::is_endless);

    let try_together = |function| {
        let used = reach(function, &alone);
        let is_settled = own_fault(function).is_some()
            || hangs(function)
            || used.0 & defined.0 & !only(function).0 == 0;
        if is_settled { Ok(None) } else { attempt(function, used).map(|trial| trial.failure) }
    };
    let together: Vec<Option<Example>> =
        Function::ALL.into_par_iter().map(try_together).collect::<io::Result<_>>()?;

    // Functions that are right alone can still misunderstand each other. To tell that from an
    // inherited fault, a function is tried once more, with only those that are right alone.
    let sound = |function| -> Functions {
        reach(function, &alone).iter().filter(|&other| own_fault(other).is_none()).collect()
    };
    let try_among_sound = |function: Function| match &together[function as usize] {
        Some(_) if sound(function) != reach(function, &alone) => {
            attempt(function, sound(function)).map(|trial| trial.failure)
        }
        same => Ok(same.clone()),
    };
    let clashes: Vec<Option<Example>> =
        Function::ALL.into_par_iter().map(try_among_sound).collect::<io::Result<_>>()?;
    // A clash is laid to the caller that is furthest down.
    let clash = |function: Function| {
        let is_below = |other: Function| {
            clashes[other as usize].is_some() && !reach(other, &alone).contains(function)
        };
        clashes[function as usize]
            .as_ref()
            .filter(|_| !reach(function, &alone).iter().any(is_below))
    };

    let verdict = |function: Function| {
        let Some(trial) = &alone[function as usize] else { return Ok(Verdict::Missing) };
        if let Some(example) = &trial.failure {
            shrink(runner, function, only(function), example.clone()).map(Verdict::Fail)
        } else if let Some(example) = clash(function) {
            shrink(runner, function, sound(function), example.clone()).map(Verdict::Fail)
        } else if together[function as usize].is_some() || hangs(function) {
            let by = reach(function, &alone)
                .iter()
                .filter(|&other| own_fault(other).or(clash(other)).is_some());
            Ok(Verdict::Blocked { by: by.collect() })
        } else {
            Ok(Verdict::Pass { hint: trial.hint })
        }
    };
    Function::ALL.into_par_iter().map(verdict).collect()
}

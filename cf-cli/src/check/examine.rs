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

/// A verdict for each of [`Function::ALL`].
pub fn examine(runner: &Runner, defined: Functions) -> io::Result<Vec<Verdict>> {
    let games = Games::new();
    let only = |function| Functions::from_iter([function]);
    let try_alone = |function| {
        defined
            .contains(function)
            .then(|| try_cases(runner, function, only(function), &games.cases(function)))
            .transpose()
    };
    let alone: Vec<Option<Trial>> =
        Function::ALL.into_par_iter().map(try_alone).collect::<io::Result<_>>()?;
    let failure = |function: Function| alone[function as usize].as_ref()?.failure.as_ref();

    let verdict = |function: Function| {
        let Some(trial) = &alone[function as usize] else { return Ok(Verdict::Missing) };
        if let Some(example) = &trial.failure {
            return shrink(runner, function, only(function), example.clone()).map(Verdict::Fail);
        }
        let mut used = only(function);
        for _ in Function::ALL {
            used = used
                .iter()
                .flat_map(|caller| &alone[caller as usize])
                .flat_map(|trial| trial.called.iter())
                .chain(used.iter())
                .collect();
        }
        let by: Functions = used.iter().filter(|&other| failure(other).is_some()).collect();
        if by.iter().filter_map(failure).any(Example::is_endless) {
            return Ok(Verdict::Blocked { by });
        }
        let works_alone = used.0 & defined.0 == only(function).0;
        let together = if works_alone {
            None
        } else {
            try_cases(runner, function, used, &games.cases(function))?.failure
        };
        match together {
            None => Ok(Verdict::Pass { hint: trial.hint }),
            Some(_) if by != Functions::default() => Ok(Verdict::Blocked { by }),
            Some(example) => shrink(runner, function, used, example).map(Verdict::Fail),
        }
    };
    Function::ALL.into_par_iter().map(verdict).collect()
}

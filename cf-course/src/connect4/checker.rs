//! Checking a submission from start to end.

use rayon::prelude::*;
use serde::Serialize;

use super::causes::Explainer;
use super::examine::{Finding, examine};
use super::function::{ASSIGNMENT, Function, Functions};
use super::runner::Runner;
use super::{harness, header};
use crate::class::Exercise;
use crate::language::Message;
use crate::report::{Failure, Report, Verdict};
use crate::running::build::{Build, Mode};
use crate::running::{Assignment, Error, Settings, Submission, Toolchain, with_room};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    OtherLayout { missing: Functions },
}

pub struct Checker(Toolchain);

impl Exercise for Checker {
    const ASSIGNMENT: &Assignment = &ASSIGNMENT;
    const PUBLISHED: &str = include_str!("published.txt");

    fn new(settings: Settings) -> Result<Self, Error> {
        harness::HARNESS.build(settings).map(Self)
    }

    fn toolchain(&self) -> &Toolchain {
        &self.0
    }

    fn check(&self, submission: &Submission) -> Result<Report, Error> {
        with_room(|| self.report(submission))
    }
}

impl Checker {
    fn report(&self, submission: &Submission) -> Result<Report, Error> {
        let build = &Build::new(&self.0, submission)?;
        let link = |mode| harness::link(build, mode);
        let (plain, sanitized) = rayon::join(|| link(Mode::Plain), || link(Mode::Sanitized));
        plain.and(sanitized)?;

        // A function that was compiled with other types cannot even be called.
        let (defined, header) = (Functions::of(build), header::Header::of(build));
        let usable = defined.iter().filter(|&function| header.other_type(function).is_none());
        let mut runner = Runner::new(build, usable.collect())?;
        let findings = examine(&mut runner)?;

        let failures = findings.values().filter_map(|finding| match finding {
            Finding::Faulty(failure) => Some(&**failure),
            _ => None,
        });
        let (explainer, failures) = (Explainer::new(&runner), failures.collect::<Vec<_>>());
        let constant = if failures.is_empty() { None } else { header::other_constant(build)? };
        let turned = if constant.is_some() { Vec::new() } else { explainer.turned(&failures)? };
        let verdict = |function: Function| -> Result<Verdict, Error> {
            let blame_header = |difference: header::Difference| {
                let (problem, notes) = (Message::of(&difference), vec![header::advice()]);
                Failure { problem, rule: function.rule(), example: None, notes }
            };
            Ok(match findings.get(&function) {
                None => match header.other_type(function).filter(|_| defined.contains(function)) {
                    Some(difference) => Verdict::Fail(Box::new(blame_header(difference))),
                    None => Verdict::Missing,
                },
                Some(Finding::Faulty(failure)) => Verdict::Fail(Box::new(
                    match header.other_signature(function).or(constant.clone()) {
                        Some(difference) => blame_header(difference),
                        None => explainer.explain(failure, &turned)?,
                    },
                )),
                Some(Finding::Blocked { by }) => {
                    Verdict::Blocked { by: by.iter().map(Function::name).collect() }
                }
                Some(Finding::Sound { hint }) => {
                    Verdict::Pass { hint: hint.clone().or_else(|| layout_hint(&runner, function)) }
                }
            })
        };
        let verdicts = Function::ALL.into_par_iter().map(|one| Ok((one.name(), verdict(one)?)));
        Ok(Report::of(build, verdicts.collect::<Result<_, Error>>()?))
    }
}

/// A board in another layout is right, but must never meet the library's functions.
fn layout_hint(runner: &Runner, function: Function) -> Option<Message> {
    use Function::{
        BestMove, DeleteCF, DeleteGeneration, MakeMove, MkNextGeneration, NewCF, NextGeneration,
    };
    let with_boards =
        [NewCF, DeleteCF, MakeMove, MkNextGeneration, NextGeneration, DeleteGeneration, BestMove];
    let missing = Functions::from_iter(with_boards) - runner.usable;
    let is_maker = function == if runner.usable.contains(NewCF) { NewCF } else { MakeMove };
    (is_maker && !runner.layout.suits_the_library() && !missing.is_empty())
        .then(|| Message::of(Words::OtherLayout { missing }))
}

//! Why a function fails. A cause is named only if the failure goes with it, and stays otherwise.

use std::sync::OnceLock;

use serde::Serialize;

use super::cases::{Case, STARTS_EMPTY, Variant};
use super::fault::Fault;
use super::function::{Function, Functions};
use super::layout::Orientation;
use super::runner::Runner;
use super::trial::{Counterexample, Problem, attempt, try_cases};
use super::{harness, judge, program};
use crate::language::Message;
use crate::report::{Example, Failure};
use crate::running::build::{Mode, Warning};
use crate::running::{Error, places};

#[derive(Clone, Serialize)]
#[serde(tag = "id")]
enum Words {
    WrongAnswer,
    UpsideDown,
    IndicesSwapped,
    SwappedAndUpsideDown,
    MendFirst { cause: Message },
    StringNotStarted,
    DependsOnLuck { warnings: String },
    DependsOnEarlierCalls,
    FailsOnlyTogether,
    WriteTheNull,
    FreeInThreeSteps,
}

pub struct Explainer<'a> {
    runner: &'a Runner<'a>,
    /// These are made when first needed. The first is absent if the compiler cannot build it.
    zeroed: OnceLock<Option<Runner<'a>>>,
    /// From a quick look, and from a thorough one.
    warnings: [OnceLock<Vec<Warning>>; 2],
}

/// Whether the one case passes. A demand on several cases cannot fail on one.
fn passes(runner: &Runner, own: Functions, case: Case) -> Result<bool, Error> {
    Ok(try_cases(runner, own, &[case])?.failure.is_none_or(|failure| failure.needs_other_cases()))
}

/// Whether a case passes, or gets another wrong answer than it did in `failure`.
fn goes_otherwise(runner: &Runner, case: Case, failure: &Counterexample) -> Result<bool, Error> {
    let Some(again) = try_cases(runner, failure.own, &[case])?.failure else { return Ok(true) };
    Ok(match (&failure.problem, &again.problem) {
        (Problem::Wrong { seen, .. }, Problem::Wrong { seen: other, .. }) => seen != other,
        _ => again.needs_other_cases(),
    })
}

fn words_for(orientation: Orientation) -> Message {
    Message::of(match orientation {
        Orientation::Swapped => Words::IndicesSwapped,
        Orientation::SwappedAndUpsideDown => Words::SwappedAndUpsideDown,
        _ => Words::UpsideDown,
    })
}

impl<'a> Explainer<'a> {
    pub fn new(runner: &'a Runner<'a>) -> Self {
        Self { runner, zeroed: OnceLock::new(), warnings: Default::default() }
    }

    /// The functions that are right if the board is turned, each with the first such orientation.
    pub fn turned(
        &self,
        failures: &[&Counterexample],
    ) -> Result<Vec<(Function, Orientation)>, Error> {
        use Orientation::{Swapped, SwappedAndUpsideDown, UpsideDown};
        let mut left: Vec<_> = failures.iter().filter(|failure| !failure.is_costly()).collect();
        left.retain(|failure| !Functions::SEARCHES.contains(failure.case.function));
        let mut found = Vec::new();
        for orientation in [UpsideDown, Swapped, SwappedAndUpsideDown] {
            left.retain(|one| found.iter().all(|&(function, _)| function != one.case.function));
            if left.is_empty() {
                break;
            }
            let runner = self.runner.turned(orientation)?;
            for Counterexample { case, .. } in &left {
                let alone = case.function.into();
                let is_right =
                    |runner| attempt(runner, case.function, alone).map(|one| one.failure.is_none());
                if passes(&runner, alone, case.clone())?
                    && is_right(&runner)?
                    && !is_right(self.runner)?
                {
                    found.push((case.function, orientation));
                }
            }
        }
        // To free six columns is more likely a slip than a belief.
        let frees = Functions::from(Function::DeleteCF) | Function::DeleteGeneration;
        Ok(if found.iter().all(|&(function, _)| frees.contains(function)) {
            Vec::new()
        } else {
            found
        })
    }

    fn zeroed(&self) -> Option<&Runner<'a>> {
        let build = || {
            let mut runner = self.runner.clone();
            runner.exposing = Mode::Zeroed;
            harness::link(runner.build, Mode::Zeroed).ok().map(|()| runner)
        };
        self.zeroed.get_or_init(build).as_ref()
    }

    /// The compiler's warnings about values that are not set, in this function or in helpers.
    fn warnings(&self, function: Function) -> Vec<&str> {
        let apt = |is_thorough: bool| {
            let ask = || self.runner.build.unset_values(is_thorough).unwrap_or_default();
            let all = self.warnings[usize::from(is_thorough)].get_or_init(ask).iter();
            let apt = all.filter(|one| one.function.is_none_or(|name| name == function.name()));
            apt.map(|one| one.text.as_str()).take(5).collect::<Vec<_>>()
        };
        Some(apt(false)).filter(|found| !found.is_empty()).unwrap_or_else(|| apt(true))
    }

    /// Whether the failure comes and goes with what a variable or a result happens to hold.
    fn depends_on_luck(&self, failure: &Counterexample) -> Result<bool, Error> {
        let case = &failure.case;
        if case.variant == Variant::Sanitized
            && let Some(zeroed) = self.zeroed()
            && goes_otherwise(zeroed, case.clone(), failure)?
        {
            return Ok(true);
        }
        // A missing return shows only in the other build. But that has no sanitizer, so a memory
        // error can pass there too, and needs the compiler's word.
        let may_be_luck = failure
            .fault()
            .is_none_or(|fault| fault.is_a_crash() || matches!(fault, Fault::NotFromMalloc { .. }));
        for variant in [Variant::UnsetIs0, Variant::UnsetIs1] {
            if may_be_luck
                && variant != case.variant
                && goes_otherwise(self.runner, Case { variant, ..case.clone() }, failure)?
            {
                return Ok(failure.fault().is_none() || !self.warnings(case.function).is_empty());
            }
        }
        Ok(false)
    }

    /// What experiments with the one case show.
    fn cause(&self, failure: &Counterexample) -> Result<Option<Words>, Error> {
        let (case, own) = (&failure.case, failure.own);
        let draws = matches!(case.function, Function::ShowCF | Function::ShowCFIn);
        let started = Case { argument: STARTS_EMPTY, ..case.clone() };
        Ok(if case.is_played {
            Some(Words::FailsOnlyTogether)
        } else if failure.is_costly() || failure.needs_other_cases() {
            None
        } else if passes(self.runner, own, case.clone())? {
            Some(Words::DependsOnEarlierCalls)
        } else if draws && passes(self.runner, own, started)? {
            Some(Words::StringNotStarted)
        } else if self.depends_on_luck(failure)? {
            let lines = self.warnings(case.function).into_iter().flat_map(|line| ["\n", line]);
            Some(Words::DependsOnLuck { warnings: lines.collect() })
        } else {
            None
        })
    }

    /// The headline, and the notes.
    fn diagnose(
        &self,
        failure: &Counterexample,
        symptom: Message,
    ) -> Result<(Message, Vec<Message>), Error> {
        let advice = match failure.fault() {
            Some(Fault::MustBeNull { .. }) => Some(Words::WriteTheNull),
            Some(Fault::Leak { .. }) if failure.case.function == Function::DeleteGeneration => {
                Some(Words::FreeInThreeSteps)
            }
            _ => None,
        };
        let (headline, cause) = match self.cause(failure)? {
            // Its symptom is about sizes, which would only mislead.
            Some(cause @ Words::StringNotStarted) => (Message::of(cause), None),
            cause => (symptom, cause),
        };
        let notes = advice.iter().chain(&cause).map(Message::of);
        Ok((headline, failure.sightings.iter().map(Message::of).chain(notes).collect()))
    }

    /// `turned` is what [`Self::turned`] found.
    pub fn explain(
        &self,
        failure: &Counterexample,
        turned: &[(Function, Orientation)],
    ) -> Result<Failure, Error> {
        let (case, build) = (&failure.case, self.runner.build);
        let mode = if case.variant == Variant::Sanitized { Mode::Sanitized } else { Mode::Plain };
        let (symptom, seen, mismatch, places) = match &failure.problem {
            Problem::Wrong { mismatch, seen, .. } => {
                (Message::of(Words::WrongAnswer), seen, Some(mismatch), Vec::new())
            }
            Problem::Stopped(stop) => {
                (Message::of(&stop.fault), &stop.seen, None, places::of(build, mode, &stop.stacks))
            }
        };
        let own_belief = turned.iter().find(|(one, _)| *one == case.function);
        let (problem, mut notes) = match own_belief {
            Some(&(_, orientation)) => (words_for(orientation), Vec::new()),
            None => self.diagnose(failure, symptom)?,
        };
        if let (None, Some(&(_, orientation))) = (own_belief, turned.last()) {
            notes.insert(0, Message::of(Words::MendFirst { cause: words_for(orientation) }));
        }
        let (call, has_state) = (judge::call(case, seen), case.function.takes_a_state());
        let example = Example {
            program: program::showing(case, &call, &problem, mismatch, &build.files()),
            call,
            moves: case.game.to_string(),
            picture: has_state.then(|| format!("{} 1 2 3 4 5 6 7", case.game.position())),
            answers: mismatch.map(|one| [one.expected.clone(), one.found.clone()]),
            places,
        };
        Ok(Failure { problem, rule: case.function.rule(), example: Some(example), notes })
    }
}

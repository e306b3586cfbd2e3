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
use crate::report::{Example, Failure, Scene};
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
    StandInsUsed { replaced: Functions },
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
    Ok(outcome(runner, own, case)?.is_none())
}

/// What is wrong in a failure, without where: the answer, or the fault.
type Outcome = Option<Result<String, Fault>>;

fn outcome_of(failure: &Counterexample) -> Outcome {
    match &failure.problem {
        Problem::Wrong { needs_other_cases: true, .. } => None,
        Problem::Wrong { seen, .. } => Some(Ok(seen.clone())),
        Problem::Stopped(stop) => Some(Err(stop.fault.clone())),
    }
}

fn outcome(runner: &Runner, own: Functions, case: Case) -> Result<Outcome, Error> {
    Ok(try_cases(runner, own, &[case])?.failure.as_ref().and_then(outcome_of))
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
    fn warnings(&self, function: Function, is_thorough: bool) -> Vec<&Warning> {
        let ask = || self.runner.build.unset_values(is_thorough).unwrap_or_default();
        let all = self.warnings[usize::from(is_thorough)].get_or_init(ask).iter();
        all.filter(|one| one.function.is_none_or(|name| name == function.name())).take(5).collect()
    }

    /// If the failure changes with what a variable or a result happens to hold, the warnings on that.
    fn luck(&self, failure: &Counterexample) -> Result<Option<Vec<&Warning>>, Error> {
        use Fault::{IsNull, NotFromMalloc, TooSmall};
        let (case, own, found) = (&failure.case, failure.own, outcome_of(failure));
        let is_an_answer = failure.fault().is_none();
        let warnings = || match self.warnings(case.function, false) {
            quick if quick.is_empty() => self.warnings(case.function, true),
            quick => quick,
        };
        if case.variant == Variant::Sanitized
            && let Some(zeroed) = self.zeroed()
            && let zeroed = outcome(zeroed, own, case.clone())?
            && (zeroed.is_none() || (is_an_answer && zeroed != found))
        {
            return Ok(Some(warnings()));
        }
        // A missing return shows only in the other build.
        let is_a_bad_pointer = |fault: &Fault| {
            fault.is_a_crash()
                || matches!(fault, IsNull { .. } | NotFromMalloc { .. } | TooSmall { .. })
        };
        if !failure.fault().is_none_or(is_a_bad_pointer) {
            return Ok(None);
        }
        let with = |variant| outcome(self.runner, own, Case { variant, ..case.clone() });
        let (zero, one) = (with(Variant::UnsetIs0)?, with(Variant::UnsetIs1)?);
        let varies = zero != one || zero.is_none() || (is_an_answer && zero != found);
        let mut said = if varies {
            warnings()
        } else if is_an_answer {
            Vec::new()
        } else {
            self.warnings(case.function, false)
        };
        said.retain(|warning| varies || warning.function.is_some());
        // That build has no sanitizer, so a memory error can vary too, and needs the compiler's word.
        Ok(((varies && is_an_answer) || !said.is_empty()).then_some(said))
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
        } else {
            self.luck(failure)?.map(|warnings| {
                let lines = warnings.into_iter().flat_map(|warning| ["\n", &warning.text]);
                Words::DependsOnLuck { warnings: lines.collect() }
            })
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
        // A belief that shows in several functions may be behind a failure that nothing else explains.
        let is_unexplained = own_belief.is_none()
            && notes.is_empty()
            && case.function != Function::NextPlayer
            && !matches!(failure.fault(), Some(Fault::Circle { .. }));
        if let ([_, .., (_, orientation)], true) = (turned, is_unexplained) {
            notes.push(Message::of(Words::MendFirst { cause: words_for(*orientation) }));
        }
        let replaced = (self.runner.usable - failure.own) & failure.called;
        if own_belief.is_none() && !replaced.is_empty() {
            notes.push(Message::of(Words::StandInsUsed { replaced }));
        }
        let (call, has_state) = (judge::call(case, seen), case.function.takes_a_state());
        let example = Example {
            program: Some(program::showing(case, &call, &problem, mismatch, &build.files())),
            call,
            moves: case.game.to_string(),
            scene: has_state
                .then(|| Scene::Board(format!("{} 1 2 3 4 5 6 7", case.game.position()))),
            expected: mismatch.map(|one| one.expected.clone()),
            found: mismatch.map(|one| one.found.clone()),
            places,
        };
        Ok(Failure { problem, rule: case.function.rule(), example: Some(example), notes })
    }
}

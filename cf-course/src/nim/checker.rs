//! Checking a submission from start to end.

use serde::Serialize;

use super::finding::{Finding, Flaw, Outcome, Unseen};
use super::judge;
use super::program::Program;
use super::sheet::{ASSIGNMENT, Function};
use super::wire::HARNESS;
use crate::class::Exercise;
use crate::language::Message;
use crate::report::{Example, Failure, Report, Scene, Verdict};
use crate::running::build::{Build, Mode};
use crate::running::crash::Crash;
use crate::running::submission::source::Source;
use crate::running::{Assignment, Error, Settings, Submission, Toolchain, places, with_room};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    RuleOfNim { part: &'static str },
    WorksByLuck { crash: Crash, file: String, line: u32 },
    CompilerWarns { warning: String },
}

pub struct Checker(Toolchain);

impl Exercise for Checker {
    const ASSIGNMENT: &Assignment = &ASSIGNMENT;
    const PUBLISHED: &str = include_str!("published.txt");

    fn new(settings: Settings) -> Result<Self, Error> {
        HARNESS.build(settings).map(Self)
    }

    fn toolchain(&self) -> &Toolchain {
        &self.0
    }

    fn check(&self, submission: &Submission) -> Result<Report, Error> {
        with_room(|| report(&Build::new(&self.0, submission)?))
    }
}

fn report(build: &Build) -> Result<Report, Error> {
    let mut program = Program::new(build)?;
    let mut outcomes = judge::all(&program);
    let mut forgiven = program.take_outcome()?;
    // On Windows, fflush(stdin) discards what was typed, and elsewhere it does nothing. The program only
    // has to work on one of them.
    let faults = |outcomes: &[Outcome]| {
        outcomes.iter().filter(|one| !matches!(one, Ok(()) | Err(Flaw::Missing))).count()
    };
    if faults(&outcomes) > 0 && build.code().replace(' ', "").contains("fflush(stdin)") {
        program.purges = false;
        let (others, other_forgiven) = (judge::all(&program), program.take_outcome()?);
        if faults(&others) < faults(&outcomes) {
            (outcomes, forgiven) = (others, other_forgiven);
        }
    }

    let fails = outcomes.iter().any(|one| matches!(one, Err(Flaw::Fails(_))));
    let warnings = if fails { build.unset_values(false)? } else { Vec::new() };
    let verdict = |(&part, outcome): (&&'static str, Outcome)| {
        let verdict = match outcome {
            Ok(()) => Verdict::Pass { hint: None },
            Err(Flaw::Missing) => misspelling(build, part)
                .map_or(Verdict::Missing, |why| Verdict::Unseen { why: Message::of(why) }),
            Err(Flaw::Unseen(why)) => Verdict::Unseen { why: Message::of(why) },
            Err(Flaw::Blocked(by)) => Verdict::Blocked { by },
            Err(Flaw::Fails(finding)) => {
                let own =
                    warnings.iter().filter(|one| one.function.is_none_or(|name| name == part));
                let notes = own
                    .take(2)
                    .map(|one| Message::of(Words::CompilerWarns { warning: one.text.clone() }));
                Verdict::Fail(Box::new(failure(build, part, *finding, notes.collect())))
            }
        };
        (part, verdict)
    };
    let mut report =
        Report::of(build, ASSIGNMENT.parts.iter().zip(outcomes).map(verdict).collect());
    report.hints.extend(forgiven.and_then(|(crash, stacks)| {
        let place = places::of(build, Mode::Forgiving, &stacks).into_iter().next()?;
        Some(Message::of(Words::WorksByLuck { crash, file: place.file, line: place.line }))
    }));
    Ok(report)
}

/// A function whose name is nearly that of the one which a part lacks.
fn misspelling(build: &Build, part: &str) -> Option<Unseen> {
    let function = match part {
        "gegner" => Function::InputGegner,
        "stufe2" | "stufe3" | "stufe4" => Function::InputSchwierigkeit,
        "misere" => Function::InputMisere,
        _ => Function::ALL.into_iter().find(|function| function.name() == part)?,
    };
    let wanted = function.name().to_lowercase();
    let is_near = |name: &&str| {
        strsim::levenshtein(&name.to_lowercase(), &wanted) <= 2
            && !ASSIGNMENT.functions.contains(name)
    };
    let headings = build.submission.sources.iter().flat_map(Source::headings);
    let found = headings.map(|(.., name)| name).find(is_near)?.to_owned();
    (!build.defined.contains(function.name())).then_some(Unseen::OtherName { function, found })
}

fn failure(build: &Build, part: &'static str, finding: Finding, notes: Vec<Message>) -> Failure {
    let problem = Message::of(finding.problem);
    let example = Example {
        call: finding.call,
        moves: finding.answers,
        scene: Some(Scene::Dialogue(finding.dialogue)),
        expected: Some(problem.expected()),
        found: None,
        places: places::of(build, Mode::Forgiving, &finding.stacks),
        program: None,
    };
    Failure { problem, rule: Message::of(Words::RuleOfNim { part }), example: Some(example), notes }
}

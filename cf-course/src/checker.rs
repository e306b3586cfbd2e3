//! Checking a submission from start to end.

use crate::cases::{Case, Variant};
use crate::compile::{Build, Mode};
use crate::examine::{Examiner, Example, Finding, Problem};
use crate::function::{Function, Functions};
use crate::layout::Layout;
use crate::runner::{self, Sighting, Task};
use crate::toolchain::Toolchain;
use crate::{
    Error, Failure, Report, Settings, Submission, Verdict, judge, linker, places, printable,
};

const INVERTED_SIGN: &str = "the sign is inverted, as in the template; the computer plays better with cfState(this, this.currentPlayer)";
const UNSET: &str = "The result depends on luck: a variable is used before it has a value, or a function ends without return.";
/// What gcc and clang put into an `int` without a value, in the build with the sanitizer.
const PATTERNS: [&str; 2] = ["-16843010", "-1431655766"];

/// A compiler with the harness built, for any number of submissions.
pub struct Checker {
    pub(crate) toolchain: Toolchain,
}

impl Checker {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        Toolchain::for_checking(settings).map(|toolchain| Self { toolchain })
    }

    pub fn check(&self, submission: &Submission) -> Result<Report, Error> {
        let build = &Build::new(&self.toolchain, submission)?;
        let (plain, sanitized) =
            rayon::join(|| build.link(Mode::Plain), || build.link(Mode::Sanitized));
        plain.and(sanitized)?;
        let loading =
            runner::run(build, &Layout::library(), Task::Load, build.defined, &[Case::start()])?;
        if let Some(fault) = loading.fault {
            return Err(match linker::missing_name(&fault.reason) {
                Some(name) => build.undefined(name),
                None => Error::Code(printable(&format!(
                    "error: while the code is loaded, {}\n",
                    fault.reason
                ))),
            });
        }
        let examiner = Examiner { build, layout: &layout_of(build)? };
        let mut verdicts = Vec::new();
        for (function, finding) in Function::ALL.into_iter().zip(examiner.examine()?) {
            let verdict = match finding {
                Finding::Missing => Verdict::Missing,
                Finding::Faulty { example, tried_with } => {
                    Verdict::Fail(Box::new(explain(&examiner, function, tried_with, *example)?))
                }
                Finding::Sound { blocked_by, .. } if !blocked_by.is_empty() => {
                    Verdict::Blocked { by: blocked_by }
                }
                Finding::Sound { has_inverted_sign: true, .. } => {
                    Verdict::Pass { hint: Some(INVERTED_SIGN.to_owned()) }
                }
                Finding::Sound { sightings, .. }
                    if sightings.contains(&Sighting::LibraryGetsCfs) =>
                {
                    Verdict::Pass { hint: Some(advice(Sighting::LibraryGetsCfs).to_owned()) }
                }
                Finding::Sound { .. } => Verdict::Pass { hint: layout_hint(&examiner, function) },
            };
            verdicts.push((function, verdict));
        }
        Ok(Report {
            verdicts,
            files: build.files(),
            left_out: build.left_out.clone(),
            warnings: build.warnings.clone(),
            sanitized: self.toolchain.is_sanitized(),
        })
    }
}

/// How the student's code lays out a board.
fn layout_of(build: &Build) -> Result<Layout, Error> {
    let start = [Case::start()];
    let makers = [Function::NewCF, Function::MakeMove];
    let Some(maker) = makers.into_iter().find(|&maker| build.defined.contains(maker)) else {
        return Ok(Layout::library());
    };
    let seen = runner::run(build, &Layout::library(), Task::Layout, maker.into(), &start)?.seen;
    let numbers: Vec<usize> = seen.concat().split_whitespace().flat_map(str::parse).collect();
    if let (parts @ [_, _, _, _, _, _, _, _], []) = numbers.as_chunks() {
        return Ok(Layout(parts.to_vec()));
    }
    // That function is faulty, and the others must not suffer for it. What the student's
    // cfDeleteCF can free shows what was meant.
    let delete = Function::DeleteCF;
    for layout in [Layout::library()].into_iter().chain(Layout::alternatives()) {
        if runner::run(build, &layout, Task::Call(delete), delete.into(), &start)?.fault.is_none() {
            return Ok(layout);
        }
    }
    Ok(Layout::library())
}

/// A board in another layout is right, but must never meet the library's functions.
fn layout_hint(examiner: &Examiner, function: Function) -> Option<String> {
    use Function::{
        BestMove, DeleteCF, DeleteGeneration, MakeMove, MkNextGeneration, NewCF, NextGeneration,
    };
    let defined = examiner.build.defined;
    let with_boards =
        [NewCF, DeleteCF, MakeMove, MkNextGeneration, NextGeneration, DeleteGeneration, BestMove];
    let missing = Functions::from_iter(with_boards) - defined;
    let is_maker = function == if defined.contains(NewCF) { NewCF } else { MakeMove };
    (is_maker && !examiner.layout.suits_the_library() && !missing.is_empty()).then(|| {
        format!(
            "your boards are not laid out like the library's, which have a malloc for each column, and \
             mixing the two crashes; allocate yours that way, or write these too: {missing}"
        )
    })
}

fn advice(sighting: Sighting) -> &'static str {
    match sighting {
        Sighting::BoundIsIntMin => {
            "cfAlphaBeta was given INT_MIN as a bound. -INT_MIN does not fit an int, so negating it goes wrong; use a bound such as -2000000."
        }
        Sighting::DepthIsNegative => {
            "cfAlphaBeta was given a depth below 0, so it never reaches 0 and searches the whole game."
        }
        Sighting::LibraryGetsCfs => {
            "the library's cfNextGeneration allocates the CFs itself, so yours leak until you write that function too"
        }
    }
}

/// Where two faults of generations usually come from.
fn advice_on(function: Function, problem: &Problem) -> Option<&'static str> {
    let Problem::Stopped(fault) = problem else { return None };
    if fault.reason.contains("must be NULL") {
        Some(
            "malloc does not clear its block. Write the NULL in cfNextGeneration, or get the array from calloc.",
        )
    } else if function == Function::DeleteGeneration && fault.reason.contains("leaks") {
        Some(
            "Each state has a CF and a board, and each board its columns. Call cfDeleteCF(*generation[i]), then free(generation[i]), and at last free the array.",
        )
    } else {
        None
    }
}

fn explain(
    examiner: &Examiner,
    function: Function,
    own: Functions,
    example: Example,
) -> Result<Failure, Error> {
    let Example { case, problem, sightings } = example;
    let mut notes: Vec<_> =
        sightings.into_iter().map(|sighting| advice(sighting).to_owned()).collect();
    notes.extend(advice_on(function, &problem).map(str::to_owned));
    let may_be_luck = match &problem {
        Problem::Wrong { needs_other_cases, .. } => !needs_other_cases,
        Problem::Stopped(fault) => {
            fault.reason.contains("crashes") || fault.reason.contains("from malloc, or")
        }
    };
    let mut others = [Variant::UnsetIs0, Variant::UnsetIs1]
        .into_iter()
        .filter(|&other| may_be_luck && other != case.variant);
    let fails = |variant| examiner.fails_as(function, own, Case { variant, ..case.clone() });
    let shows_pattern = matches!(&problem, Problem::Wrong { seen, .. } if PATTERNS.iter().any(|one| seen.contains(one)));
    if others
        .try_fold(shows_pattern, |passed, variant| Ok::<_, Error>(passed || !fails(variant)?))?
    {
        let warnings = examiner.build.unset_values(function)?;
        // Memory errors can also pass without the sanitizer, so those need the compiler's word.
        if !warnings.is_empty() || matches!(problem, Problem::Wrong { .. }) {
            notes.push(
                [UNSET.to_owned()]
                    .into_iter()
                    .chain(warnings.into_iter().take(5))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
    }
    let mode = if case.variant == Variant::Sanitized { Mode::Sanitized } else { Mode::Plain };
    let (problem, seen, mismatch, places) = match problem {
        Problem::Wrong { mismatch, seen, .. } => {
            ("wrong answer".to_owned(), seen, Some(mismatch), Vec::new())
        }
        Problem::Stopped(fault) => {
            let places = places::of(examiner.build, mode, &fault);
            (printable(&fault.reason), fault.seen, None, places)
        }
    };
    Ok(Failure {
        problem,
        call: judge::call(function, &case, &seen),
        case,
        mismatch,
        places,
        notes,
    })
}

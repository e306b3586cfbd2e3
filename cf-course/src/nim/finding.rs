//! What a part can do wrong, and why it may not have been seen.

use serde::Serialize;

use super::run::{Run, State};
use super::sheet::Function;
use crate::language::Message;
use crate::running::crash::Crash;
use crate::running::places::Stack;

/// Each message also says what was expected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id")]
pub enum Problem {
    ProgramStops { crash: Crash },
    ProgramEnds,
    ProgramFloods,
    NoHeapDrawn { heap: i32 },
    OtherHeapDrawn { heap: i32, drawn: i32 },
    MoveNotMade { take: i32, heap: i32 },
    IllegalMoveCounts { take: i32, most: i32, then: Message },
    GameEndsEarly { heap: i32 },
    GameGoesOn,
    WrongWinner { winner: i32, returned: i32, misere: bool },
    ReturnsNothing { function: Function, wanted: String },
    NotInTheMenu { start: i32, max: i32 },
    OtherKeyReturned { key: char, returned: String },
    KeyNotReturned { key: char },
    ReturnsUnasked { function: Function },
    OtherNumberReturned { typed: i32, returned: i32 },
    NumberRefused { typed: i32 },
    NoMenuAtFirst,
    NoMenuAfter { key: char },
    KeyDoesNotCall { key: char, function: Function },
    KeyAlsoCalls { key: char, function: Function },
    OtherSizesPlayed { start: i32, max: i32 },
    OtherSizesShown { start: i32, max: i32 },
    WinnerNotShown,
    DoesNotEnd,
    NoKeyCalls { function: Function },
    TakesNoAnswer { function: Function },
    LevelNotOffered { level: usize },
    SideNeverTaken { player: i32 },
    ComputerTakesNone { heap: i32, most: i32 },
    ComputerTakes { heap: i32, took: i32, most: i32 },
    MissesTheWin { heap: i32, took: i32, take: i32, leaves: i32 },
    NeverVaries { moves: usize },
    PlaysTooWell { level: usize, moves: usize },
    NeverMisere,
    AlwaysMisere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id")]
pub enum Unseen {
    NeedsFunction { function: Function },
    NeedsPart { part: &'static str },
    OtherName { function: Function, found: String },
    NoMainFunction,
    NeverCalled { function: Function },
    NoRoute { function: Function },
    HeapUnreadable,
    NoMoveTaken,
    OtherQuestions { key: char },
    NoSideFound { player: i32 },
    NoLevelFound { level: usize },
    NoMisereFound,
    OnlyForPeople { because: Message },
    TooFewMoves,
    TooSlowToFollow,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub problem: Problem,
    /// How the program was started, and what was set.
    pub call: Message,
    pub dialogue: String,
    /// The answers in that dialogue, and in the lines that were left out before it.
    pub answers: String,
    pub stacks: Vec<Stack>,
}

/// Why a part does not pass.
#[derive(Clone, Debug)]
pub enum Flaw {
    Fails(Box<Finding>),
    Unseen(Unseen),
    Blocked(Vec<&'static str>),
    Missing,
}

pub type Outcome<T = ()> = Result<T, Flaw>;

impl From<Unseen> for Flaw {
    fn from(why: Unseen) -> Self {
        Self::Unseen(why)
    }
}

impl Flaw {
    /// A problem that shows in one call of a run, or from that call on.
    pub fn of(problem: Problem, run: &Run, call: Message, shown: Excerpt) -> Self {
        let (first, last) = match shown {
            Excerpt::Call(index) => {
                (run.calls.get(index), run.calls.get(index).filter(|one| one.has_returned))
            }
            Excerpt::From(index) => (run.calls.get(index), None),
        };
        let (output, answers) = first.map_or((0, 0), |one| (one.output.start, one.answers.start));
        let output = output..last.map_or(run.output.len(), |one| one.output.end);
        let answers = answers..last.map_or(run.answers.len(), |one| one.answers.end);
        // If the program has broken down, that is the cause.
        let (problem, stacks) = match &run.state {
            _ if last.is_some() => (problem, Vec::new()),
            State::Stopped((Crash::TooSlow, _)) => return Unseen::TooSlowToFollow.into(),
            State::Stopped((crash, stacks)) => {
                (Problem::ProgramStops { crash: crash.clone() }, stacks.clone())
            }
            State::Floods => (Problem::ProgramFloods, Vec::new()),
            State::Ended if run.call().is_some() => (Problem::ProgramEnds, Vec::new()),
            _ => (problem, Vec::new()),
        };
        let typed: Vec<_> =
            run.answers[answers.clone()].iter().map(|(_, text)| text.as_str()).collect();
        let dialogue = run.dialogue(output, answers);
        Self::Fails(Box::new(Finding { problem, call, dialogue, answers: typed.join(" "), stacks }))
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Self::Fails(finding) = self { Some(&finding.problem) } else { None }
    }

    /// The same dialogue for another problem.
    pub fn reworded(mut self, problem: Problem) -> Self {
        if let Self::Fails(finding) = &mut self {
            finding.problem = problem;
        }
        self
    }

    /// Whether each further try would take a whole limit of time.
    pub fn is_costly(&self) -> bool {
        matches!(self.problem(), Some(Problem::ProgramStops { crash }) if crash.is_costly())
            || matches!(self, Self::Unseen(Unseen::TooSlowToFollow))
    }
}

/// A part of a run, by the index of a call.
#[derive(Clone, Copy)]
pub enum Excerpt {
    Call(usize),
    From(usize),
}

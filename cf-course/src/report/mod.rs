//! What a check found, and the forms in which it is written. Nothing here knows an exercise.

mod graders;
mod json;
mod points;
mod program;
mod text;

use crate::language::Message;
use crate::running::Assignment;
use crate::running::build::Build;
use crate::running::places::Place;
use crate::running::submission::refusal::Refusal;
pub use graders::{gradescope, junit};
pub use points::{Points, Scheme};

#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) assignment: &'static Assignment,
    /// One for each part, in the assignment's order.
    pub verdicts: Vec<(&'static str, Verdict)>,
    /// The files that were checked.
    pub files: Vec<String>,
    /// Their text.
    pub(crate) code: String,
    /// Files that look as if they should have been.
    pub(crate) left_out: Vec<Refusal>,
    /// What the compiler said.
    pub warnings: String,
    /// About the code as a whole.
    pub hints: Vec<Message>,
    pub sanitized: bool,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Pass {
        hint: Option<Message>,
    },
    Fail(Box<Failure>),
    Missing,
    /// The code is there, but the checker could not see whether it is right. That counts as missing.
    Unseen {
        why: Message,
    },
    Blocked {
        by: Vec<&'static str>,
    },
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub problem: Message,
    pub(crate) rule: Message,
    /// It is absent where the code was not run.
    pub(crate) example: Option<Example>,
    pub(crate) notes: Vec<Message>,
}

/// One call that shows a failure.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub(crate) call: Message,
    pub(crate) moves: String,
    pub(crate) scene: Option<Scene>,
    pub(crate) expected: Option<Message>,
    pub(crate) found: Option<Message>,
    pub(crate) places: Vec<Place>,
    /// A C program with that call: how to use it, and its code.
    pub(crate) program: Option<(Message, String)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Scene {
    /// The state after the moves, which the call gets.
    Board(String),
    /// What the program printed, with the answers that it got.
    Dialogue(String),
}

impl Report {
    pub(crate) fn of(build: &Build, verdicts: Vec<(&'static str, Verdict)>) -> Self {
        Self {
            assignment: build.submission.assignment,
            verdicts,
            files: build.files(),
            code: build.code(),
            left_out: build.left_out.clone(),
            warnings: build.warnings.clone(),
            hints: build.windows_hint().into_iter().collect(),
            sanitized: build.toolchain.is_sanitized(),
        }
    }

    pub fn verdict(&self, function: &str) -> Option<&Verdict> {
        self.verdicts.iter().find(|(name, _)| *name == function).map(|(_, verdict)| verdict)
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Pass { .. })).count()
    }
}

/// A verdict without its reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Status {
    Pass,
    Fail,
    Missing,
    Blocked,
}

impl Status {
    /// A function that is right in itself earns its points, even if another blocks it.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Pass | Self::Blocked)
    }
}

/// The same word in every language.
impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

impl Verdict {
    pub fn status(&self) -> Status {
        match self {
            Self::Pass { .. } => Status::Pass,
            Self::Fail(_) => Status::Fail,
            Self::Missing | Self::Unseen { .. } => Status::Missing,
            Self::Blocked { .. } => Status::Blocked,
        }
    }
}

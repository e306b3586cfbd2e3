//! What a check found, and the forms in which it is written.

mod graders;
mod json;
mod program;
mod text;

use crate::cases::Case;
use crate::function::{Function, Functions};
use crate::judge::Mismatch;
use crate::places::Place;
pub use graders::{gradescope, junit};

#[derive(Clone, Debug)]
pub struct Report {
    /// One for each function, in the header's order.
    pub verdicts: Vec<(Function, Verdict)>,
    /// The files that were checked.
    pub files: Vec<String>,
    /// Files that look as if they should have been, each with the reason.
    pub left_out: Vec<String>,
    /// What the compiler said.
    pub warnings: String,
    pub sanitized: bool,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Pass { hint: Option<String> },
    Fail(Box<Failure>),
    Missing,
    Blocked { by: Functions },
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub problem: String,
    pub(crate) call: String,
    pub(crate) case: Case,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) places: Vec<Place>,
    pub(crate) notes: Vec<String>,
}

impl Report {
    pub fn verdict(&self, function: Function) -> &Verdict {
        &self.verdicts[function as usize].1
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Pass { .. })).count()
    }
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

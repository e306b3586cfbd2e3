//! What marking needs of an exercise's checker.

use crate::report::Report;
use crate::running::{Assignment, Error, Submission, Toolchain};

pub trait Exercise: Sync {
    fn assignment(&self) -> &'static Assignment;

    fn toolchain(&self) -> &Toolchain;

    fn check(&self, submission: &Submission) -> Result<Report, Error>;
}

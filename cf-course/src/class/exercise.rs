//! What marking needs of an exercise's checker.

use crate::report::Report;
use crate::running::{Assignment, Error, Submission, Toolchain};

pub trait Exercise: Sync {
    fn assignment(&self) -> &'static Assignment;

    fn toolchain(&self) -> &Toolchain;

    /// A line for each solution that anybody can find: its [`likeness`](super::likeness), and its name.
    fn published_solutions(&self) -> &'static str;

    fn check(&self, submission: &Submission) -> Result<Report, Error>;
}

//! What marking needs of an exercise's checker.

use crate::report::Report;
use crate::running::{Assignment, Error, Settings, Submission, Toolchain};

/// A compiler with the exercise's harness built, for any number of submissions.
pub trait Exercise: Sized + Sync {
    const ASSIGNMENT: &Assignment;
    /// A line for each solution that anybody can find: its [`likeness`](super::likeness), and its name.
    const PUBLISHED: &str;

    fn new(settings: Settings) -> Result<Self, Error>;

    fn toolchain(&self) -> &Toolchain;

    fn check(&self, submission: &Submission) -> Result<Report, Error>;
}

//! The commands for the exercise in C.

use cli_support::{Failure, init};

#[cfg(unix)]
type Check = cli_support::course::Check<cf_course::nim::Checker>;
#[cfg(unix)]
type Grade = cli_support::course::Grade<cf_course::nim::Checker>;
#[cfg(windows)]
use cli_support::course::{Refused as Check, Refused as Grade};

const AFTER_INIT: &str = "The project needs a C compiler and make. No file is overwritten.

Example:
  nim-game init my-nim
  cd my-nim
  make check";

const AFTER_CHECK: &str =
    "The checker plays with the program. The code is confined: it sees its own files and those that the
flags name, and no network. CC names the compiler, and CFLAGS adds flags.

Examples:
  nim-game check nim.c
  nim-game check homework.zip --lang de
  nim-game check --json nim.c -- -std=c99 -Wall";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a starter project for the exercise in C
    #[command(after_help = AFTER_INIT)]
    Init(init::Options),
    /// Test a student's own program
    #[command(after_help = AFTER_CHECK)]
    Check(Check),
    /// Mark the submissions of a whole class
    Grade(Grade),
}

impl Command {
    pub const NAMES: [&str; 3] = ["init", "check", "grade"];

    pub fn run(&self) -> Result<(), Failure> {
        match self {
            Self::Init(options) => init::run(options, cf_course::nim::starter::write),
            Self::Check(options) => options.run(),
            Self::Grade(options) => options.run(),
        }
    }
}

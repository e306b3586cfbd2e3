//! `connect4 check`.

use std::io::{self, Write};

use cf_course::connect4::{ASSIGNMENT, Checker, Rating};
use cli_support::course::{self, Check};
use cli_support::{Failure, note};
use serde_json::json;

const AFTER_HELP: &str =
    "The code is confined: it sees its own files and those that the flags name, and no network.
CC names the compiler, and CFLAGS adds flags.

Examples:
  connect4 check CF.c
  connect4 check homework.zip --rate --lang de
  connect4 check CF.c --reproduce cfShowCF > bug.c
  connect4 check --json CF.c -- -std=c99 -Wall";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    #[command(flatten)]
    check: Check<Checker>,
    /// Also measure how well the student's heuristic plays
    #[arg(long)]
    rate: bool,
    /// How many positions --rate uses
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "rate", value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    positions: u32,
    /// Print a small C program that shows this function's failure, for a debugger
    #[arg(long, value_name = "FUNCTION", value_parser = function, conflicts_with_all = ["json", "format", "rate"])]
    reproduce: Option<&'static str>,
}

fn function(name: &str) -> Result<&'static str, &'static str> {
    ASSIGNMENT.part(name).ok_or("it is none of the 16 functions, such as cfShowCF")
}

impl Options {
    pub fn run(&self) -> Result<(), Failure> {
        let (checked, language) = (self.check.check()?, self.check.lang);
        if let Some(function) = self.reproduce {
            let program = checked.report.program(function, language).map_err(Failure::new)?;
            return Ok(write!(io::stdout(), "{program}")?);
        }
        // Rating takes a while, so a person gets the verdicts first.
        if self.check.prints_text() {
            self.check.print(&checked, &[])?;
            checked.report.offer_of_a_program(language).inspect(|offer| note(offer));
        }
        let rating = self.rate.then(|| {
            note(Rating::announcement(self.positions, language));
            checked.checker.rate(&checked.submission, self.positions, &std::env::current_exe()?)
        });
        let found = rating.as_ref().and_then(|rating| rating.as_ref().ok());
        if !self.check.prints_text() {
            self.check.print(&checked, &[("rating", json!(found.map(Rating::json)))])?;
        } else if let Some(rating) = found {
            writeln!(io::stdout(), "\n{}", rating.text(language))?;
        }
        rating.transpose().map_err(|error| course::failure(&error, language))?;
        checked.outcome()
    }
}

//! `connect4 check`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::{Checker, Error, Function, Report, Submission, Verdict};
use cli_support::{Failure, note};
use serde_json::json;

use crate::course;

const AFTER_HELP: &str = "This runs the student's code with your rights. It is no sandbox.
CC names the compiler, and CFLAGS adds flags.

Examples:
  connect4 check CF.c
  connect4 check homework.zip --rate
  connect4 check CF.c --reproduce cfShowCF > bug.c
  connect4 check --json CF.c -- -std=c99 -Wall";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The student's C files, or a folder or zip that holds them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also measure how well the student's heuristic plays
    #[arg(long)]
    rate: bool,
    /// How many positions --rate uses
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "rate", value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    positions: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a small C program that shows this function's failure, for a debugger
    #[arg(long, value_name = "FUNCTION", conflicts_with_all = ["json", "rate"])]
    reproduce: Option<Function>,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAG")]
    flags: Vec<OsString>,
}

fn refuse(options: &Options, error: Error) -> Failure {
    if let Error::Code(errors) = &error {
        note(errors.trim_end());
    }
    if let (true, Error::Code(errors) | Error::NoCode(errors)) = (options.json, &error) {
        let _ = writeln!(io::stdout(), "{}", json!({"compiled": false, "errors": errors}));
    }
    course::failure(error)
}

/// What the user should know besides the verdicts.
fn remark(options: &Options, report: &Report) {
    let _ = io::stderr().write_all(report.warnings.as_bytes());
    let given: Vec<_> = options.paths.iter().map(|path| path.display().to_string()).collect();
    if report.files.is_empty() {
        note("None of the files defines any of the 16 functions yet.");
    } else if report.files != given {
        note(format_args!("Checked: {}", report.files.join(", ")));
    }
    report.left_out.iter().for_each(|line| note(format_args!("Left out {line}")));
    if !report.sanitized {
        note("This compiler has no working address sanitizer, so some memory errors go unseen.");
    }
}

fn reproduce(report: &Report, function: Function) -> Result<(), Failure> {
    match &report.verdicts[function as usize].1 {
        Verdict::Fail(failure) => {
            Ok(write!(io::stdout(), "{}", failure.program(function, &report.files))?)
        }
        verdict => Err(Failure::new(format_args!(
            "{function} has no failure of its own to show: it is {}",
            verdict.status()
        ))),
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let settings = course::settings(&options.flags)?;
    let refuse = |error| refuse(options, error);
    let submission = Submission::open(&options.paths).map_err(refuse)?;
    let checker = Checker::new(settings).map_err(refuse)?;
    let report = checker.check(&submission).map_err(refuse)?;
    remark(options, &report);
    if let Some(function) = options.reproduce {
        return reproduce(&report, function);
    }

    let out = &mut io::stdout();
    if !options.json {
        write!(out, "{report}")?;
        if let Some((function, _)) =
            report.verdicts.iter().find(|(_, verdict)| matches!(verdict, Verdict::Fail(_)))
        {
            note(format_args!(
                "For a program that shows a failure in a debugger, add: --reproduce {function} > bug.c"
            ));
        }
    }
    let rating = options.rate.then(|| {
        note(format_args!("Rating cfState on {} positions...", options.positions));
        checker.rate(&submission, options.positions, &std::env::current_exe()?)
    });
    let found = rating.as_ref().and_then(|rating| rating.as_ref().ok());
    if options.json {
        writeln!(out, "{}", report.json(found))?;
    } else if let Some(rating) = found {
        write!(out, "\n{rating}")?;
    }
    rating.transpose().map_err(course::failure)?;
    if report.passed() == report.verdicts.len() { Ok(()) } else { Err(Failure::Reported) }
}

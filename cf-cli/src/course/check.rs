//! `connect4 check`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::{Checker, Error, Function, Rating, Report, Scheme, Submission, Verdict};
use cli_support::{Failure, note};
use serde_json::json;

use crate::course;

const AFTER_HELP: &str = "This runs the student's code with your rights, unless you add --sandbox.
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
    /// What to print
    #[arg(long, value_enum, default_value = "text", conflicts_with_all = ["json", "reproduce"])]
    format: Format,
    #[command(flatten)]
    points: course::PointsFile,
    /// Confine the code, as `grade` does
    #[arg(long)]
    sandbox: bool,
    /// Print a small C program that shows this function's failure, for a debugger
    #[arg(long, value_name = "FUNCTION", conflicts_with_all = ["json", "rate"])]
    reproduce: Option<Function>,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAG")]
    flags: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// XML, as CI systems show it
    Junit,
    /// The results.json of Gradescope
    Gradescope,
}

/// What the user should know besides the verdicts. That the files given were checked goes without saying.
fn remark(options: &Options, report: &Report) {
    let given: Vec<_> = options.paths.iter().map(|path| path.display().to_string()).collect();
    let remarks = report.remarks().replacen(&format!("Checked: {}\n", given.join(", ")), "", 1);
    let _ = io::stderr().write_all(remarks.as_bytes());
}

/// Prints a report, or the lack of one, in any format but plain text.
fn print(
    format: Format,
    result: Result<&Report, &Error>,
    rating: Option<&Rating>,
    scheme: &Scheme,
) -> io::Result<()> {
    let text = match (format, result) {
        (Format::Json, Ok(report)) => report.json(rating).to_string(),
        (Format::Json, Err(Error::Code(errors) | Error::NoCode(errors))) => {
            json!({"compiled": false, "errors": errors}).to_string()
        }
        (Format::Junit, Ok(_) | Err(Error::Code(_) | Error::NoCode(_))) => cf_course::junit(result),
        (Format::Gradescope, Ok(_) | Err(Error::Code(_) | Error::NoCode(_))) => {
            cf_course::gradescope(result, scheme).to_string()
        }
        // A fault of ours must not become a student's mark.
        _ => return Ok(()),
    };
    writeln!(io::stdout(), "{}", text.trim_end())
}

fn reproduce(report: &Report, function: Function) -> Result<(), Failure> {
    match report.verdict(function) {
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
    let format = if options.json { Format::Json } else { options.format };
    let scheme = options.points.read()?;
    let settings = course::settings(&options.flags, options.sandbox).map_err(course::failure)?;
    let refuse = |error| {
        if let Error::Code(errors) = &error {
            note(errors.trim_end());
        }
        let _ = print(format, Err(&error), None, &scheme);
        course::failure(error)
    };
    let submission = Submission::open(&options.paths).map_err(refuse)?;
    let checker = Checker::new(settings).map_err(refuse)?;
    let report = checker.check(&submission).map_err(refuse)?;
    remark(options, &report);
    if let Some(function) = options.reproduce {
        return reproduce(&report, function);
    }

    let out = &mut io::stdout();
    if format == Format::Text {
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
    print(format, Ok(&report), found, &scheme)?;
    if let (Format::Text, Some(rating)) = (format, found) {
        write!(out, "\n{rating}")?;
    }
    rating.transpose().map_err(course::failure)?;
    if report.passed() == report.verdicts.len() { Ok(()) } else { Err(Failure::Reported) }
}

//! `connect4 check`.

use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::Language;
use cf_course::class::Exercise;
use cf_course::connect4::{ASSIGNMENT, Checker, Rating};
use cf_course::report::{self, Report, Scheme};
use cf_course::running::{Confinement, Error, Submission};
use cli_support::{Failure, note};
use serde_json::json;

use crate::course;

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
    /// The language of the report: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    lang: Language,
    /// Refuse to run the code where it cannot be confined, as `grade` does
    #[arg(long, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// Print a small C program that shows this function's failure, for a debugger
    #[arg(long, value_name = "FUNCTION", value_parser = function, conflicts_with_all = ["json", "rate"])]
    reproduce: Option<&'static str>,
    #[command(flatten)]
    running: course::Running,
}

fn function(name: &str) -> Result<&'static str, &'static str> {
    ASSIGNMENT.function(name).ok_or("it is none of the 16 functions, such as cfShowCF")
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

/// Prints a report, or the lack of one, in any format but plain text.
fn print(
    format: Format,
    result: Result<&Report, &Error>,
    rating: Option<&Rating>,
    scheme: &Scheme,
    language: Language,
) -> io::Result<()> {
    let text = match (format, result) {
        (Format::Text, _) => return Ok(()),
        // A fault of ours must not become a student's mark.
        (_, Err(error)) if !error.is_the_students() => return Ok(()),
        (Format::Json, Ok(report)) => {
            let mut object = report.json(language);
            object["rating"] = json!(rating.map(Rating::json));
            object.to_string()
        }
        (Format::Json, Err(error)) => {
            let errors = error.build_log(language).unwrap_or_else(|| language.say(error.message()));
            json!({"compiled": false, "errors": errors}).to_string()
        }
        (Format::Junit, _) => report::junit(result, &ASSIGNMENT, language),
        (Format::Gradescope, _) => report::gradescope(result, scheme, language).to_string(),
    };
    writeln!(io::stdout(), "{}", text.trim_end())
}

fn check(options: &Options) -> Result<(Checker, Submission, Report), Error> {
    let interrupted = course::catch_signals()?;
    let submission = Submission::open(&ASSIGNMENT, &options.paths)?;
    // An archive is most likely somebody else's work.
    let insists = options.sandbox || submission.has_archive();
    let wanted = if insists { Confinement::Required } else { Confinement::Preferred };
    let mut settings = options.running.settings(wanted, interrupted, options.lang)?;
    settings.readable = settings.named_by_flags();
    let checker = Checker::new(settings)?;
    // These two formats give marks.
    if matches!(options.format, Format::Junit | Format::Gradescope) {
        checker.toolchain().require_sanitizer()?;
    }
    let report = checker.check(&submission)?;
    Ok((checker, submission, report))
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let format = if options.json { Format::Json } else { options.format };
    let (scheme, language, out) = (options.points.read()?, options.lang, &mut io::stdout());
    let (checker, submission, report) = check(options).map_err(|error| {
        error.build_log(language).inspect(|log| note(log.trim_end()));
        let _ = print(format, Err(&error), None, &scheme, language);
        course::failure(&error, language)
    })?;
    let given: Vec<_> = options.paths.iter().map(|path| path.display().to_string()).collect();
    let _ = io::stderr().write_all(report.remarks(language, &given).as_bytes());
    if let Some(function) = options.reproduce {
        let program = report.program(function, language).map_err(Failure::new)?;
        return Ok(write!(out, "{program}")?);
    }
    if format == Format::Text {
        write!(out, "{}", report.text(language))?;
        report.offer_of_a_program(language).inspect(|offer| note(offer));
    }
    let rating = options.rate.then(|| {
        note(Rating::announcement(options.positions, language));
        checker.rate(&submission, options.positions, &std::env::current_exe()?)
    });
    let found = rating.as_ref().and_then(|rating| rating.as_ref().ok());
    print(format, Ok(&report), found, &scheme, language)?;
    if let (Format::Text, Some(rating)) = (format, found) {
        writeln!(out, "\n{}", rating.text(language))?;
    }
    rating.transpose().map_err(|error| course::failure(&error, language))?;
    if report.passed() == report.verdicts.len() { Ok(()) } else { Err(Failure::Reported) }
}

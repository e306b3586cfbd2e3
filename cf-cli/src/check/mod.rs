//! `connect4 check`.

mod report;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::{Error, Function, Loaded, Rating, Sources, Verdict};
use cli_support::{Failure, note};
use serde_json::json;

const AFTER_HELP: &str = "This runs the student's code with your rights. It is no sandbox.
CC names the compiler, and CFLAGS adds flags.

Examples:
  connect4 check CF.c
  connect4 check CF.c helpers.c --rate
  connect4 check --json CF.c -- -std=c99 -Wall";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The student's C files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also measure how well the student's heuristic plays
    #[arg(long)]
    rate: bool,
    /// How many positions --rate uses
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "rate", value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    positions: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAG")]
    flags: Vec<OsString>,
}

fn refuse(options: &Options, error: Error) -> Failure {
    let (Error::Code(errors) | Error::Harness(errors)) = &error else { return error.into() };
    let _ = io::stderr().write_all(errors);
    if options.json {
        let _ = writeln!(
            io::stdout(),
            "{}",
            json!({"compiled": false, "errors": String::from_utf8_lossy(errors)})
        );
    }
    error.into()
}

pub fn run(options: &Options) -> Result<(), Failure> {
    for file in &options.files {
        fs::metadata(file).map_err(Failure::about(file))?;
    }
    let sources = Sources { files: &options.files, flags: &options.flags };
    let loaded = Loaded::new(&sources).map_err(|error| refuse(options, error))?;
    let sanitized = loaded.sanitized;
    let _ = io::stderr().write_all(&loaded.warnings);
    if !sanitized {
        note("This compiler has no working address sanitizer, so some memory errors go unseen.");
    }

    let verdicts = loaded.examine()?;
    let out = &mut io::stdout();
    if !options.json {
        report::write_verdicts(out, &verdicts)?;
    }
    let rating = options.rate.then(|| rate(options, &sources, &verdicts)).transpose();
    let found = rating.as_ref().ok().and_then(Option::as_ref);
    if options.json {
        writeln!(out, "{}", report::json(&verdicts, found, sanitized))?;
    } else if let Some(rating) = found {
        report::write_rating(out, rating)?;
    }
    rating?;
    if verdicts.iter().all(|verdict| matches!(verdict, Verdict::Pass { .. })) {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn rate(options: &Options, sources: &Sources, verdicts: &[Verdict]) -> Result<Rating, Failure> {
    if matches!(verdicts[Function::State as usize], Verdict::Missing) {
        return Err(Failure::new("--rate needs a cfState"));
    }
    note(format_args!("Rating cfState on {} positions...", options.positions));
    Ok(Rating::of(sources, options.positions)?)
}

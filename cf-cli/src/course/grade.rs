//! `connect4 grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::Language;
use cf_course::class::{self, Grading};
use cf_course::connect4::Checker;
use cf_course::running::{Confinement, Error};
use cli_support::{Failure, note};

use crate::course::{self, PointsFile, Running};

const AFTER_HELP: &str =
    "Each folder, zip or C file in PATH is one submission. The code is confined.
Running it again checks only what has changed, and replaces no file that you have edited.

Examples:
  connect4 grade moodle-download.zip --out marks
  connect4 grade repositories --out marks --points points.txt -- -std=c99";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// A folder or zip of submissions
    path: PathBuf,
    /// The folder for marks.csv, feedback/ and index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    points: PointsFile,
    /// The language of the feedback, the notes and the page: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    lang: Language,
    #[command(flatten)]
    running: Running,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let scheme = options.points.read()?;
    let grading = course::with_progress("submissions", |progress| {
        let (wanted, interrupted) = (Confinement::Required, course::catch_signals()?);
        let checker =
            Checker::new(options.running.settings(wanted, interrupted, Language::English)?)?;
        class::grade(&checker, &options.path, &options.out, &scheme, options.lang, progress)
    });
    let Grading {
        submissions,
        unchanged,
        unchecked,
        unmarked,
        mean,
        ignored,
        several,
        stale,
        kept,
    } = grading
        .inspect_err(|error| {
            if matches!(error, Error::Interrupted) {
                note(format_args!("Interrupted. The same command goes on from here"))
            }
        })
        .map_err(|error| course::failure(&error, Language::English))?;
    if !stale.is_empty() {
        note(format_args!("In feedback/, but for no submission of this run: {}", stale.join(", ")));
    }
    if !ignored.is_empty() {
        note(format_args!("Not taken for submissions: {}", ignored.join(", ")));
    }
    course::name_several(&several);
    course::name_kept_files(&kept);
    let out = &mut io::stdout();
    unchecked.iter().try_for_each(|(name, cause)| writeln!(out, "{name}: {cause}"))?;
    let (marked, total) = (submissions - unmarked, scheme.total());
    writeln!(
        out,
        "{marked} of {submissions} submissions marked, {unchanged} of them unchanged. The mean is {mean:.1} of {total} points."
    )?;
    writeln!(
        out,
        "The results are in {}: marks.csv, feedback/ and index.html",
        options.out.display()
    )?;
    if unmarked == 0 { Ok(()) } else { Err(Failure::Reported) }
}

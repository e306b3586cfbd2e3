//! `connect4 grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::Language;
use cf_course::class::Grading;
use cf_course::connect4::Checker;
use cf_course::running::Confinement;
use cli_support::{Failure, note};

use crate::course::{self, PointsFile, Running};

const AFTER_HELP: &str =
    "PATH is a download from Moodle, ILIAS, Canvas, Blackboard, Brightspace or Stud.IP, or else has a
folder, archive or C file for each submission. The code is confined.
Running it again checks only what has changed, and replaces no file that you have edited.

Examples:
  connect4 grade download.zip --out marks --worksheet grades.csv --adjust late.csv
  connect4 grade repositories --out marks --points points.txt -- -std=c99";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// A folder or archive of submissions
    path: PathBuf,
    /// The folder for marks.csv, index.html and the feedback
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    points: PointsFile,
    /// A sheet of marks from Moodle, Canvas or ILIAS, to be filled in as worksheet.csv
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// Which of the worksheet's assignments to fill in
    #[arg(long, value_name = "NAME", requires = "worksheet")]
    assignment: Option<String>,
    /// A table with the column student, and any of points, add and comment
    #[arg(long, value_name = "FILE")]
    adjust: Option<PathBuf>,
    /// The language of the feedback, the notes and the page: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    lang: Language,
    #[command(flatten)]
    running: Running,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let language = options.lang;
    let grading = Grading {
        class: &options.path,
        out: &options.out,
        scheme: &options.points.read()?,
        language,
        worksheet: options.worksheet.as_deref(),
        assignment: options.assignment.as_deref(),
        adjustments: options.adjust.as_deref(),
    };
    let summary = course::with_progress(language, |listener| {
        let settings =
            options.running.settings(Confinement::Required, course::catch_signals()?, language)?;
        grading.run(&Checker::new(settings)?, listener)
    });
    let summary = summary.map_err(|error| {
        note(language.say(Grading::outlook(&error)));
        course::failure(&error, language)
    })?;
    writeln!(io::stdout(), "{}", summary.lines.join("\n"))?;
    if summary.all_are_marked { Ok(()) } else { Err(Failure::Reported) }
}

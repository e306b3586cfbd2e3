//! The command `grade`.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use cf_course::Language;
use cf_course::class::{Exercise, Grading};
use cf_course::running::Confinement;

use super::running::{self, PointsFile, Running};
use crate::exit::{Failure, note};

fn after_help(program: &str) -> String {
    format!(
        "PATH is a download from Moodle, ILIAS, Canvas, Blackboard, Brightspace or Stud.IP, or else has a
folder, archive or C file for each submission. The code is confined.
Running it again checks only what has changed, and replaces no file that you have edited.

Examples:
  {program} grade download.zip --out marks --worksheet grades.csv --adjust late.csv
  {program} grade repositories --out marks --points points.txt -- -std=c99"
    )
}

#[derive(clap::Args)]
#[command(after_help = after_help(E::ASSIGNMENT.checker))]
pub struct Grade<E: Exercise> {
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
    #[arg(skip)]
    exercise: PhantomData<E>,
}

impl<E: Exercise> Grade<E> {
    pub fn run(&self) -> Result<(), Failure> {
        let language = self.lang;
        let grading = Grading {
            class: &self.path,
            out: &self.out,
            scheme: &self.points.read(E::ASSIGNMENT)?,
            language,
            worksheet: self.worksheet.as_deref(),
            assignment: self.assignment.as_deref(),
            adjustments: self.adjust.as_deref(),
        };
        let summary = running::with_progress(language, |listener| {
            let settings = self.running.settings(
                Confinement::Required,
                running::catch_signals()?,
                language,
            )?;
            grading.run(&E::new(settings)?, listener)
        });
        let summary = summary.map_err(|error| {
            note(language.say(Grading::outlook(&error)));
            running::failure(&error, language)
        })?;
        writeln!(io::stdout(), "{}", summary.lines.join("\n"))?;
        if summary.all_are_marked { Ok(()) } else { Err(Failure::Reported) }
    }
}

//! Marking a whole class. Nothing here knows an exercise.

mod exercise;
mod mark;
pub(crate) mod output;
mod overview;
pub(crate) mod pages;
pub(crate) mod roster;
mod sheet;
pub(crate) mod student;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde::Serialize;

use crate::language::{Language, one_line};
use crate::report::Scheme;
use crate::running::{Error, Submission, workers};
pub use exercise::Exercise;
use mark::{Mark, Row};
use output::Output;
use roster::Roster;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    EmptyClass { name: String },
    ResultsAmongSubmissions { name: String },
}

/// Hears how many jobs are finished, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub struct Grading {
    pub submissions: usize,
    /// How many were the same as in an earlier run.
    pub unchanged: usize,
    /// The names and notes of those that had nothing to check.
    pub unchecked: Vec<(String, String)>,
    /// How many of those were not the student's fault.
    pub unmarked: usize,
    pub mean: f64,
    /// Files beside the submissions that are none.
    pub ignored: Vec<String>,
    /// Those that hold several solutions, and how many.
    pub several: Vec<(String, usize)>,
    /// Feedback from earlier runs, for submissions that are gone.
    pub stale: Vec<String>,
    /// Files that were not ours to replace, each with the name that the result got instead.
    pub kept: Vec<(String, String)>,
}

/// Names that stay in the folder and differ from each other, on any system.
fn file_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let safe = |name: &str| {
        let short = name.char_indices().take_while(|&(at, _)| at < 150).map(|(_, c)| c);
        let short: String =
            short.map(|c| if "/\\:*?\"<>|".contains(c) { '_' } else { c }).collect();
        let numbered = (2..u32::MAX).map(|number| format!("{short} ({number})"));
        [short.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    names.map(safe).collect()
}

/// Checks each submission in `class`, and writes the marks, the feedback and a page to `out`.
pub fn grade(
    exercise: &dyn Exercise,
    class: &Path,
    out: &Path,
    scheme: &Scheme,
    language: Language,
    progress: Progress,
) -> Result<Grading, Error> {
    let assignment = exercise.assignment();
    exercise.toolchain().try_flags()?;
    let roster = Roster::open(assignment, class)?;
    if roster.students.is_empty() {
        return Err(Error::setup(Words::EmptyClass { name: class.display().to_string() }));
    }
    let is_in_the_way = |out: &Path| {
        out == roster.folder
            || roster
                .students
                .iter()
                .flat_map(|student| &student.paths)
                .any(|path| out.starts_with(path))
    };
    let nearest =
        std::path::absolute(out)?.ancestors().find_map(|folder| folder.canonicalize().ok());
    if nearest.is_some_and(|nearest| {
        is_in_the_way(&nearest) && (out.exists() || nearest != roster.folder)
    }) {
        let name = out.display().to_string();
        return Err(Error::setup(Words::ResultsAmongSubmissions { name }));
    }
    let output = Output::open(out)?;
    let names = file_names(roster.students.iter().map(|student| student.name.as_str()));
    let jobs: Vec<_> = roster.students.iter().zip(names).collect();
    progress(0, jobs.len());
    let rows = workers::run(
        &jobs,
        |&(student, ref file)| {
            let submission = student.open(assignment);
            let solutions = submission.as_ref().map_or(0, Submission::solution_count);
            let (mut mark, is_unchanged) =
                Mark::of(exercise, student, submission, &output, language)?;
            let points = scheme.earned(&mark.statuses);
            let text = mark.take_feedback(&student.name, scheme, language);
            let feedback_file =
                output.write(&format!("feedback/{file}"), "txt", text.as_bytes())?;
            Ok(Row { name: &student.name, mark, points, feedback_file, is_unchanged, solutions })
        },
        &|done| progress(done, jobs.len()),
    )?;
    output.write("marks", "csv", &sheet::write(&rows, scheme).map_err(std::io::Error::other)?)?;
    output.write("index", "html", overview::page(&rows, scheme, language)?.as_bytes())?;

    let is_current = |name: &str| {
        jobs.iter()
            .any(|(_, file)| name.strip_prefix(file).is_some_and(|rest| rest.starts_with('.')))
    };
    let feedback = fs::read_dir(out.join("feedback"))?.flatten();
    let mut stale: Vec<_> = feedback
        .map(|entry| one_line(&student::file_name(&entry.path())))
        .filter(|name| !is_current(name))
        .collect();
    stale.sort();
    let unchecked = rows.iter().filter(|row| row.mark.statuses.is_empty());
    let several = rows.iter().filter(|row| row.solutions > 1);
    Ok(Grading {
        submissions: rows.len(),
        unchanged: rows.iter().filter(|row| row.is_unchanged).count(),
        unchecked: unchecked.map(|row| (row.name.to_owned(), row.mark.note.clone())).collect(),
        unmarked: rows.iter().filter(|row| !row.mark.is_given).count(),
        mean: overview::mean(&rows),
        ignored: roster.ignored.clone(),
        several: several.map(|row| (row.name.to_owned(), row.solutions)).collect(),
        stale,
        kept: output.kept(),
    })
}

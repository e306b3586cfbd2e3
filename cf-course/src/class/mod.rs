//! Marking a whole class.

mod mark;
mod overview;
pub mod roster;
mod sheet;
pub mod student;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::output::Output;
use crate::{Checker, Error, Points, Scheme, Submission, one_line, workers};
use mark::Mark;
use roster::Roster;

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

struct Row<'a> {
    name: &'a str,
    mark: Mark,
    points: Points,
    feedback_file: String,
    is_unchanged: bool,
    solutions: usize,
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

impl Checker {
    /// Checks each submission in `class`, and writes the marks, the feedback and a page to `out`.
    pub fn grade(
        &self,
        class: &Path,
        out: &Path,
        scheme: &Scheme,
        progress: Progress,
    ) -> Result<Grading, Error> {
        self.toolchain.try_flags()?;
        let roster = Roster::open(class)?;
        if roster.students.is_empty() {
            return Err(Error::Setup(format!(
                "{} holds no folder, zip or C file",
                class.display()
            )));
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
            return Err(Error::Setup(format!(
                "{} is part of the submissions; the results need a folder of their own",
                out.display()
            )));
        }
        let output = Output::open(out)?;
        let names = file_names(roster.students.iter().map(|student| student.name.as_str()));
        let jobs: Vec<_> = roster.students.iter().zip(names).collect();
        progress(0, jobs.len());
        let rows = workers::run(
            &jobs,
            |&(student, ref file)| {
                let submission = student.open();
                let solutions = submission.as_ref().map_or(0, Submission::solution_count);
                let (mut mark, is_unchanged) = Mark::of(self, student, submission, &output)?;
                // Once it is in its file, the text need not stay in memory.
                let (points, feedback) = (mark.points(scheme), std::mem::take(&mut mark.feedback));
                let result = if mark.is_given {
                    format!("{points} of {} points", scheme.total())
                } else {
                    "not marked".to_owned()
                };
                let text = format!("{}: {result}\n\n{feedback}", student.name);
                let feedback_file =
                    output.write(&format!("feedback/{file}"), "txt", text.as_bytes())?;
                Ok(Row {
                    name: &student.name,
                    mark,
                    points,
                    feedback_file,
                    is_unchanged,
                    solutions,
                })
            },
            &|done| progress(done, jobs.len()),
        )?;
        output.write(
            "marks",
            "csv",
            &sheet::write(&rows, scheme).map_err(std::io::Error::other)?,
        )?;
        output.write("index", "html", overview::page(&rows, scheme)?.as_bytes())?;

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
}

//! One student's result, which is kept so that a second run checks only what has changed.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::output::Output;
use super::student::Student;
use crate::language::{Language, one_line};
use crate::report::{Points, Report, Scheme, Status, Verdict};
use crate::running::{Error, Submission, digest};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    Marked { name: &'a str, points: String, total: String },
    NotMarked { name: &'a str },
    BlockedEarns,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fault {
    pub function: String,
    pub kind: String,
    pub rule: String,
}

#[derive(Serialize, Deserialize)]
pub struct Mark {
    /// Of the submission, the checker, its settings and the language.
    fingerprint: String,
    /// One for each function, or none if nothing could be checked.
    pub statuses: Vec<Status>,
    pub faults: Vec<Fault>,
    pub note: String,
    feedback: String,
    /// False if the fault was not the student's, so that there is no mark.
    pub is_given: bool,
}

/// A mark in the tables of this run.
pub struct Row<'a> {
    pub name: &'a str,
    pub mark: Mark,
    pub points: Points,
    pub feedback_file: String,
    pub is_unchanged: bool,
    pub solutions: usize,
}

impl Mark {
    /// The mark, and whether it is from an earlier run.
    pub fn of(
        exercise: &dyn Exercise,
        student: &Student,
        submission: Result<Submission, Error>,
        output: &Output,
        language: Language,
    ) -> Result<(Self, bool), Error> {
        let key = digest(&[student.name.as_bytes()]);
        let files = submission.as_ref().map_or_else(Error::to_string, Submission::fingerprint);
        let parts = [&exercise.toolchain().identity, &files, language.code()];
        let fingerprint = digest(&parts.map(str::as_bytes));
        let earlier =
            output.recall(&key).and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        if let Some(mark) = earlier.filter(|mark| mark.fingerprint == fingerprint) {
            return Ok((mark, true));
        }
        let mark = match submission.and_then(|submission| exercise.check(&submission)) {
            Ok(report) => Self::checked(fingerprint, &report, language),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => {
                let is_given = error.is_the_students();
                let start = if is_given { "" } else { "NOT MARKED: " };
                Self {
                    fingerprint,
                    statuses: Vec::new(),
                    faults: Vec::new(),
                    note: format!("{start}{}", error.summary(language)),
                    feedback: error.details(language),
                    is_given,
                }
            }
        };
        if mark.is_given {
            output.remember(&key, &serde_json::to_vec(&mark).map_err(std::io::Error::other)?)?;
        }
        Ok((mark, false))
    }

    fn checked(fingerprint: String, report: &Report, language: Language) -> Self {
        let faults = report.verdicts.iter().filter_map(|(function, verdict)| {
            let Verdict::Fail(failure) = verdict else { return None };
            let (kind, rule) = (failure.kind(language), language.say(&failure.rule));
            Some(Fault { function: (*function).to_owned(), kind, rule })
        });
        let statuses: Vec<_> = report.verdicts.iter().map(|(_, one)| one.status()).collect();
        let mut feedback = format!("{}\n{}", report.remarks(language, &[]), report.text(language));
        if statuses.contains(&Status::Blocked) {
            feedback += &(language.say(Words::BlockedEarns) + "\n");
        }
        let note = one_line(&report.choice_of_files(language).join(". "));
        Self { fingerprint, statuses, faults: faults.collect(), note, feedback, is_given: true }
    }

    /// The text of the student's file. It need not stay in memory once that is written.
    pub fn take_feedback(&mut self, name: &str, scheme: &Scheme, language: Language) -> String {
        let (points, total) =
            (scheme.earned(&self.statuses).to_string(), scheme.total().to_string());
        let heading = if self.is_given {
            Words::Marked { name, points, total }
        } else {
            Words::NotMarked { name }
        };
        format!("{}\n\n{}", language.say(heading), std::mem::take(&mut self.feedback))
    }
}

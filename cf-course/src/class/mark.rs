//! One student's result, which is kept so that a second run checks only what has changed.

use serde::{Deserialize, Serialize};

use super::student::Student;
use crate::output::{Output, digest};
use crate::{Checker, Error, Function, Points, Report, Scheme, Submission, Verdict, one_line};

const BLOCKED: &str =
    "A BLOCKED function is right by itself and earns its points, but calls one that fails.\n";

#[derive(Serialize, Deserialize)]
pub struct Mark {
    /// Of the submission, the checker and its settings.
    fingerprint: String,
    /// One for each function, or none if nothing could be checked.
    pub statuses: Vec<String>,
    /// For each function that fails, its name and the kind of fault.
    pub faults: Vec<(String, String)>,
    pub note: String,
    pub feedback: String,
    /// False if the fault was not the student's, so that there is no mark.
    pub is_given: bool,
}

impl Mark {
    /// The mark, and whether it is from an earlier run.
    pub fn of(
        checker: &Checker,
        student: &Student,
        submission: Result<Submission, Error>,
        output: &Output,
    ) -> Result<(Self, bool), Error> {
        let key = digest(&[student.name.as_bytes()]);
        let files = submission.as_ref().map_or_else(Error::summary, Submission::fingerprint);
        let fingerprint = digest(&[checker.toolchain.identity.as_bytes(), files.as_bytes()]);
        let earlier =
            output.recall(&key).and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        if let Some(mark) = earlier.filter(|mark| mark.fingerprint == fingerprint) {
            return Ok((mark, true));
        }
        let mark = match submission.and_then(|submission| checker.check(&submission)) {
            Ok(report) => Self::checked(fingerprint, &report),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => {
                let is_given = matches!(error, Error::Code(_) | Error::NoCode(_));
                let note =
                    format!("{}{}", if is_given { "" } else { "NOT MARKED: " }, error.summary());
                Self {
                    fingerprint,
                    statuses: Vec::new(),
                    faults: Vec::new(),
                    note,
                    feedback: error.details(),
                    is_given,
                }
            }
        };
        if mark.is_given {
            output.remember(&key, &serde_json::to_vec(&mark).map_err(std::io::Error::other)?)?;
        }
        Ok((mark, false))
    }

    fn checked(fingerprint: String, report: &Report) -> Self {
        let faults = report.verdicts.iter().filter_map(|(function, verdict)| match verdict {
            Verdict::Fail(failure) => Some((function.to_string(), failure.kind())),
            _ => None,
        });
        let is_blocked = |(_, verdict): &(_, Verdict)| matches!(verdict, Verdict::Blocked { .. });
        let blocked = if report.verdicts.iter().any(is_blocked) { BLOCKED } else { "" };
        Self {
            fingerprint,
            statuses: report
                .verdicts
                .iter()
                .map(|(_, verdict)| verdict.status().to_owned())
                .collect(),
            faults: faults.collect(),
            note: one_line(&report.choice_of_files().join(". ")),
            feedback: format!("{}\n{report}{blocked}", report.remarks()),
            is_given: true,
        }
    }

    pub fn points(&self, scheme: &Scheme) -> Points {
        Function::ALL
            .into_iter()
            .zip(&self.statuses)
            .map(|(function, status)| scheme.earned(function, status))
            .sum()
    }
}

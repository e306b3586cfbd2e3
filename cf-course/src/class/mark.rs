//! The result of checking one submission. It is kept, so that a second run checks only what has changed.

use serde::{Deserialize, Serialize};

use super::download::Student;
use super::exercise::Exercise;
use super::likeness::likeness;
use super::output::Output;
use crate::language::{Language, one_line};
use crate::report::{Report, Status, Verdict};
use crate::running::build::Build;
use crate::running::submission::refusal::Refusal;
use crate::running::{Error, digest, with_room};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    BlockedEarns { is_program: bool },
    NotSeenParts { parts: Vec<&'static str> },
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fault {
    pub function: String,
    pub kind: String,
    pub rule: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Mark {
    /// Of all that the compiler reads, the checker, its settings and the language.
    fingerprint: String,
    /// One for each function, or none if nothing could be checked.
    pub statuses: Vec<Status>,
    pub faults: Vec<Fault>,
    pub note: String,
    pub feedback: String,
    /// The files that were checked, one after the other.
    pub code: String,
    /// What copies of that code share.
    pub likeness: Option<String>,
    /// How many solutions the submission seems to hold.
    pub solutions: usize,
    /// Whether a part earned nothing because the checker could not follow the code.
    pub is_in_doubt: bool,
    /// False if the fault was not the student's, so that there is no mark.
    pub is_given: bool,
    #[serde(skip)]
    pub is_from_earlier_run: bool,
}

/// What is missing may lie in an archive that we cannot open.
fn if_complete(report: Report) -> Result<Report, Error> {
    let lacks_a_part = report.verdicts.iter().any(|(_, one)| one.status() == Status::Missing);
    let mut archives =
        report.left_out.iter().filter(|one| matches!(one, Refusal::OtherArchive { .. }));
    match archives.next().filter(|_| lacks_a_part) {
        Some(refusal) => Err(refusal.clone().into()),
        None => Ok(report),
    }
}

impl Mark {
    /// It fails only if the whole run must end.
    pub fn of(
        exercise: &impl Exercise,
        student: &Student,
        output: &Output,
        language: Language,
    ) -> Result<Self, Error> {
        // Two students may have one name, but then not one file.
        let first_file = student.uploads.first().map(|upload| upload.name.as_str());
        let key = digest(&[student.name.as_bytes(), first_file.unwrap_or_default().as_bytes()]);
        match with_room(|| Self::find(exercise, student, output.recall(&key), language)) {
            Ok(mark) if mark.is_from_earlier_run => Ok(mark),
            Ok(mark) => {
                output
                    .remember(&key, &serde_json::to_vec(&mark).map_err(std::io::Error::other)?)?;
                Ok(mark)
            }
            Err(Error::Interrupted) => Err(Error::Interrupted),
            Err(ours) => Ok(Self::unchecked(&ours, language)),
        }
    }

    /// An error is never the student's: those are marks.
    fn find<E: Exercise>(
        exercise: &E,
        student: &Student,
        earlier: Option<Vec<u8>>,
        language: Language,
    ) -> Result<Self, Error> {
        let submission = match student.open(E::ASSIGNMENT) {
            Err(error) if !error.is_the_students() => return Err(error),
            opened => opened,
        };
        let files = match &submission {
            Ok(submission) => Build::fingerprint(exercise.toolchain(), submission)?,
            Err(error) => error.to_string(),
        };
        let fingerprint =
            digest(&[&exercise.toolchain().identity, &files, language.code()].map(str::as_bytes));
        let earlier = earlier.and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        if let Some(mark) = earlier.filter(|mark| mark.fingerprint == fingerprint) {
            return Ok(Self { is_from_earlier_run: true, ..mark });
        }
        let solutions = submission.as_ref().map_or(0, crate::running::Submission::solution_count);
        let mark = match submission.and_then(|submission| exercise.check(&submission)) {
            Ok(report) => Self::checked(if_complete(report)?, language),
            Err(error) if error.is_the_students() => Self::unchecked(&error, language),
            Err(error) => return Err(error),
        };
        Ok(Self { fingerprint, solutions, ..mark })
    }

    fn unchecked(error: &Error, language: Language) -> Self {
        let (note, feedback) = (error.summary(language), error.details(language));
        Self { note, feedback, is_given: error.is_the_students(), ..Self::default() }
    }

    fn checked(report: Report, language: Language) -> Self {
        let faults = report.verdicts.iter().filter_map(|(function, verdict)| {
            let Verdict::Fail(failure) = verdict else { return None };
            let (kind, rule) = (failure.kind(language), language.say(&failure.rule));
            Some(Fault { function: (*function).to_owned(), kind, rule })
        });
        let is_program = report.assignment.is_program;
        let unseen =
            report.verdicts.iter().filter(|(_, one)| matches!(one, Verdict::Unseen { .. }));
        let parts: Vec<_> = unseen.map(|&(part, _)| part).collect();
        let (is_in_doubt, mut note) = (!parts.is_empty(), report.choice_of_files(language));
        note.extend(is_in_doubt.then(|| language.say(Words::NotSeenParts { parts })));
        let statuses: Vec<_> = report.verdicts.iter().map(|(_, one)| one.status()).collect();
        let mut feedback = format!("{}\n{}", report.remarks(language, &[]), report.text(language));
        if statuses.contains(&Status::Blocked) {
            feedback += &(language.say(Words::BlockedEarns { is_program }) + "\n");
        }
        Self {
            statuses,
            faults: faults.collect(),
            note: one_line(&note.join(". ")),
            is_in_doubt,
            feedback,
            likeness: likeness(&report.code),
            code: report.code,
            is_given: true,
            ..Self::default()
        }
    }
}

//! From a download to the marks, the feedback and the files for upload.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::adjust::{self, Adjustment};
use super::download::{Platform, Roster};
use super::exercise::Exercise;
use super::mark::Mark;
use super::output::Output;
use super::row::Row;
use super::worksheet::Worksheet;
use super::{copies, files, overview, sheet};
use crate::language::{Language, Message};
use crate::report::Scheme;
use crate::running::{Assignment, Error, workers};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    EmptyClass { name: String },
    ResultsAmongSubmissions { name: String },
    SeveralSolutions { name: String, count: usize },
    AdjustedBefore { file: String },
    OldWorksheet,
    GoesOnFromHere,
    NothingMarked,
    LookByHand { names: Vec<String> },
    SameCode { count: usize },
    MarkedSoMany { marked: usize, all: usize, unchanged: usize, mean: String, total: String },
    ResultsAreIn { folder: String, files: Vec<String> },
}

/// Whoever shows a long job to the user.
pub struct Listener<'a> {
    /// Hears how many parts are finished, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
    /// Hears what the user should know.
    pub tell: &'a dyn Fn(Message),
}

/// What to mark, and how.
pub struct Grading<'a> {
    pub class: &'a Path,
    pub out: &'a Path,
    pub scheme: &'a Scheme,
    pub language: Language,
    pub worksheet: Option<&'a Path>,
    /// Which of the worksheet's assignments this is.
    pub assignment: Option<&'a str>,
    pub adjustments: Option<&'a Path>,
}

pub struct Summary {
    /// A line for each submission that had nothing to check, and two on the whole.
    pub lines: Vec<String>,
    pub all_are_marked: bool,
}

/// The warning for a submission that may be several students' work.
pub fn several_solutions(name: &str, count: usize) -> Option<Message> {
    (count > 1).then(|| Message::of(Words::SeveralSolutions { name: name.to_owned(), count }))
}

impl Grading<'_> {
    /// What an error means for the marks.
    pub fn outlook(error: &Error) -> Message {
        Message::of(if matches!(error, Error::Interrupted) {
            Words::GoesOnFromHere
        } else {
            Words::NothingMarked
        })
    }

    pub fn run<E: Exercise>(&self, exercise: &E, listener: &Listener) -> Result<Summary, Error> {
        // Whatever is wrong with the teacher's own input shows before the long part.
        let (tell, total) = (listener.tell, self.scheme.total());
        exercise.toolchain().require_sanitizer()?;
        exercise.toolchain().try_flags()?;
        let roster = self.roster(E::ASSIGNMENT)?;
        roster.account()?.into_iter().for_each(tell);
        let worksheet = self
            .worksheet
            .map(|path| Worksheet::read(path, self.assignment, &roster, tell))
            .transpose()?;
        let adjustments = match self.adjustments {
            Some(path) => adjust::read(path, &roster.students, tell)?,
            None => vec![Adjustment::default(); roster.students.len()],
        };
        adjustments.iter().try_for_each(|adjustment| adjustment.apply(None, total).map(drop))?;

        let output = Output::open(self.out)?;
        let marks = self.marks(exercise, &roster, &output, listener)?;
        let mut rows = Vec::new();
        for ((student, mark), adjustment) in roster.students.iter().zip(marks).zip(adjustments) {
            several_solutions(&student.name, mark.solutions).into_iter().for_each(tell);
            let checked = mark.is_given.then(|| self.scheme.earned(&mark.statuses));
            let (points, comments) = (adjustment.apply(checked, total)?, adjustment.comments);
            rows.push(Row {
                student,
                mark,
                checked,
                points,
                comments,
                same_as: Vec::new(),
                feedback_file: String::new(),
            });
        }
        let names: Vec<_> = rows
            .iter()
            .filter(|row| row.mark.is_in_doubt && row.points == row.checked)
            .map(|row| row.student.name.clone())
            .collect();
        if !names.is_empty() {
            tell(Message::of(Words::LookByHand { names }));
        }
        copies::find(&mut rows, E::PUBLISHED);
        let copied = rows.iter().filter(|row| !row.same_as.is_empty()).count();
        if copied > 0 {
            tell(Message::of(Words::SameCode { count: copied }));
        }

        let takes_names =
            matches!(roster.platform, Some(Platform::Moodle | Platform::Ilias | Platform::Canvas));
        files::write(&mut rows, takes_names, self.scheme, self.language, &output, tell)?;
        let mut written = vec![
            output.write(
                "marks",
                "csv",
                &sheet::write(&rows, self.scheme, self.language).map_err(io::Error::other)?,
            )?,
            output.write(
                "index",
                "html",
                overview::page(&rows, self.scheme, self.language)?.as_bytes(),
            )?,
            "feedback/".to_owned(),
            "feedback.zip".to_owned(),
        ];
        if let Some(worksheet) = worksheet {
            written.push(output.write(
                "worksheet",
                "csv",
                &worksheet.fill(&rows, total, tell).map_err(io::Error::other)?,
            )?);
        }
        self.recall_earlier_flags(&output, tell)?;
        output.kept().into_iter().for_each(tell);
        Ok(self.summary(&rows, written))
    }

    fn roster(&self, assignment: &'static Assignment) -> Result<Roster, Error> {
        let roster = Roster::open(assignment, self.class)?;
        if roster.students.is_empty() {
            return Err(Error::setup(Words::EmptyClass { name: self.class.display().to_string() }));
        }
        let nearest = std::path::absolute(self.out)?
            .ancestors()
            .find_map(|folder| folder.canonicalize().ok());
        let is_in_the_way = nearest.is_some_and(|nearest| {
            (nearest == roster.folder && self.out.exists())
                || roster.entries.iter().any(|entry| nearest.starts_with(entry))
        });
        if is_in_the_way {
            return Err(Error::setup(Words::ResultsAmongSubmissions {
                name: self.out.display().to_string(),
            }));
        }
        Ok(roster)
    }

    fn marks(
        &self,
        exercise: &impl Exercise,
        roster: &Roster,
        output: &Output,
        listener: &Listener,
    ) -> Result<Vec<Mark>, Error> {
        let (students, progress, language) = (&roster.students, listener.progress, self.language);
        let mark = |student: &_| Mark::of(exercise, student, output, language);
        progress(0, students.len());
        let marks = workers::run(students, mark, &|done| progress(done, students.len()))?;
        // One submission may have taken the disk or the memory from those that ran beside it.
        let again_alone =
            |(first, student): (Mark, _)| if first.is_given { Ok(first) } else { mark(student) };
        marks.into_iter().zip(students).map(again_alone).collect()
    }

    /// A teacher who forgets a flag on a later run would hand back old or unadjusted marks.
    fn recall_earlier_flags(&self, output: &Output, tell: &dyn Fn(Message)) -> io::Result<()> {
        if self.worksheet.is_none() && output.read("worksheet.csv").is_ok() {
            tell(Message::of(Words::OldWorksheet));
        }
        match (self.adjustments, output.recall("adjustments")) {
            (Some(path), _) => {
                output.remember("adjustments", path.as_os_str().as_encoded_bytes())?
            }
            (None, Some(file)) => tell(Message::of(Words::AdjustedBefore {
                file: String::from_utf8_lossy(&file).into_owned(),
            })),
            (None, None) => {}
        }
        Ok(())
    }

    fn summary(&self, rows: &[Row], files: Vec<String>) -> Summary {
        let language = self.language;
        let unchecked = rows.iter().filter(|row| row.mark.statuses.is_empty());
        let unchecked =
            unchecked.map(|row| format!("{}: {}", row.student.name, row.note(language)));
        let marked = rows.iter().filter(|row| row.points.is_some()).count();
        let whole = [
            Words::MarkedSoMany {
                marked,
                all: rows.len(),
                unchanged: rows.iter().filter(|row| row.mark.is_from_earlier_run).count(),
                mean: language.decimals(&format!("{:.1}", overview::mean(rows))),
                total: self.scheme.total().to_string(),
            },
            Words::ResultsAreIn { folder: self.out.display().to_string(), files },
        ];
        let lines = unchecked.chain(whole.iter().map(|line| language.say(line))).collect();
        Summary { lines, all_are_marked: marked == rows.len() }
    }
}

//! The teacher's own changes to marks, from a table that is read on every run.

use std::path::Path;

use serde::Serialize;

use super::download::Student;
use super::table::{Table, cell, plain};
use crate::language::{Message, printable};
use crate::report::Points;
use crate::running::Error;

const COLUMNS: [&str; 4] = ["student", "points", "add", "comment"];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoAdjustments { name: String },
    InLine { name: String, line: u64, fault: Message },
    NoSuchStudent { student: String },
    SeveralStudents { student: String, names: Vec<String> },
    NotPoints { text: String },
    OnlyAMember { student: String, team: String },
    SplitNumber,
    QuoteNotClosed,
    PointsTwice,
    TooManyCells,
    AboveMaximum { points: String, total: String },
    UnusedColumns { name: String, titles: Vec<String> },
}

/// All rows for one submission.
#[derive(Clone, Default)]
pub struct Adjustment {
    replacement: Option<Points>,
    /// In hundredths.
    added: i64,
    pub comments: Vec<String>,
    /// The file and the last of those rows.
    place: (String, u64),
}

impl Adjustment {
    fn refusal(&self, fault: Words) -> Error {
        let (name, line) = self.place.clone();
        Error::setup(Words::InLine { name, line, fault: Message::of(fault) })
    }

    /// The final points for what the check gave. A penalty stops at 0.
    pub fn apply(&self, checked: Option<Points>, total: Points) -> Result<Option<Points>, Error> {
        match self.replacement.or(checked).map(|points| points.plus(self.added)) {
            Some(points) if points > total => Err(self.refusal(Words::AboveMaximum {
                points: points.to_string(),
                total: total.to_string(),
            })),
            points => Ok(points),
        }
    }

    fn take(&mut self, [points, add, comment]: [&str; 3]) -> Result<(), Words> {
        let read = |number: &str, text: &str| {
            Points::parse(number.trim()).ok_or_else(|| Words::NotPoints { text: text.to_owned() })
        };
        if !points.is_empty() && self.replacement.replace(read(points, points)?).is_some() {
            return Err(Words::PointsTwice);
        }
        // A spreadsheet takes a sign for the start of a formula, unless an apostrophe comes first.
        let add = add.trim_start_matches('\'');
        self.added += match add.strip_prefix(['-', '−', '–']) {
            _ if add.is_empty() => 0,
            Some(amount) => -read(amount, add)?.hundredths(),
            None => read(add.trim_start_matches('+'), add)?.hundredths(),
        };
        self.comments.extend((!comment.is_empty()).then(|| printable(comment)));
        Ok(())
    }
}

/// The one submission with this name in `marks.csv`, or else with a member of this name or number.
fn find(students: &[Student], wanted: &str) -> Result<usize, Words> {
    let short = plain(wanted);
    let tests: [&dyn Fn(&Student) -> bool; 3] = [
        &|student| {
            [student.name.clone(), cf_formats::inert(&student.name)]
                .iter()
                .any(|name| name == wanted)
        },
        &|student| plain(&student.name) == short,
        &|student| {
            let mut names = student
                .members
                .iter()
                .flat_map(|one| [plain(&one.name), one.id.clone(), plain(&one.name) + &one.id]);
            names.any(|name| name == short)
        },
    ];
    let matching = |test: &dyn Fn(&Student) -> bool| {
        (0..students.len()).filter(|&at| test(&students[at])).collect::<Vec<_>>()
    };
    let student = wanted.to_owned();
    match tests
        .into_iter()
        .map(matching)
        .find(|found| !found.is_empty() && !short.is_empty())
        .as_deref()
    {
        // What is meant for one member must not reach the others.
        Some(&[index])
            if students[index].members.len() > 1 && plain(&students[index].name) != short =>
        {
            Err(Words::OnlyAMember { student, team: students[index].name.clone() })
        }
        Some(&[index]) => Ok(index),
        Some(all) => Err(Words::SeveralStudents {
            student,
            names: all.iter().map(|&at| students[at].name.clone()).collect(),
        }),
        None => Err(Words::NoSuchStudent { student }),
    }
}

/// An adjustment for each student. `tell` hears of columns that are not used.
pub fn read(
    path: &Path,
    students: &[Student],
    tell: &dyn Fn(Message),
) -> Result<Vec<Adjustment>, Error> {
    let column =
        |header: &[String], title: &str| header.iter().position(|cell| plain(cell) == title);
    let is_header = |rows: &[Vec<String>]| {
        let has = |title: &&str| column(&rows[0], title).is_some();
        has(&COLUMNS[0]) && COLUMNS[1..].iter().any(has)
    };
    let name = path.display().to_string();
    let table = Table::read(path, is_header)?
        .ok_or_else(|| Error::setup(Words::NoAdjustments { name: name.clone() }))?;
    let header = &table.rows[0];
    let columns = COLUMNS.map(|title| column(header, title));
    let unused = (0..header.len())
        .filter(|&at| !columns.contains(&Some(at)) && !cell(header, at).is_empty());
    let titles: Vec<_> = unused.map(|at| header[at].clone()).collect();
    if !titles.is_empty() {
        tell(Message::of(Words::UnusedColumns { name: name.clone(), titles }));
    }
    let mut all = vec![Adjustment::default(); students.len()];
    for (row, &line) in table.rows.iter().zip(&table.lines).skip(1) {
        let [student, points, add, comment] = columns.map(|at| at.map_or("", |at| cell(row, at)));
        let place = (name.clone(), line);
        let refuse =
            |fault| Adjustment { place: place.clone(), ..Adjustment::default() }.refusal(fault);
        // As `-1,5` without quotes gives.
        if (header.len()..row.len()).any(|at| !cell(row, at).is_empty()) {
            return Err(refuse(Words::TooManyCells));
        }
        // The same, in a table with a column to spare.
        let is_a_fraction =
            |text: &str| (1..=2).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_digit());
        let follows_a_number = |at: usize| {
            [columns[1], columns[2]].contains(&Some(at - 1)) && !cell(row, at - 1).is_empty()
        };
        if table.delimiter == b','
            && (1..row.len()).any(|at| follows_a_number(at) && is_a_fraction(cell(row, at)))
        {
            return Err(refuse(Words::SplitNumber));
        }
        let is_a_row = |line: &str| {
            line.split_once(char::from(table.delimiter))
                .is_some_and(|(first, _)| find(students, first.trim()).is_ok())
        };
        if row.iter().any(|cell| cell.lines().skip(1).any(is_a_row)) {
            return Err(refuse(Words::QuoteNotClosed));
        }
        let adjustment = &mut all[find(students, student).map_err(refuse)?];
        adjustment.take([points, add, comment]).map_err(refuse)?;
        adjustment.place = place;
    }
    Ok(all)
}

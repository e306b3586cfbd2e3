//! The sheet of marks that a teacher downloads from a platform, and uploads again filled in.

mod form;

use std::path::Path;

use cf_formats::inert;
use serde::Serialize;

use super::download::{Platform, Roster};
use super::row::Row;
use super::table::{Table, cell, plain};
use crate::language::Message;
use crate::report::Points;
use crate::running::Error;
use form::{Form, Unfit};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoWorksheet { name: String },
    UnfitWorksheet { name: String, unfit: Unfit },
    OtherWorksheet { name: String, platform: String },
    RowOfTwo { row: String, first: String, second: String },
    OnlyInDownload { names: Vec<String> },
    OnlyInWorksheet { names: Vec<String> },
    NoCommentColumn,
    MarksReplaced { changes: Vec<String> },
    StayExcused { names: Vec<String> },
}

pub struct Worksheet {
    table: Table,
    form: Form,
    /// The number of each row that has a submission, with that of the submission.
    matches: Vec<(usize, usize)>,
}

impl Worksheet {
    /// `tell` hears who is in only one of the sheet and the download.
    pub fn read(
        path: &Path,
        assignment: Option<&str>,
        roster: &Roster,
        tell: &dyn Fn(Message),
    ) -> Result<Self, Error> {
        let name = || path.display().to_string();
        let table = Table::read(path, |rows| form::platform_of(rows).is_some())?;
        let platform = table.as_ref().and_then(|table| form::platform_of(&table.rows));
        let (table, platform) =
            table.zip(platform).ok_or_else(|| Error::setup(Words::NoWorksheet { name: name() }))?;
        let form = Form::of(platform, &table.rows, assignment)
            .map_err(|unfit| Error::setup(Words::UnfitWorksheet { name: name(), unfit }))?;

        let (header, students) = (&table.rows[0], &roster.students);
        let pairs =
            || (1..table.rows.len()).flat_map(|row| (0..students.len()).map(move |at| (row, at)));
        let mut matches: Vec<_> = pairs()
            .filter(|&(row, at)| form.is_in_team(header, &table.rows[row], &students[at]))
            .collect();
        // A team's number is no person's, so the two ways are never mixed.
        if matches.is_empty() && plain(cell(header, 1)) != "teamid" {
            let has_number = |&(row, at): &(usize, usize)| {
                students[at].members.iter().any(|member| form.has_number(&table.rows[row], member))
            };
            matches = pairs().filter(has_number).collect();
        }
        if matches.is_empty() || roster.platform != Some(platform) {
            return Err(Error::setup(Words::OtherWorksheet {
                name: name(),
                platform: platform.to_string(),
            }));
        }
        if let Some(&[(row, first), (_, second)]) =
            matches.windows(2).find(|pair| pair[0].0 == pair[1].0)
        {
            let [first, second] = [first, second].map(|at| students[at].name.clone());
            return Err(Error::setup(Words::RowOfTwo {
                row: form.name_of(&table.rows[row]).unwrap_or_default(),
                first,
                second,
            }));
        }
        let unlisted = (0..students.len()).filter(|&at| matches.iter().all(|pair| pair.1 != at));
        let names: Vec<_> = unlisted.map(|at| students[at].name.clone()).collect();
        if !names.is_empty() {
            tell(Message::of(Words::OnlyInDownload { names }));
        }
        let absent = (1..table.rows.len()).filter(|&row| matches.iter().all(|pair| pair.0 != row));
        let names: Vec<_> = absent.filter_map(|row| form.name_of(&table.rows[row])).collect();
        if !names.is_empty() {
            tell(Message::of(Words::OnlyInWorksheet { names }));
        }
        Ok(Self { table, form, matches })
    }

    /// Points in the sheet's scale and with its decimal mark.
    fn scaled(&self, points: Points, total: Points) -> String {
        let Some(written) = &self.form.maximum else { return points.to_string() };
        let maximum = form::number(written).unwrap_or_default();
        let share = if total > Points::default() { points.get() / total.get() } else { 0.0 };
        // Moodle skips a grade above the maximum without a word, so rounding must not make one.
        let text = ((100.0 * share * maximum).round() / 100.0).min(maximum).to_string();
        let has_comma = written.rfind(',') > written.rfind('.');
        if has_comma { text.replace('.', ",") } else { text }
    }

    /// The file, with the cells of each submission that has a mark. All other cells stay as they are.
    pub fn fill(
        mut self,
        rows: &[Row],
        total: Points,
        tell: &dyn Fn(Message),
    ) -> csv::Result<Vec<u8>> {
        let (mut lacks_a_column, mut replaced, mut kept) = (false, Vec::new(), Vec::new());
        for (line, at) in std::mem::take(&mut self.matches) {
            let Row { points: Some(points), comments, .. } = &rows[at] else { continue };
            let (row, new) = (&self.table.rows[line], self.scaled(*points, total));
            let (name, old) =
                (self.form.name_of(row).unwrap_or_default(), cell(row, self.form.mark_column));
            // In Canvas, EX excuses a student.
            if old.eq_ignore_ascii_case("EX") {
                kept.push(name);
                continue;
            } else if !old.is_empty() && form::number(old) != form::number(&new) {
                replaced.push(format!("{name}: {old} → {new}"));
            }
            self.table.set(line, self.form.mark_column, new);
            if self.form.platform == Platform::Ilias {
                self.table.set(line, 0, "1".to_owned());
            }
            for comment in comments {
                let Some(column) = self.form.comment_column else {
                    lacks_a_column = true;
                    break;
                };
                // Moodle shows the cell as HTML.
                let is_html = self.form.platform == Platform::Moodle;
                let comment = if is_html {
                    comment.replace('&', "&amp;").replace('<', "&lt;")
                } else {
                    comment.clone()
                };
                // The cell replaces what the platform has stored, so that is kept in it.
                let stored = cell(&self.table.rows[line], column);
                if !stored.contains(&inert(&comment)) {
                    let text = format!("{stored} {}", inert(&comment)).trim().to_owned();
                    self.table.set(line, column, text);
                }
            }
        }
        if !replaced.is_empty() {
            tell(Message::of(Words::MarksReplaced { changes: replaced }));
        }
        if !kept.is_empty() {
            tell(Message::of(Words::StayExcused { names: kept }));
        }
        if lacks_a_column {
            tell(Message::of(Words::NoCommentColumn));
        }
        self.table.write()
    }
}

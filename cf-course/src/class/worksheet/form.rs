//! Where each platform's sheet has its students, marks and comments.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::class::download::{Member, Platform, Student};
use crate::class::table::{cell, plain};

type Rows = [Vec<String>];

#[derive(Serialize)]
#[serde(tag = "id")]
pub enum Unfit {
    NoPointsInSheet,
    ChooseAssignment { titles: Vec<String> },
    NoSuchAssignment { wanted: String, titles: Vec<String> },
}

pub struct Form {
    pub platform: Platform,
    id_column: usize,
    /// Those that make up the name of a row.
    name_columns: Vec<usize>,
    pub mark_column: usize,
    pub comment_column: Option<usize>,
    /// As the sheet writes it. ILIAS has none.
    pub maximum: Option<String>,
}

/// A number with a decimal point or comma, and perhaps with marks between thousands.
pub fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let digits = format!("{}.{fraction}", whole.replace(['.', ','], ""));
    digits.parse().ok().filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
}

/// The word and the number in `Participant 11`.
fn identifier(text: &str) -> Option<(&str, &str)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word.len() < text.len()).then(|| (word, &text[word.len()..]))
}

/// What Moodle keeps of a group's name. `1.1` and `11` are different groups.
fn as_in_a_file_name(name: &str) -> String {
    name.nfc().filter(|&c| !c.is_whitespace() && !"_&<>\"`|':\\/*?".contains(c)).collect()
}

/// Moodle's titles are in the teacher's language, so only its rows tell.
pub fn platform_of(rows: &Rows) -> Option<Platform> {
    let titles: Vec<_> = rows[0].iter().map(|title| plain(title)).collect();
    let word = |row: &Vec<String>| identifier(cell(row, 0)).map(|(word, _)| word.to_owned());
    match titles.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["update", "usrid" | "teamid", _, _, _, ..] => Some(Platform::Ilias),
        ["student", "id", _, _, ..] | ["lastname", "firstname", "id", _, ..] => {
            Some(Platform::Canvas)
        }
        [_, _, _, _, ..]
            if rows.len() > 1 && word(&rows[0]).is_none() && word(&rows[1]).is_some() =>
        {
            rows[2..].iter().all(|row| word(row) == word(&rows[1])).then_some(Platform::Moodle)
        }
        _ => None,
    }
}

impl Form {
    pub fn of(platform: Platform, rows: &Rows, assignment: Option<&str>) -> Result<Self, Unfit> {
        match platform {
            Platform::Ilias => Ok(Self::ilias(&rows[0])),
            Platform::Canvas => Self::canvas(rows, assignment),
            _ => Self::moodle(rows),
        }
    }

    fn ilias(header: &[String]) -> Self {
        let is_of_teams = plain(&header[1]) == "teamid";
        let (name_columns, mark_column) = if is_of_teams { (vec![2], 4) } else { (vec![4, 3], 6) };
        let comment_column = Some(mark_column + 2);
        Self {
            platform: Platform::Ilias,
            id_column: 1,
            name_columns,
            mark_column,
            comment_column,
            maximum: None,
        }
    }

    fn canvas(rows: &Rows, wanted: Option<&str>) -> Result<Self, Unfit> {
        let id_column = if plain(&rows[0][0]) == "student" { 1 } else { 2 };
        // The row "Points Possible" is the only one with numbers and no ID.
        let others = || rows[1..].iter().filter(|row| cell(row, id_column).is_empty());
        // An assignment's title ends with its number in brackets. So does a custom column's.
        let assignments = rows[0].iter().enumerate().filter_map(|(at, whole)| {
            let (title, id) = whole.trim().strip_suffix(')')?.rsplit_once(" (")?;
            let maximum = others().map(|row| cell(row, at)).find(|text| number(text).is_some())?;
            Some((at, [whole.trim(), title, id], maximum))
        });
        let all: Vec<_> = assignments.collect();
        let is_wanted = |names: &[&str; 3]| {
            wanted.is_none_or(|wanted| {
                names.iter().any(|name| name.to_lowercase() == wanted.to_lowercase())
            })
        };
        let titles = all.iter().map(|(_, names, _)| names[0].to_owned()).collect();
        match (&all.iter().filter(|(_, names, _)| is_wanted(names)).collect::<Vec<_>>()[..], wanted)
        {
            _ if all.is_empty() => Err(Unfit::NoPointsInSheet),
            ([], Some(wanted)) => {
                Err(Unfit::NoSuchAssignment { wanted: wanted.to_owned(), titles })
            }
            (&[&(mark_column, _, maximum)], _) if number(maximum) > Some(0.0) => Ok(Self {
                platform: Platform::Canvas,
                id_column,
                name_columns: (0..id_column).collect(),
                mark_column,
                comment_column: None,
                maximum: Some(maximum.to_owned()),
            }),
            ([_], _) => Err(Unfit::NoPointsInSheet),
            _ => Err(Unfit::ChooseAssignment { titles }),
        }
    }

    fn moodle(rows: &Rows) -> Result<Self, Unfit> {
        let (width, people) = (rows[0].len(), &rows[1..]);
        let cells = |column: usize| people.iter().map(move |row| cell(row, column));
        // The grade is followed by the maximum, which is the same for all, and then by words.
        let is_maximum = |&at: &usize| {
            let first = cell(&people[0], at);
            number(first) > Some(0.0)
                && cells(at).all(|text| text == first)
                && cells(at - 1).all(|text| text.is_empty() || number(text).is_some())
        };
        let maximum = (2..width - 1).rfind(is_maximum).ok_or(Unfit::NoPointsInSheet)?;
        // The comments come last if the assignment has them. Otherwise the time of the last grading does.
        let is_a_time = |text: &str| {
            text == "-" || (text.contains(':') && text.len() < 60 && text.contains(" 20"))
        };
        let has_comments = !cells(width - 1).all(is_a_time) && cells(width - 2).all(is_a_time);
        Ok(Self {
            platform: Platform::Moodle,
            id_column: 0,
            // With blind marking there is no name, and the status comes second.
            name_columns: if maximum > 3 { vec![1] } else { Vec::new() },
            mark_column: maximum - 1,
            comment_column: has_comments.then_some(width - 1),
            maximum: Some(cell(&people[0], maximum).to_owned()),
        })
    }

    /// The name of a row, if it is a person's or a team's.
    pub fn name_of(&self, row: &[String]) -> Option<String> {
        let names = self.name_columns.iter().map(|&at| cell(row, at));
        let id = Some(cell(row, self.id_column)).filter(|id| !id.is_empty())?;
        Some(format!("{} ({id})", names.collect::<Vec<_>>().join(" ")).trim().to_owned())
    }

    /// Whether a row has this member's number. Moodle's numbers for groups look the same as those for
    /// people, so there the names must agree too.
    pub fn has_number(&self, row: &[String], member: &Member) -> bool {
        let id = cell(row, self.id_column);
        if self.platform != Platform::Moodle {
            return id == member.id && !id.is_empty();
        }
        let Some((word, _)) = identifier(id).filter(|&(_, id)| id == member.id) else {
            return false;
        };
        let words = cell(row, 1).split_whitespace().chain([word]).map(plain);
        words.filter(|word| !word.is_empty()).any(|word| plain(&member.name).contains(&word))
    }

    /// Whether a row belongs to the team that handed this in.
    pub fn is_in_team(&self, header: &[String], row: &[String], student: &Student) -> bool {
        match self.platform {
            // The group comes after the name and the status, and before the grade.
            Platform::Moodle => {
                student.members.iter().map(|group| as_in_a_file_name(&group.name)).any(|group| {
                    let is_it = |at| as_in_a_file_name(cell(row, at)) == group;
                    !group.is_empty() && !is_it(1) && (2..self.mark_column).any(is_it)
                })
            }
            Platform::Ilias if plain(&header[1]) == "teamid" => {
                let team = student.name.split_once(" (").and_then(|(team, _)| identifier(team));
                team.is_some_and(|(_, id)| id == cell(row, 1))
            }
            _ => false,
        }
    }
}

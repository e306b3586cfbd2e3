//! All that this run has to say about one submission.

use serde::Serialize;

use super::download::Student;
use super::mark::Mark;
use crate::language::{Language, one_line};
use crate::report::{Points, Scheme};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    Marked { name: &'a str, points: String, total: String },
    NotMarked { name: &'a str },
    Adjusted { checked: String, points: String },
    MarkedByHand,
    TeachersComment { comment: &'a str },
    PointsOf { points: String, worth: String },
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub mark: Mark,
    /// What the check gave, if it could be made.
    pub checked: Option<Points>,
    /// After the teacher's adjustment.
    pub points: Option<Points>,
    pub comments: Vec<String>,
    /// Other submissions and published solutions with the same code.
    pub same_as: Vec<String>,
    pub feedback_file: String,
}

impl Row<'_> {
    /// What the platform and the teacher have to say.
    fn remarks(&self, language: Language) -> impl Iterator<Item = String> {
        let adjusted = match (self.checked, self.points) {
            (None, Some(_)) => Some(Words::MarkedByHand),
            (Some(checked), Some(points)) if checked != points => {
                Some(Words::Adjusted { checked: checked.to_string(), points: points.to_string() })
            }
            _ => None,
        };
        let own = adjusted
            .into_iter()
            .chain(self.comments.iter().map(|comment| Words::TeachersComment { comment }));
        let platforms = self.student.remarks.iter().map(move |remark| language.say(remark));
        platforms.chain(own.map(move |words| language.say(words)))
    }

    pub fn note(&self, language: Language) -> String {
        let start = if self.points.is_none() { "NOT MARKED: " } else { "" };
        let parts: Vec<_> = [format!("{start}{}", self.mark.note)]
            .into_iter()
            .chain(self.remarks(language))
            .collect();
        one_line(&parts.join(". "))
    }

    /// The text for the student.
    pub fn feedback(&self, scheme: &Scheme, language: Language) -> String {
        let (name, total) = (self.student.name.as_str(), scheme.total().to_string());
        let heading = match self.points {
            Some(points) => Words::Marked { name, points: points.to_string(), total },
            None => Words::NotMarked { name },
        };
        let opening: Vec<_> =
            [language.say(heading)].into_iter().chain(self.remarks(language)).collect();
        let table = scheme.worths().zip(&self.mark.statuses).map(|((function, worth), status)| {
            let points = if status.is_right() { worth } else { Points::default() };
            let points = language
                .say(Words::PointsOf { points: points.to_string(), worth: worth.to_string() });
            format!("  {function:<20}{:<9}{points}\n", status.to_string())
        });
        let parts = [opening.join("\n") + "\n", table.collect(), self.mark.feedback.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

//! A report for a student to read.

use std::fmt;

use super::{Failure, Report, Verdict};
use crate::{Function, printable};

const WIDTH: usize = 86;

impl Failure {
    /// The problem without its numbers and names, to count how often a class has it.
    pub(crate) fn kind(&self) -> String {
        match &self.mismatch {
            _ if self.notes.iter().any(|note| note.contains("luck")) => {
                "a variable or a result has no value".to_owned()
            }
            Some(mismatch) if mismatch.expected.starts_with("opposite") => {
                "the players' values are not opposite".to_owned()
            }
            Some(mismatch) if mismatch.expected.contains("mirror") => {
                "mirror images differ".to_owned()
            }
            Some(mismatch) if mismatch.expected.starts_with("points for") => {
                "a direction does not count".to_owned()
            }
            _ => self.problem.split([',', ':']).next().unwrap_or_default().to_owned(),
        }
    }

    /// What follows the line with the verdict: a label and its text on each line.
    pub(crate) fn details(&self, function: Function) -> String {
        let wrap = |text: &str| textwrap::fill(text, WIDTH);
        let mut parts = vec![("rule", wrap(function.rule())), ("call", self.call.clone())];
        if !matches!(function, Function::NextPlayer | Function::NewCF) {
            let game = &self.case.game;
            parts.push(("moves", format!("{game}\n{} 1 2 3 4 5 6 7", game.position())));
        }
        if let Some(mismatch) = &self.mismatch {
            parts
                .extend([("expected", wrap(&mismatch.expected)), ("found", wrap(&mismatch.found))]);
        }
        for place in &self.places {
            let text =
                format!("{}:{}, in {}: {}", place.file, place.line, place.function, place.code);
            parts.push(match place.role.as_str() {
                "from" => ("", format!("called from {text}")),
                "allocated" => ("malloc", text),
                role => (role, text),
            });
        }
        parts.extend(self.notes.iter().map(|note| ("note", wrap(note))));
        let lines = parts.iter().flat_map(|(label, text)| {
            let label = if label.is_empty() { String::new() } else { format!("{label}:") };
            let labels = [label].into_iter().chain(std::iter::repeat(String::new()));
            labels
                .zip(text.lines())
                .map(|(label, line)| format!("    {label:<10}{line}").trim_end().to_owned() + "\n")
        });
        printable(&lines.collect::<String>())
    }
}

impl Verdict {
    /// Its lines in the report.
    pub(crate) fn text(&self, function: Function) -> String {
        let rest = match self {
            Self::Pass { hint: None } | Self::Missing => "\n".to_owned(),
            Self::Pass { hint: Some(hint) } => format!(" (hint: {hint})\n"),
            Self::Blocked { by } => format!(" by {by}\n"),
            Self::Fail(failure) => format!(" - {}\n{}", failure.problem, failure.details(function)),
        };
        format!("{} {function}{rest}", self.status())
    }
}

impl Report {
    /// A line on the files that were checked, and one for each that was left out.
    pub fn choice_of_files(&self) -> Vec<String> {
        let checked = if self.files.is_empty() {
            "None of the files defines any of the 16 functions yet".to_owned()
        } else {
            format!("Checked: {}", self.files.join(", "))
        };
        [checked]
            .into_iter()
            .chain(self.left_out.iter().map(|line| format!("Left out {line}")))
            .collect()
    }

    /// All that there is to say besides the verdicts.
    pub fn remarks(&self) -> String {
        let unseen =
            "This compiler has no working address sanitizer, so some memory errors go unseen.\n";
        format!(
            "{}{}\n{}",
            self.warnings,
            self.choice_of_files().join("\n"),
            if self.sanitized { "" } else { unseen }
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verdicts
            .iter()
            .try_for_each(|(function, verdict)| f.write_str(&verdict.text(*function)))?;
        writeln!(f, "\n{} of {} functions pass.", self.passed(), self.verdicts.len())
    }
}

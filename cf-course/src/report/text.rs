//! A report for a student to read.

use serde::Serialize;

use super::{Example, Failure, Report, Scene, Verdict};
use crate::language::{Language, Message, printable};
use crate::running::places::{Place, Role};
use crate::running::submission::refusal::Refusal;

const WIDTH: usize = 86;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    RuleLabel,
    CallLabel,
    MovesLabel,
    DialogueLabel,
    ExpectedLabel,
    FoundLabel,
    AtLabel,
    AllocatedLabel,
    FreedLabel,
    NoteLabel,
    MovesSoFar { moves: &'a str },
    PlaceInCode { file: &'a str, line: u32, function: &'a str, code: &'a str },
    CalledFrom { place: Message },
    WithHint { hint: &'a Message },
    NotSeen { why: &'a Message },
    BlockedBy { functions: &'a [&'static str] },
    Checked { files: &'a [String] },
    NothingDefined { total: usize },
    LeftOut { refusal: &'a Refusal },
    HintLine { hint: &'a Message },
    NoSanitizer,
    Tally { passed: usize, total: usize, is_program: bool },
}

impl Example {
    fn lines(&self, language: Language) -> Vec<(Option<Words<'static>>, String)> {
        let mut lines = vec![(Some(Words::CallLabel), language.say(&self.call))];
        match &self.scene {
            Some(Scene::Board(picture)) => {
                let moves = language.say(Words::MovesSoFar { moves: &self.moves });
                lines.push((Some(Words::MovesLabel), format!("{moves}\n{picture}")));
            }
            Some(Scene::Dialogue(text)) => lines.push((Some(Words::DialogueLabel), text.clone())),
            None => {}
        }
        for (label, answer) in
            [(Words::ExpectedLabel, &self.expected), (Words::FoundLabel, &self.found)]
        {
            lines.extend(answer.as_ref().map(|answer| (Some(label), wrapped(language, answer))));
        }
        for Place { role, file, line, function, code } in &self.places {
            let place = Message::of(Words::PlaceInCode { file, line: *line, function, code });
            lines.push(match role {
                Role::At => (Some(Words::AtLabel), language.say(place)),
                Role::Allocated => (Some(Words::AllocatedLabel), language.say(place)),
                Role::Freed => (Some(Words::FreedLabel), language.say(place)),
                Role::From => (None, language.say(Words::CalledFrom { place })),
            });
        }
        lines
    }
}

fn wrapped(language: Language, message: &Message) -> String {
    textwrap::fill(&language.say(message), WIDTH)
}

impl Failure {
    /// The fault without its numbers and names, to count how often a class has it.
    pub(crate) fn kind(&self, language: Language) -> String {
        let expected = self.example.iter().filter_map(|example| example.expected.as_ref());
        // A cause says more than a symptom.
        let mut messages = self.notes.iter().chain([&self.problem]).chain(expected);
        let kind = messages.find_map(|message| language.kind(message));
        kind.unwrap_or_else(|| language.say(&self.problem))
    }

    /// What follows the line with the verdict: a label and its text on each line.
    fn details(&self, language: Language) -> String {
        let mut parts = vec![(Some(Words::RuleLabel), wrapped(language, &self.rule))];
        parts.extend(self.example.iter().flat_map(|example| example.lines(language)));
        parts.extend(
            self.notes.iter().map(|note| (Some(Words::NoteLabel), wrapped(language, note))),
        );
        let lines = parts.iter().flat_map(|(label, text)| {
            let label = label.as_ref().map_or(String::new(), |label| language.say(label) + ":");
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
    pub(crate) fn text(&self, function: &str, language: Language) -> String {
        let rest = match self {
            Self::Pass { hint: None } | Self::Missing => "\n".to_owned(),
            Self::Pass { hint: Some(hint) } => {
                format!(" {}\n", language.say(Words::WithHint { hint }))
            }
            Self::Unseen { why } => format!(" {}\n", language.say(Words::NotSeen { why })),
            Self::Blocked { by } => {
                format!(" {}\n", language.say(Words::BlockedBy { functions: by }))
            }
            Self::Fail(failure) => {
                format!(" - {}\n{}", language.say(&failure.problem), failure.details(language))
            }
        };
        format!("{} {function}{rest}", self.status())
    }
}

impl Report {
    /// A line on the files that were checked, and one for each that was left out.
    pub fn choice_of_files(&self, language: Language) -> Vec<String> {
        let checked = if self.files.is_empty() {
            Words::NothingDefined { total: self.assignment.functions.len() }
        } else {
            Words::Checked { files: &self.files }
        };
        let left_out = self.left_out.iter().map(|refusal| Words::LeftOut { refusal });
        [checked].into_iter().chain(left_out).map(|line| language.say(line)).collect()
    }

    /// All that there is to say besides the verdicts. That exactly the files `given` were checked
    /// goes without saying.
    pub fn remarks(&self, language: Language, given: &[String]) -> String {
        let is_obvious = !given.is_empty() && self.files == given;
        let files = self.choice_of_files(language).into_iter().skip(is_obvious.into());
        let hints = self.hints.iter().map(|hint| Words::HintLine { hint });
        let hints = hints.chain((!self.sanitized).then_some(Words::NoSanitizer));
        let lines = files.chain(hints.map(|hint| language.say(hint)));
        lines.fold(self.warnings.clone(), |text, line| text + &line + "\n")
    }

    pub fn text(&self, language: Language) -> String {
        let verdicts = self.verdicts.iter().map(|(name, verdict)| verdict.text(name, language));
        let tally = Words::Tally {
            passed: self.passed(),
            total: self.verdicts.len(),
            is_program: self.assignment.is_program,
        };
        format!("{}\n{}\n", verdicts.collect::<String>(), language.say(tally))
    }
}

//! The one place where faults and remarks become words.
//!
//! Whatever a user reads is a variant of an enum with `#[serde(tag = "id")]`. The files in `words/`
//! have a Fluent message with the variant's name, whose variables are the variant's fields.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::Serialize;
use serde_json::Value;

macro_rules! words {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../words/", $code, "/running.ftl")),
            include_str!(concat!("../words/", $code, "/report.ftl")),
            include_str!(concat!("../words/", $code, "/connect4.ftl")),
            include_str!(concat!("../words/", $code, "/nim.ftl")),
        )
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
}

/// Something to say, in no language yet. Text stands for itself, and a list is joined by commas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message(Box<Value>);

impl Message {
    pub fn of(something: impl Serialize) -> Self {
        Self(serde_json::to_value(something).expect("a message has only text and numbers").into())
    }

    /// What the message's `.expected` says.
    #[cfg(unix)]
    pub(crate) fn expected(&self) -> Self {
        Self::of(serde_json::json!({"expected_by": self}))
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let mut all = [Self::English, Self::German].into_iter();
        all.find(|language| language.code() == code).ok_or("the languages are en and de")
    }
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// A text of numbers, with this language's decimal mark.
    pub fn decimals(self, text: &impl ToString) -> String {
        text.to_string().replace('.', if self == Self::German { "," } else { "." })
    }

    fn words(self) -> &'static str {
        match self {
            Self::English => words!("en"),
            Self::German => words!("de"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Language::English.load()), LazyLock::new(|| Language::German.load())];
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let code = self.code().parse().expect("it is the code of a language");
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Terminals would show the marks that isolate text from right to left.
        bundle.set_use_isolating(false);
        // A long message is wrapped in its file. A break is kept only after a backslash.
        bundle.set_transform(Some(|text| Cow::Owned(text.replace('\n', " ").replace("\\ ", "\n"))));
        let words = FluentResource::try_new(self.words().to_owned()).expect("the words parse");
        bundle.add_resource(words).expect("no name is used twice");
        bundle
    }

    /// The words for a message, without any control character that a student's text had.
    pub fn say(self, something: impl Serialize) -> String {
        printable(&self.word(&Message::of(something).0))
    }

    /// A short name for the kind of a fault, without its numbers, if the message has one.
    pub fn kind(self, message: &Message) -> Option<String> {
        self.format(&message.0, Some("kind"))
    }

    fn word(self, value: &Value) -> String {
        match value {
            Value::Object(fields) => match fields.get("expected_by") {
                Some(message) => self.format(message, Some("expected")),
                None => self.format(value, None),
            }
            .expect("each variant has its words"),
            Value::Array(list) => {
                list.iter().map(|item| self.word(item)).collect::<Vec<_>>().join(", ")
            }
            Value::String(text) => text.clone(),
            other => other.to_string(),
        }
    }

    fn format(self, value: &Value, attribute: Option<&str>) -> Option<String> {
        let message = self.bundle().get_message(value["id"].as_str()?)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut variables = FluentArgs::new();
        for (name, field) in value.as_object()? {
            match field.as_i64() {
                // As a number it can choose between singular and plural.
                Some(number) => variables.set(name, number),
                None => variables.set(name, self.word(field)),
            }
        }
        Some(self.bundle().format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned())
    }
}

/// A student's text without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || matches!(c, '\n' | '\t');
    text.chars()
        .filter(|&c| c != '\r')
        .map(|c| if is_harmless(c) { c } else { '\u{fffd}' })
        .collect()
}

/// The same as [`printable`], for a name or a cell of a table.
#[cfg(unix)]
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

#[cfg(all(test, unix))]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;

    use super::*;

    type Messages = BTreeMap<String, BTreeSet<String>>;

    fn name_at(text: &str) -> String {
        text.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    }

    /// Each variant that becomes words, with its fields, and each name that a page says.
    fn wanted() -> Messages {
        let files = ["src", "pages"].into_iter().flat_map(walkdir::WalkDir::new).flatten();
        let files = files.filter(|file| file.file_name() != "language.rs");
        let mut wanted = Messages::new();
        for text in files.flat_map(|file| fs::read_to_string(file.path())) {
            wanted
                .extend(text.split("say(\"").skip(1).map(|rest| (name_at(rest), BTreeSet::new())));
            for rest in text.split("#[serde(tag = \"id\")]\n").skip(1) {
                let lines = rest.lines().skip(1).take_while(|&line| line != "}").map(str::trim);
                let mut variant = String::new();
                // A variant with brackets only holds another message.
                let has_words = |line: &&str| {
                    line.starts_with(char::is_alphabetic)
                        && !line[name_at(line).len()..].starts_with('(')
                };
                for line in lines.filter(has_words) {
                    if line.starts_with(char::is_uppercase) {
                        variant = name_at(line);
                        assert!(
                            wanted.insert(variant.clone(), BTreeSet::new()).is_none(),
                            "{variant}"
                        );
                    }
                    let fields = line.split(' ').filter_map(|word| word.strip_suffix(':'));
                    wanted.get_mut(&variant).unwrap().extend(fields.map(str::to_owned));
                }
            }
        }
        wanted
    }

    /// Each message with its variables.
    fn written(language: Language) -> Messages {
        let (mut written, mut name) = (Messages::new(), String::new());
        for line in language.words().lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_uppercase) {
                name = name_at(line);
            }
            if !name.is_empty() {
                written
                    .entry(name.clone())
                    .or_default()
                    .extend(line.split('$').skip(1).map(name_at));
            }
        }
        written
    }

    #[test]
    fn each_language_has_words_for_every_variant_and_uses_exactly_its_fields() {
        for language in [Language::English, Language::German] {
            let (wanted, written) = (wanted(), written(language));
            for name in wanted.keys().chain(written.keys()) {
                assert_eq!(wanted.get(name), written.get(name), "{name} in {language:?}");
                assert!(language.bundle().has_message(name));
            }
        }
    }

    #[test]
    fn both_languages_have_the_same_kinds_and_choices() {
        let marks = |language: Language| {
            let lines = language.words().lines().map(|line| line.trim_start_matches([' ', '*']));
            let marks = lines.filter(|line| line.starts_with(['[', '.']));
            let marks = marks.filter_map(|line| line.split(' ').next());
            // Which words have a plural, and how to say that no move was made, is up to the language.
            marks.filter(|mark| !["[one]", "[start]", "[other]"].contains(mark)).collect::<Vec<_>>()
        };
        assert_eq!(marks(Language::English), marks(Language::German));
    }
}

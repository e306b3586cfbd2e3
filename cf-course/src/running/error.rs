//! Why there is no report.

use std::{fmt, io};

use serde::Serialize;

use super::diagnostic;
use crate::language::{Language, Message, one_line};

#[derive(Debug)]
pub enum Error {
    /// The submission holds nothing that could be compiled.
    NoCode(Message),
    /// The student's code cannot be built.
    Code {
        /// What the compiler or the linker said.
        output: String,
        /// What we know of the cause besides.
        cause: Option<Message>,
    },
    /// Not the student's fault.
    Setup(Message),
    Interrupted,
    Io(io::Error),
}

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    NotBuilt,
    DoesNotCompile { first: String },
    OwnError { cause: &'a Message },
    Interrupted,
}

impl Error {
    pub(crate) fn no_code(cause: impl Serialize) -> Self {
        Self::NoCode(Message::of(cause))
    }

    pub(crate) fn setup(cause: impl Serialize) -> Self {
        Self::Setup(Message::of(cause))
    }

    /// Whether the submission is at fault, so that 0 points are a fair mark.
    pub fn is_the_students(&self) -> bool {
        matches!(self, Self::NoCode(_) | Self::Code { .. })
    }

    pub fn message(&self) -> Message {
        match self {
            Self::NoCode(cause) | Self::Setup(cause) => cause.clone(),
            Self::Code { .. } => Message::of(Words::NotBuilt),
            Self::Interrupted => Message::of(Words::Interrupted),
            Self::Io(error) => Message::of(error.to_string()),
        }
    }

    /// The compiler's lines and our own about code that cannot be built.
    pub fn build_log(&self, language: Language) -> Option<String> {
        let Self::Code { output, cause } = self else { return None };
        let own = cause.iter().map(|cause| language.say(Words::OwnError { cause }) + "\n");
        Some(own.fold(output.clone(), |log, line| log + &line))
    }

    /// The cause in one line.
    pub(crate) fn summary(&self, language: Language) -> String {
        let Self::Code { output, cause } = self else {
            return one_line(&language.say(self.message()));
        };
        let located = diagnostic::all(output).find(|one| one.is_error).map(|one| one.text);
        // The linker's line that ends in a colon only says in which function it is.
        let linkers = || output.lines().find(|line| !line.ends_with(':')).unwrap_or_default();
        let first = match (located, cause) {
            (None, Some(cause)) => language.say(cause),
            (line, _) => format!("{:.200}", line.unwrap_or_else(linkers)),
        };
        one_line(&language.say(Words::DoesNotCompile { first }))
    }

    /// All that is known of the cause.
    pub(crate) fn details(&self, language: Language) -> String {
        format!(
            "{}{}\n",
            self.build_log(language).unwrap_or_default(),
            language.say(self.message())
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(self.message()))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

//! Why there is no report.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The submission holds nothing that could be compiled. The text is one line.
    #[error("{0}")]
    NoCode(String),
    /// With what the compiler or the linker says about the student's code.
    #[error("the code could not be built, so nothing was checked")]
    Code(String),
    /// Not the student's fault.
    #[error("{0}")]
    Setup(String),
    /// With the cause.
    #[error("the code cannot be confined ({0}); install bubblewrap")]
    NoSandbox(String),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// The cause in one line.
    pub(crate) fn summary(&self) -> String {
        let Self::Code(text) = self else { return one_line(&self.to_string()) };
        let first = text.lines().find(|line| {
            ["error", "multiple definition", "undefined"].iter().any(|word| line.contains(word))
        });
        one_line(&format!("does not compile: {:.200}", first.unwrap_or(text)))
    }

    /// All that is known of the cause.
    pub(crate) fn details(&self) -> String {
        let said = if let Self::Code(text) = self { text } else { "" };
        format!("{said}{self}\n")
    }
}

/// The same as [`printable`], for a name or a cell of a table.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// A student's text without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || matches!(c, '\n' | '\t');
    text.chars()
        .filter(|&c| c != '\r')
        .map(|c| if is_harmless(c) { c } else { '\u{fffd}' })
        .collect()
}

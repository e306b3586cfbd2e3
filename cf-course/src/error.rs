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
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A student's text without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || matches!(c, '\n' | '\t');
    text.chars()
        .filter(|&c| c != '\r')
        .map(|c| if is_harmless(c) { c } else { '\u{fffd}' })
        .collect()
}

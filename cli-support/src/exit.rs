//! How a program ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a program ends without success.
#[derive(Debug)]
pub enum Failure {
    /// Exit status 1, with this message.
    Message(String),
    /// Exit status 1. The reasons have been printed.
    Reported,
    /// Ctrl-C, after the program has cleaned up. Exit status 130, as shells give it.
    Interrupted,
    /// The reader of the output has left, which is no fault.
    PipeClosed,
}

impl Failure {
    /// A failure with a message.
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// Turns an error into a failure that names the file.
    pub fn about<E: Display>(path: &std::path::Path) -> impl Fn(E) -> Self {
        move |error| Self::new(format_args!("{}: {error}", path.display()))
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        match (&error as &dyn std::error::Error).downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::new(error),
        }
    }
}

/// Prints a line on standard error. Unlike `eprintln`, it survives a closed pipe.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// The exit status for a result, whose message is printed.
pub fn finish(program: &str, result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Interrupted) => ExitCode::from(130),
        Err(Failure::Message(message)) => {
            note(format_args!("{program}: {message}"));
            ExitCode::FAILURE
        }
    }
}

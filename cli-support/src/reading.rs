//! The flags and messages of every command that reads files of positions.

use std::io::{self, Write};

use cf_formats::{Error, Event, Fault, Options, Pace, Remedy};

use crate::{Failure, Source, note};

/// How files are read.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Files")]
pub struct Files {
    /// The columns of a table, or the keys of a JSON object, that hold the position
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    columns: Vec<String>,
    /// Give a bad line a line of output too, so that answers stay beside their questions
    #[arg(long)]
    mark_errors: bool,
}

impl Files {
    /// With `keep_cells`, each row of a table comes whole, to be written back.
    pub fn options(&self, source: &Source, keep_cells: bool) -> Options {
        let pace = if source.is_file() {
            Pace::File
        } else if self.mark_errors || source.is_terminal() {
            Pace::Conversation
        } else {
            Pace::Pipe
        };
        Options { columns: self.columns.clone(), keep_cells, pace }
    }

    /// The line of output for a bad line, or without a number for a bad file, if one is wanted.
    pub fn mark(&self, line: Option<u64>, cause: &str, json: bool) -> Option<String> {
        let mark = || {
            if json {
                serde_json::json!({"line": line, "error": cause}).to_string()
            } else {
                "error".to_owned()
            }
        };
        self.mark_errors.then(mark)
    }

    /// For a command that answers each position before it reads the next.
    pub fn messages(&self, json: bool) -> Messages<'_> {
        Messages { files: self, json, all_good: true }
    }
}

/// Prints notes and errors as they come.
pub struct Messages<'a> {
    files: &'a Files,
    json: bool,
    all_good: bool,
}

#[allow(clippy::missing_errors_doc, reason = "they are those of standard output")]
impl Messages<'_> {
    fn bad(&mut self, line: Option<u64>, cause: &str) -> io::Result<()> {
        self.all_good = false;
        self.files
            .mark(line, cause, self.json)
            .map_or(Ok(()), |mark| writeln!(io::stdout(), "{mark}"))
    }

    /// Says why a line has no answer.
    pub fn bad_line(&mut self, source: &Source, line: u64, cause: &str) -> io::Result<()> {
        note(format_args!("{source}, line {line}: {cause}"));
        self.bad(Some(line), cause)
    }

    /// Says what there is to say about anything but a position.
    pub fn tell<T>(&mut self, source: &Source, line: u64, event: &Event<T>) -> io::Result<()> {
        match event {
            Event::Bad(fault) => return self.bad_line(source, line, &with_flags(fault)),
            Event::Note(text) => note(format_args!("{source}, line {line}: {text}")),
            Event::Position(_) | Event::Header(_) => {}
        }
        Ok(())
    }

    /// Says why a file was not read to its end, if it was not.
    pub fn end(&mut self, source: &Source, read: Result<(), Error>) -> io::Result<()> {
        match read {
            Ok(()) => Ok(()),
            Err(Error::Output(error)) => Err(error),
            Err(error) => {
                note(format_args!("{source}: {}", refusal(&error)));
                self.bad(None, &refusal(&error))
            }
        }
    }

    /// Success, unless anything was bad.
    pub fn result(&self) -> Result<(), Failure> {
        if self.all_good { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// A flag with its value, as it must be typed into a shell.
fn flag(name: &str, value: &str) -> String {
    match value {
        "-" | "-1" => format!("{name}={value}"),
        _ if !value.is_empty() && value.chars().all(|c| c.is_alphanumeric() || !c.is_ascii()) => {
            format!("{name} {value}")
        }
        _ => format!("{name} '{value}'"),
    }
}

/// The cause, and the flag for each possible reading.
pub fn with_flags(fault: &Fault) -> String {
    fault.advised(|remedy| {
        Some(match remedy {
            Remedy::ZeroBased => "--zero-based".to_owned(),
            Remedy::OneBased => "--one-based".to_owned(),
            Remedy::Layout(name) => format!("--layout {name}"),
            Remedy::Empty(symbol) => flag("--empty", &symbol),
            Remedy::First(symbol) => flag("--first", &symbol),
            Remedy::Size => "--size WxH for another board".to_owned(),
            Remedy::Columns => {
                "--columns NAME,... to say which columns hold the position".to_owned()
            }
        })
    })
}

/// The same, for what ended a whole file.
pub fn refusal(error: &Error) -> String {
    let Error::Refused { line, fault, is_late } = error else { return error.to_string() };
    let doubt = if *is_late { ". The earlier answers are in doubt" } else { "" };
    format!("line {line}: {}{doubt}", with_flags(fault))
}

//! The flags and messages of every command that reads files of positions.

use std::io::{self, Write};

use cf_formats::{Advice, Error, Event, Options, Problem};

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
    pub fn options(&self, keep_cells: bool) -> Options {
        Options { columns: self.columns.clone(), keep_cells }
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

    /// Says what there is to say about anything but a position.
    pub fn tell<T>(&mut self, source: &Source, line: u64, event: &Event<T>) -> io::Result<()> {
        let (Event::Bad(problem) | Event::Note(problem)) = event else { return Ok(()) };
        note(format_args!("{source}, line {line}: {}", with_advice(problem)));
        if let Event::Bad(_) = event { self.bad(Some(line), &with_advice(problem)) } else { Ok(()) }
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

/// The cause, and the flag that may mend it.
pub fn with_advice(problem: &Problem) -> String {
    let advice = problem.advice.map_or("", |advice| match advice {
        Advice::ZeroBased => "; if yours start at 0, use --zero-based",
        Advice::First => "; --first SYMBOL says who did",
        Advice::Columns => "; --columns NAME,... says which",
        Advice::WholeGames => "; write all moves of a game in one line or cell",
        Advice::Size => "; --size WxH is for other boards",
    });
    format!("{problem}{advice}")
}

/// The same, for what ended a whole file.
pub fn refusal(error: &Error) -> String {
    if let Error::Refused(problem) = error { with_advice(problem) } else { error.to_string() }
}

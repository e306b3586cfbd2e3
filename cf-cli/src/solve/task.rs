//! What the reader asks for, and how the results are printed.

use std::io::{self, Write};

use cf_core::notation::Setup;
use cf_core::{Batch, SolveError};
use cf_formats::TableWriter;
use cli_support::note;

use crate::progress::{Progress, SearchStatus};

/// Only [`Task::Solve`] has an answer, which is a line of output.
pub type Tasks = Batch<Task, Answer>;
pub type Answer = Option<Result<String, SolveError>>;

pub enum Task {
    Solve(Setup, Option<Row>, SearchStatus),
    Print(String),
    Note(String),
    Error {
        message: String,
        /// What stands in the output in place of an answer, if anything.
        output: Option<String>,
    },
}

/// A row of a table that is written back.
pub struct Row {
    pub writer: TableWriter,
    pub cells: Vec<String>,
}

impl Row {
    pub fn with(&self, answers: &[String]) -> String {
        self.writer.line(&self.cells, answers)
    }
}

pub struct Printer<'a> {
    progress: &'a Progress,
    /// Writing one line takes longer than solving an easy position, so lines are written together.
    unwritten: String,
    pub had_error: bool,
}

impl<'a> Printer<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { progress, unwritten: String::new(), had_error: false }
    }

    pub fn print<'b>(
        &mut self,
        results: impl Iterator<Item = (&'b Task, &'b Answer)>,
    ) -> io::Result<()> {
        for result in results {
            match result {
                (Task::Print(line), _) | (_, Some(Ok(line))) => self.unwritten.extend([line, "\n"]),
                (Task::Note(text), _) => self.note(text)?,
                (Task::Error { message, output }, _) => {
                    self.unwritten.extend(output.iter().flat_map(|line| [line, "\n"]));
                    self.error(message)?;
                }
                (Task::Solve(setup, ..), Some(Err(error))) => {
                    self.error(&format!("{setup}: {error}"))?;
                }
                (Task::Solve(..), None) => unreachable!("every position gets an answer"),
            }
        }
        self.flush()
    }

    fn error(&mut self, message: &str) -> io::Result<()> {
        self.had_error = true;
        self.note(message)
    }

    fn note(&mut self, text: &str) -> io::Result<()> {
        self.flush()?;
        self.progress.suspend(|| note(text));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.progress.suspend(|| io::stdout().write_all(self.unwritten.as_bytes()));
        self.unwritten.clear();
        written
    }
}

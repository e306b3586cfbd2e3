//! What the reader asks for, and how the results are printed.

use std::io::{self, Write};

use cf_core::notation::Setup;
use cf_core::{Batch, SolveError};
use cf_formats::TableWriter;
use cli_support::note;

use crate::progress::{Progress, SearchStatus};

/// Only [`Task::Solve`] has an answer, which is a line of output.
pub type Tasks = Batch<Task, Answer>;
pub type Answer = Option<Result<Vec<u8>, SolveError>>;

pub enum Task {
    Solve(Setup, Option<Row>, SearchStatus),
    Tell {
        message: Option<String>,
        /// What stands in the output in place of an answer.
        output: Vec<u8>,
        is_error: bool,
    },
}

/// A row of a table that is written back.
pub struct Row {
    pub writer: TableWriter,
    pub cells: Box<cf_formats::Row>,
}

impl Row {
    pub fn with(&self, answers: &[String]) -> Vec<u8> {
        self.writer.line(&self.cells, answers)
    }
}

pub struct Printer<'a> {
    progress: &'a Progress,
    /// Writing one line takes longer than solving an easy position, so lines are written together.
    unwritten: Vec<u8>,
    pub had_error: bool,
}

impl<'a> Printer<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { progress, unwritten: Vec::new(), had_error: false }
    }

    pub fn print<'b>(
        &mut self,
        results: impl Iterator<Item = (&'b Task, &'b Answer)>,
    ) -> io::Result<()> {
        for result in results {
            match result {
                (_, Some(Ok(line))) => self.unwritten.extend_from_slice(line),
                (Task::Tell { message, output, is_error }, _) => {
                    self.unwritten.extend_from_slice(output);
                    self.had_error |= is_error;
                    message.iter().try_for_each(|message| self.note(message))?;
                }
                (Task::Solve(setup, ..), Some(Err(error))) => {
                    self.had_error = true;
                    self.note(&format!("{setup}: {error}"))?;
                }
                (Task::Solve(..), None) => unreachable!("every position gets an answer"),
            }
        }
        self.flush()
    }

    fn note(&mut self, text: &str) -> io::Result<()> {
        self.flush()?;
        self.progress.suspend(|| note(text));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.progress.suspend(|| io::stdout().write_all(&self.unwritten));
        self.unwritten.clear();
        written
    }
}

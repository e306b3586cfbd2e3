//! From files to tasks.

use std::cell::RefCell;
use std::io::{self, Read};

use cf_core::notation::Setup;
use cf_formats::{Event, Record, TableWriter};
use cli_support::{Source, note, refusal, with_advice};

use super::Options;
use super::task::{Row, Task, Tasks};
use crate::progress::SearchStatus;

pub fn feed(tasks: &Tasks, options: &Options) {
    let _closer = Closer(tasks);
    // Handing over one easy position costs more than solving it. So tasks are handed over together,
    // but always before the next read, which may wait for a program that wants its answers first.
    let pending = RefCell::new(Vec::new());
    let hand_over = || _ = tasks.push(pending.borrow_mut().drain(..));
    for source in Source::all(&options.paths) {
        if source.is_terminal() {
            note("Type a position on each line, such as 4453. Ctrl-D ends.");
        }
        let mut table = None;
        let read = source.open().map_err(Into::into).and_then(|input| {
            let input = BeforeRead { input, action: hand_over };
            options.notation.read(input, &options.files.options(options.add_column), |record| {
                pending.borrow_mut().extend(task(record, &source, &mut table, options));
                Ok(())
            })
        });
        hand_over();
        if let Err(error) = read {
            let (name, cause) = (source.to_string(), refusal(&error));
            let meant_position =
                !std::path::Path::new(&name).exists() && options.notation.position(&name).is_ok();
            let hint = if meant_position {
                format!("; for a position, use `connect4 analyze {name}`")
            } else {
                String::new()
            };
            let output =
                options.files.mark(None, &cause, options.json).filter(|_| !options.add_column);
            tasks.push([Task::Error { message: format!("{source}: {cause}{hint}"), output }]);
        }
    }
}

struct BeforeRead<R, F> {
    input: R,
    action: F,
}

impl<R: Read, F: Fn()> Read for BeforeRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.action)();
        self.input.read(buffer)
    }
}

/// Closes the batch even after a panic, since the solving threads would otherwise wait for ever.
struct Closer<'a>(&'a Tasks);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// `table` writes the rows back, once their header has come.
fn task(
    record: Record<Setup>,
    source: &Source,
    table: &mut Option<TableWriter>,
    options: &Options,
) -> Option<Task> {
    let Record { line, event, cells } = record;
    let row = table.map(|writer| Row { writer, cells });
    Some(match event {
        Event::Position(setup)
            if options.all_columns
                && row.is_some()
                && setup.position().size().width() != options.added_names().len() =>
        {
            let output =
                row.map(|row| row.with(&vec!["error".to_owned(); options.added_names().len()]));
            Task::Error {
                message: format!(
                    "{source}, line {line}: a table has room for one width of board, which --size gives"
                ),
                output,
            }
        }
        Event::Position(setup) => Task::Solve(setup, row, SearchStatus::default()),
        Event::Note(text) => Task::Note(format!("{source}, line {line}: {}", with_advice(&text))),
        Event::Bad(problem) => {
            let cause = with_advice(&problem);
            let in_table =
                row.map(|row| row.with(&vec!["error".to_owned(); options.added_names().len()]));
            let output = in_table.or_else(|| options.files.mark(Some(line), &cause, options.json));
            Task::Error { message: format!("{source}, line {line}: {cause}"), output }
        }
        Event::Header(header) if options.add_column => {
            let (writer, names) = TableWriter::new(&header, &options.added_names());
            *table = Some(writer);
            Task::Print(names)
        }
        Event::Header(_) => return None,
    })
}

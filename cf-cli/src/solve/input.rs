//! From files to tasks.

use std::cell::RefCell;
use std::io::{self, Read};

use cf_core::notation::Setup;
use cf_formats::{Event, Record, TableWriter};
use cli_support::{Source, note, refusal, with_flags};

use super::Options;
use super::task::{Row, Task, Tasks};
use crate::progress::SearchStatus;

/// With more, the solving threads would wait for the reader at the start.
const MOST_PENDING: usize = 64;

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
            let settings = options.files.options(&source, options.add_column);
            cf_formats::read(input, &options.notation.dialect(), &settings, |record| {
                pending.borrow_mut().push(task(record, &source, &mut table, options));
                if pending.borrow().len() == MOST_PENDING {
                    hand_over();
                }
                Ok(())
            })
        });
        hand_over();
        if let Err(error) = read {
            let (name, cause) = (source.to_string(), refusal(&error));
            let meant_position = !std::path::Path::new(&name).exists()
                && options.notation.dialect().one(&name).is_ok();
            let hint = if meant_position {
                format!("; for a position, use `connect4 analyze {name}`")
            } else {
                String::new()
            };
            let output = mark(options, None, &cause);
            tasks.push([Task::Tell {
                message: Some(format!("{source}: {cause}{hint}")),
                output,
                is_error: true,
            }]);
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

fn mark(options: &Options, line: Option<u64>, cause: &str) -> Vec<u8> {
    options.files.mark(line, cause, options.json).map_or_else(Vec::new, |mark| (mark + "\n").into())
}

/// `table` writes the rows back, once their header has come.
fn task(
    record: Record<Setup>,
    source: &Source,
    table: &mut Option<TableWriter>,
    options: &Options,
) -> Task {
    let Record { line, event, row } = record;
    if let (Event::Header(writer), Some(header)) = (&event, &row) {
        *table = Some(*writer);
        let output = writer.header(header, &options.added_names());
        return Task::Tell { message: None, output, is_error: false };
    }
    let row = table.zip(row).map(|(writer, cells)| Row { writer, cells });
    let filled =
        |row: &Row, cell: &str| row.with(&vec![cell.to_owned(); options.added_names().len()]);
    let has_room = |setup: &Setup| {
        row.is_none()
            || !options.all_columns
            || setup.position().size().width() == options.added_names().len()
    };
    let (cause, is_error) = match event {
        Event::Position(setup) if has_room(&setup) => {
            return Task::Solve(setup, row, SearchStatus::default());
        }
        Event::Position(_) => {
            ("a table has room for one width of board, which --size gives".to_owned(), true)
        }
        Event::Bad(fault) => (with_flags(&fault), true),
        Event::Note(note) => (note.to_string(), false),
        Event::Header(_) => unreachable!("a header comes with its row"),
    };
    let output = match &row {
        Some(row) => filled(row, if is_error { "error" } else { "" }),
        None if is_error => mark(options, Some(line), &cause),
        None => Vec::new(),
    };
    Task::Tell { message: Some(format!("{source}, line {line}: {cause}")), output, is_error }
}

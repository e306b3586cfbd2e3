//! From files to the queue.

use std::io;

use cf_core::notation::{self, Item, Numbering, Reader};
use cli_support::{Source, note};

use super::queue::{Queue, Task};
use crate::engine::with_advice;

pub fn feed(queue: &Queue, sources: &[Source], numbering: Numbering) {
    for source in sources {
        if source.is_terminal() {
            note("Type a position on each line, such as 4453. Ctrl-D ends.");
        }
        if let Err(error) = feed_one(queue, source, numbering) {
            let name = source.to_string();
            let meant_position = error.kind() == io::ErrorKind::NotFound
                && notation::parse(&name, numbering).is_ok();
            let hint = if meant_position {
                format!("; for a position, use `connect4 analyze {name}`")
            } else {
                String::new()
            };
            queue.push(Task::Error(format!("{source}: {error}{hint}")));
        }
    }
    queue.close();
}

fn feed_one(queue: &Queue, source: &Source, numbering: Numbering) -> io::Result<()> {
    let mut reader = Reader::new(numbering);
    let mut only_titles = None;
    let mut push = |(number, item)| {
        only_titles = Some(item == Item::Title && only_titles != Some(false));
        queue.push(match item {
            Item::Position(setup) => Task::Solve(setup),
            Item::Title => Task::Note(format!("{source}, line {number}: skipped as a title")),
            Item::Bad(error) => {
                Task::Error(format!("{source}, line {number}: {}", with_advice(&error)))
            }
        });
    };
    for line in source.open()? {
        let line = line?;
        match line.text {
            Ok(text) => reader.read(line.number, &text).for_each(&mut push),
            Err(error) => {
                queue.push(Task::Error(format!("{source}, line {}: {error}", line.number)))
            }
        }
    }
    reader.finish().into_iter().for_each(push);
    if only_titles == Some(true) { Err(io::Error::other("no position was found")) } else { Ok(()) }
}

//! Reading a file into lines that are easy to compare.
#![allow(dead_code, reason = "each test file uses a part")]

use cf_formats::{Error, Event, Problem, Record};

fn with_advice(problem: &Problem) -> String {
    problem.advice.map_or(problem.cause.clone(), |advice| format!("{problem} [{advice:?}]"))
}

/// Each position as `show` has it, `bad LINE: cause`, `note LINE: text`, or at last `refused: cause`.
pub fn told<T>(
    show: impl Fn(&T) -> String,
    read: impl FnOnce(&mut dyn FnMut(Record<T>) -> std::io::Result<()>) -> Result<(), Error>,
) -> Vec<String> {
    let mut lines = Vec::new();
    let result = read(&mut |Record { line, event, .. }| {
        lines.extend(match event {
            Event::Position(position) => Some(show(&position)),
            Event::Bad(problem) => Some(format!("bad {line}: {}", with_advice(&problem))),
            Event::Note(problem) => Some(format!("note {line}: {}", with_advice(&problem))),
            Event::Header(_) => None,
        });
        Ok(())
    });
    lines.extend(result.err().map(|error| match error {
        Error::Refused(problem) => format!("refused: {}", with_advice(&problem)),
        error => format!("refused: {error}"),
    }));
    lines
}

/// Each expected line is the whole of a position's, or has `..` for what does not matter.
#[track_caller]
pub fn expect(file: &str, found: &[String], expected: &[&str]) {
    let fits = |(found, expected): (&String, &&str)| match expected.split_once("..") {
        Some((start, part)) => found.starts_with(start) && found.contains(part),
        None => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(fits),
        "{file:.600}\ngives {found:#?}\nand not {expected:#?}"
    );
}

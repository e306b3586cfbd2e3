//! Reading a file into lines that are easy to compare.

use std::io::{self, Read};

use cf_core::Size;
use cf_core::notation::{Layout, Numbering, Setup, parse};
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use cf_formats::{Error, Event, Fault, Options, Record, read};

/// The board after 4453, with equal counts, and `#` where the first player's discs are.
const BOARD: [&str; 6] = [".......", ".......", ".......", ".......", "...%...", "..%##.."];

/// Its rows, with these symbols for empty, first and second.
pub fn rows([empty, first, second]: [&str; 3], between: &str) -> Vec<String> {
    let symbol = |cell| match cell {
        '#' => first,
        '%' => second,
        _ => empty,
    };
    BOARD.iter().map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(between)).collect()
}

pub fn drawn(symbols: [&str; 3], between: &str) -> String {
    rows(symbols, between).join("\n")
}

pub fn flat(between: &str) -> String {
    rows(["0", "1", "2"], between).join(between)
}

fn advised(fault: &Fault) -> String {
    fault.advised(|remedy| Some(format!("{remedy:?}").replace('"', "")))
}

/// Each position as `show` has it, `bad LINE: cause`, `note LINE: text`, or at last `refused LINE: cause`.
pub fn told<T>(
    show: impl Fn(&T) -> String,
    read: impl FnOnce(&mut dyn FnMut(Record<T>) -> io::Result<()>) -> Result<(), Error>,
) -> Vec<String> {
    let mut lines = Vec::new();
    let result = read(&mut |Record { line, event, .. }| {
        lines.extend(match event {
            Event::Position(position) => Some(show(&position)),
            Event::Bad(fault) => Some(format!("bad {line}: {}", advised(&fault))),
            Event::Note(note) => Some(format!("note {line}: {note}")),
            Event::Header(_) => None,
        });
        Ok(())
    });
    lines.extend(result.err().map(|error| match error {
        Error::Refused { line, fault, is_late } => {
            format!("refused {line}: {}{}", advised(&fault), if is_late { " (late)" } else { "" })
        }
        error => format!("failed: {error}"),
    }));
    lines
}

/// The reader for flags such as `--size 5x4 --zero-based`.
pub fn with_flags(flags: &str) -> (ConnectFour, Options) {
    let (mut settings, mut options) = (Settings::default(), Options::default());
    for flag in flags.split("--").skip(1).map(str::trim) {
        match flag.split_once(' ').unwrap_or((flag, "")) {
            ("zero-based", _) => settings.numbering = Some(Numbering::FromZero),
            ("one-based", _) => settings.numbering = Some(Numbering::FromOne),
            ("size", size) => {
                (settings.size, settings.is_size_stated) = (size.parse().unwrap(), true)
            }
            ("connect", length) => {
                settings.size = settings.size.with_connect(length.parse().unwrap()).unwrap()
            }
            ("layout", name) => settings.layout = Layout::named(name),
            ("empty", symbol) => settings.empty = Some(Symbol::of(symbol)),
            ("first", symbol) => settings.first = Some(Symbol::of(symbol)),
            ("columns", names) => options.columns = names.split(',').map(String::from).collect(),
            other => panic!("{other:?}"),
        }
    }
    (ConnectFour { settings, lists: None }, options)
}

/// A game as its moves. The board after 4453 is `board`.
pub fn show(setup: &Setup) -> String {
    match setup {
        Setup::Board(position)
            if position == parse("4453", Numbering::FromOne).unwrap().position() =>
        {
            "board".to_owned()
        }
        Setup::Board(position) if position.size() != Size::STANDARD => position.size().to_string(),
        Setup::Board(_) => "another board".to_owned(),
        Setup::Moves(game) => game.to_string(),
    }
}

pub fn connect4(input: impl Read, (dialect, options): &(ConnectFour, Options)) -> Vec<String> {
    told(show, |sink| read(input, dialect, options, sink))
}

#[track_caller]
pub fn reads_with(flags: &str, file: &str, expected: &[&str]) {
    expect(file, &connect4(file.as_bytes(), &with_flags(flags)), expected);
}

#[track_caller]
pub fn reads(file: &str, expected: &[&str]) {
    reads_with("", file, expected);
}

/// As an argument, or a string from Python or the page.
#[track_caller]
pub fn alone(text: &str, expected: &str) {
    let read = ConnectFour::default().one(text);
    expect(
        text,
        &[read.map_or_else(|fault| format!("bad: {}", advised(&fault)), |setup| show(&setup))],
        &[expected],
    );
}

/// Each expected line is the whole of a position's, or has `..` for what does not matter.
#[track_caller]
pub fn expect(file: &str, found: &[String], expected: &[&str]) {
    let fits = |(found, expected): (&String, &&str)| match expected.split_once("..") {
        Some((start, part)) => found.starts_with(start) && found.contains(part),
        None => found == expected,
    };
    let is_right = found.len() == expected.len() && found.iter().zip(expected).all(fits);
    assert!(is_right, "{file:.600}\ngives {found:#?}\nand not {expected:#?}");
}

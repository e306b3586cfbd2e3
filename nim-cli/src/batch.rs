//! `nim-game batch`.

use std::io::{self, Write};
use std::path::PathBuf;

use cli_support::{Failure, Source, note};
use nim_core::Game;

use crate::heaps;

pub fn run(game: &mut Game, files: &[PathBuf]) -> Result<(), Failure> {
    let mut all_good = true;
    for source in Source::all(files) {
        all_good &= answer(game, &source)?;
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

/// A title has words. `1 x 3` and `l3` are slips of the finger, and have none.
fn is_title(line: &str) -> bool {
    let first = line.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    // `NaN,2,3` is a row with a bad cell, while `Week 3` is a title.
    let mut fields = line.split([',', ';', '\t']).skip(1);
    if fields.any(|field| heaps::parse(field).is_ok_and(|heaps| !heaps.is_empty())) {
        return false;
    }
    first.is_some_and(|word| word.chars().take_while(|c| c.is_alphabetic()).count() >= 2)
        || line.chars().any(char::is_alphabetic)
            && !line.chars().any(char::is_numeric)
            && line.len() > 1
}

/// Answers every line, and says whether all were good.
fn answer(game: &mut Game, source: &Source) -> io::Result<bool> {
    if source.is_terminal() {
        note("Type the heaps of one position on each line, such as 3 5 7. Ctrl-D ends.");
    }
    let unreadable = |error: io::Error| {
        note(format_args!("{source}: {error}"));
        Ok(false)
    };
    let lines = match source.open() {
        Ok(lines) => lines,
        Err(error) => return unreadable(error),
    };
    let (mut started, mut skipped, mut all_good) = (false, false, true);
    for line in lines {
        let line = match line {
            Ok(line) => line,
            Err(error) => return unreadable(error),
        };
        let place = format_args!("{source}, line {}", line.number);
        let text = line.text.as_deref().map_err(ToString::to_string);
        let outcome = match text.clone().and_then(heaps::parse) {
            Ok(heaps) if heaps.is_empty() => continue,
            Err(_) if !started && text.is_ok_and(is_title) => {
                note(format_args!(
                    "{place}: skipped as a title; every number below it is read as a heap"
                ));
                skipped = true;
                continue;
            }
            heaps => {
                heaps.and_then(|heaps| game.outcome(&heaps).map_err(|error| error.to_string()))
            }
        };
        started = true;
        match outcome {
            Ok(outcome) => writeln!(io::stdout(), "{outcome}")?,
            Err(cause) => {
                note(format_args!("{place}: {cause}"));
                all_good = false;
            }
        }
    }
    if skipped && !started {
        note(format_args!("{source}: no line holds only heap sizes"));
        return Ok(false);
    }
    Ok(all_good)
}

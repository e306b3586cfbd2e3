//! The game line by line, without escape codes.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cf_core::play::{Advice, Match};
use cf_core::{Column, Query, Size};
use cli_support::Failure;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::text;
use crate::words;

fn help(size: Size) -> String {
    let commands = if size.has_letters() {
        "its number, or undo, hint, exact (results), new (game), quit"
    } else {
        "u (undo), h (hint), e (evaluation), n (new game), q (quit)"
    };
    format!("Type a column from {}, or {commands}.", words::range(size, " to "))
}

fn column(text: &str, size: Size) -> Option<Column> {
    size.columns()
        .find(|&column| text.chars().eq([size.label(column)]))
        .or_else(|| size.column(text.parse().ok()?))
}

/// Ctrl-C cannot wake a thread that waits for a line, so another one prints the last words.
fn last_words_on_signal() -> io::Result<Arc<Mutex<String>>> {
    let words = Arc::new(Mutex::new(String::new()));
    let (received, shared) = (Arc::new(AtomicUsize::new(0)), Arc::clone(&words));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    thread::Builder::new().spawn(move || {
        // Windows has no way to wait for a signal.
        while received.load(Relaxed) == 0 {
            thread::sleep(Duration::from_millis(50));
        }
        let _ =
            writeln!(io::stdout(), "\n{}", shared.lock().unwrap_or_else(PoisonError::into_inner));
        std::process::exit(128 + received.load(Relaxed) as i32);
    })?;
    Ok(words)
}

pub fn play(game: &mut Match, query: Query) -> Result<(), Failure> {
    let (out, mut input, mut shown) = (&mut io::stdout(), cf_formats::lines(io::stdin()), None);
    let last_words = last_words_on_signal()?;
    let help = help(game.position().size());
    writeln!(out, "{help}")?;
    loop {
        let position = *game.position();
        *last_words.lock().unwrap_or_else(PoisonError::into_inner) = text::farewell(game);
        if shown.replace(position) != Some(position) {
            writeln!(out, "\n{}", words::board(&position))?;
        }
        if position.is_over() {
            return Ok(());
        }
        if game.is_computers_turn()
            && let Some(chosen) = game.computers_move(query)?
        {
            writeln!(out, "Computer plays {}", words::chosen(chosen, position.size()))?;
            game.play(chosen.column)?;
            continue;
        }
        write!(out, "{}, your column: ", text::name(game, position.mover()))?;
        out.flush()?;
        let Some(line) = input.next() else { return Ok(writeln!(out)?) };
        let line = line?.text.unwrap_or_default().trim().to_lowercase();
        if let Some(column) = column(&line, position.size()) {
            game.play(column).or_else(|error| writeln!(out, "Try another: {error}."))?;
            continue;
        }
        match line.as_str() {
            "q" | "quit" => return Ok(()),
            "n" | "new" => game.restart(),
            "u" | "undo" => {
                if !game.undo() {
                    writeln!(out, "There is no move to take back.")?;
                }
            }
            "h" | "hint" => Advice::hint(&position, query)?.map_or(Ok(()), |hint| {
                writeln!(out, "Hint: column {}", words::chosen(hint, position.size()))
            })?,
            "e" | "exact" => {
                writeln!(out, "{}", words::columns(&Advice::on(&position, query)?, &position))?
            }
            _ => writeln!(out, "{help}")?,
        }
    }
}

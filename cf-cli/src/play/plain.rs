//! The game line by line, without escape codes.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use cf_core::play::Match;
use cf_core::{Column, Query};
use cf_formats::Lines;
use cli_support::Failure;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::text;
use crate::words;

const HELP: &str =
    "Type a column from 1 to 7, or u (undo), h (hint), e (exact results), n (new game), q (quit).";

/// Ctrl-C cannot wake a thread that waits for a line, so another one prints the last words.
fn last_words_on_signal() -> io::Result<Arc<Mutex<String>>> {
    let words = Arc::new(Mutex::new(String::new()));
    let (mut signals, shared) = (Signals::new([SIGINT, SIGTERM])?, Arc::clone(&words));
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _ = writeln!(
                io::stdout(),
                "\n{}",
                shared.lock().unwrap_or_else(PoisonError::into_inner)
            );
            std::process::exit(128 + signal);
        }
    })?;
    Ok(words)
}

pub fn play(game: &mut Match, query: Query) -> Result<(), Failure> {
    let (out, mut input, mut shown) = (&mut io::stdout(), Lines::new(io::stdin()), None);
    let last_words = last_words_on_signal()?;
    writeln!(out, "{HELP}")?;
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
            && let Some(column) = game.computers_move(query)?
        {
            writeln!(out, "Computer plays {column}")?;
            game.play(column)?;
            continue;
        }
        write!(out, "{}, your column: ", text::name(game, position.mover()))?;
        out.flush()?;
        let Some(line) = input.next() else { return Ok(writeln!(out)?) };
        match line?.text.unwrap_or_default().trim().to_lowercase().as_str() {
            "q" | "quit" => return Ok(()),
            "n" | "new" => game.restart(),
            "u" | "undo" => {
                if !game.undo() {
                    writeln!(out, "There is no move to take back.")?;
                }
            }
            "h" | "hint" => query
                .best_move(&position)?
                .map_or(Ok(()), |column| writeln!(out, "Hint: column {column}"))?,
            "e" | "exact" => {
                writeln!(out, "{}", words::columns(&query.column_scores(&position)?, &position))?
            }
            text => match text.parse().ok().and_then(Column::new).map(|column| game.play(column)) {
                Some(Ok(())) => {}
                Some(Err(error)) => writeln!(out, "Try another: {error}.")?,
                None => writeln!(out, "{HELP}")?,
            },
        }
    }
}

//! A counter on standard error, which appears only on a terminal and for long work.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use nim_core::Game;

/// Erases the rest of the terminal's line.
const ERASE: &str = "\x1b[K";

pub fn show_for(game: &mut Game) {
    if io::stderr().is_terminal() {
        game.watch(|heaps| {
            let counter = heaps.map(|heaps| format!("{heaps} heap sizes worked out; Ctrl-C stops"));
            let _ = write!(io::stderr(), "{}{ERASE}\r", counter.unwrap_or_default());
            ControlFlow::Continue(())
        });
    }
}

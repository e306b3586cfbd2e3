//! A state as text.

use std::ffi::c_char;
use std::ptr;

use cf_core::Player;

use super::types::CF;
use crate::blocks::Block;
use crate::failure::{Failure, guard_flawed};
use crate::foreign;
use crate::state::{COLUMNS, ROWS, State};

const LINE: usize = 2 * COLUMNS + 2;
type Text = [u8; ROWS * LINE + 1];

/// Unlike the core's `Display`, this also draws cells that hold no valid value, and then gives
/// the failure beside the text.
fn draw(state: &State) -> (Text, Option<Failure>) {
    let mut text = [0; size_of::<Text>()];
    for (line, row) in text.chunks_exact_mut(LINE).zip((0..ROWS).rev()) {
        line.fill(b'|');
        line[LINE - 1] = b'\n';
        for (column, cells) in state.cells.iter().enumerate() {
            let disc = cells[row].disc();
            line[2 * column + 1] = disc.map_or('?', |disc| disc.map_or(' ', Player::symbol)) as u8;
        }
    }
    (text, state.board().err())
}

/// The board as a new string, which you must free(): six lines such as "|O| |X|X| | | |", the
/// top row first, each ending in a newline. O is One, X is Two, and ? is an invalid cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfShowCF(game: CF) -> *mut c_char {
    guard_flawed(ptr::null_mut(), || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        let (text, flaw) = draw(&state);
        Ok((Block::new(text)?.into_raw().cast(), flaw))
    })
}

/// Writes the text of cfShowCF into a buffer of at least 97 bytes. A NULL board gives "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfShowCFIn(game: CF, result: *mut c_char) {
    guard_flawed((), || {
        if result.is_null() {
            return Err(Failure::Invalid);
        }
        // SAFETY: the crate's rule for pointers, by which `result` has room for a `Text`.
        unsafe {
            foreign::write(result, 0);
            let (text, flaw) = draw(&State::read(game)?);
            foreign::write(result.cast(), text);
            Ok(((), flaw))
        }
    });
}

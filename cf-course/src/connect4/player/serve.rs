//! The inside of a player's process: the library's search on a student's `cfState`, or the
//! student's own search.
//!
//! The student's code can do anything to this process, which is why it has one of its own.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_uint};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use cf_core::notation::parse_moves;
use cf_core::{Board, Column, Lookahead, Player, Size};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};

/// C's `CF`.
#[repr(C)]
struct State {
    board: *mut *mut c_uint,
    mover: c_uint,
    moves_done: c_uint,
    last_row: c_int,
    last_column: c_int,
}

/// Lends a board to C. Its columns lie next to each other in memory, which suits code for any layout.
fn lend<R>(
    board: &Board,
    mover: Player,
    last: Option<Column>,
    borrower: impl FnOnce(State) -> R,
) -> R {
    let code = |player: Option<Player>| player.map_or(0, |player| c_uint::from(player.number()));
    let mut cells = board.map(code);
    let first = cells.as_mut_ptr();
    let mut columns = Board::COLUMNS.map(|column| first.wrapping_add(column.index()).cast());
    borrower(State {
        board: columns.as_mut_ptr(),
        mover: code(Some(mover)),
        moves_done: board.disc_count(),
        last_row: last.and_then(|column| board.top_row(column)).map_or(-1, |row| row as c_int),
        last_column: last.map_or(-1, |column| column.index() as c_int),
    })
}

/// Takes standard input and output for the conversation, out of reach of `printf` and `getchar`.
fn take_streams() -> io::Result<(File, File)> {
    let streams = (rustix::io::dup(io::stdin())?.into(), rustix::io::dup(io::stdout())?.into());
    let nowhere = File::options().read(true).write(true).open("/dev/null")?;
    rustix::stdio::dup2_stdin(&nowhere)?;
    rustix::stdio::dup2_stdout(&nowhere)?;
    Ok(streams)
}

/// The system ends the process once it has used so much more processor time.
fn allow(time: Duration) {
    let seconds = |time: Duration| libc::timeval {
        tv_sec: time.as_secs() as _,
        tv_usec: (time.as_micros() % 1_000_000) as _,
    };
    let timer = libc::itimerval { it_interval: seconds(Duration::ZERO), it_value: seconds(time) };
    // SAFETY: it reads one valid structure, and may be given NULL for the old value.
    unsafe { libc::setitimer(libc::ITIMER_PROF, &raw const timer, std::ptr::null_mut()) };
}

/// Answers each line of moves on standard input with a column.
pub fn serve_moves(library: &Path, depth: u32, time: Duration, own_search: bool) -> io::Result<()> {
    let (questions, mut answers) = take_streams()?;
    allow(time);
    // On macOS the stand-ins see the student's functions only if those are global.
    // SAFETY: nothing can make foreign code safe, but this process holds nothing else of value.
    let library = unsafe { Library::open(Some(library), RTLD_LAZY | RTLD_GLOBAL) }
        .map_err(io::Error::other)?;
    // SAFETY: these are the signatures in the header that the code was compiled with. What the
    // student lacks comes from the stand-ins.
    let (state, best_move) = unsafe {
        let state = library.get::<unsafe extern "C" fn(State, c_uint) -> c_int>("cfState");
        let best_move = library.get::<unsafe extern "C" fn(State, c_int) -> State>("cfBestMove");
        (state.map_err(io::Error::other)?, best_move.map_err(io::Error::other)?)
    };
    let heuristic = |board: &Board, mover: Player, last| {
        // SAFETY: it gets a complete state, which lives until it returns.
        lend(board, mover, last, |game| unsafe { state(game, mover.number().into()) })
    };
    for line in BufReader::new(questions).lines() {
        let game = parse_moves(&line?, Size::STANDARD).ok_or(io::ErrorKind::InvalidData)?;
        allow(time);
        let column = if own_search {
            let board = Board::of(game.position()).ok_or(io::ErrorKind::InvalidData)?;
            // SAFETY: as above. The new board is never freed, so a faulty cfDeleteCF loses no game.
            let next = lend(
                &board,
                game.position().mover(),
                game.moves().last().copied(),
                |game| unsafe { best_move(game, depth as c_int) },
            );
            next.last_column.saturating_add(1)
        } else {
            Lookahead::new(depth)
                .best_move_with(game.position(), &heuristic)
                .map_or(0, Column::number)
                .into()
        };
        answers.write_all(format!("{column}\n").as_bytes())?;
    }
    Ok(())
}

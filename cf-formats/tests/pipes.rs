//! When the reader waits for another line, and when it must not.

use std::cell::RefCell;
use std::io::{self, Read};

use cf_formats::{Pace, read};

use crate::support::{drawn, expect, show, told, with_flags};

/// Gives one line for each read, as a terminal or a conversing program does, and notes it down.
struct Slow<'a>(std::str::SplitInclusive<'a, char>, &'a RefCell<usize>);

impl Read for Slow<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        *self.1.borrow_mut() += 1;
        self.0.next().unwrap_or_default().as_bytes().read(buffer)
    }
}

/// Each position is followed by how many lines had been asked for by then.
#[track_caller]
fn piped(pace: Pace, text: &str, expected: &[&str]) {
    let ((dialect, mut options), asked) = (with_flags(""), RefCell::new(0));
    options.pace = pace;
    let input = Slow(text.split_inclusive('\n'), &asked);
    let found = told(
        |setup| format!("{} at {}", show(setup), asked.borrow()),
        |sink| read(input, &dialect, &options, sink),
    );
    expect(text, &found, expected);
}

#[test]
fn a_line_with_one_reading_is_answered_before_the_next_is_read() {
    for pace in [Pace::Pipe, Pace::Conversation] {
        for line in [
            "4453",
            "ddec",
            "start",
            "1212121",
            "1234567",
            "1,2,1,2,1,2,1",
            "abc",
            "[0, 0, 1]",
            "{\"moves\": \"44\"}",
            "d1,d2,e1",
            "ddec,bad",
        ] {
            piped(pace, &format!("{line}\r\n{line}\r\n44\r\n"), &[".. at 1", ".. at 2", "44 at 3"]);
        }
        piped(pace, "id,moves\n1,44\n2,45\n", &["44 at 2", "45 at 3"]);
        piped(
            pace,
            &format!("{}\n1 2 3 4 5 6 7\n44\n", drawn(["0", "1", "2"], " ")),
            &["board at 6", "44 at 8"],
        );
    }
}

#[test]
fn a_pipe_waits_only_for_what_decides_a_line() {
    piped(Pace::Pipe, "[3, 3]\n[3]\n[0]\n[3]\n", &["44 at 3", "4 at 3", "1 at 3", "4 at 4"]);
    piped(Pace::Pipe, "7 2\n44 1\n", &["7 at 2", "44 at 2"]);
    piped(
        Pace::Pipe,
        &format!("1 2 3 4 5 6 7\n{}\n", drawn([".", "x", "o"], " ")),
        &["board at 7"],
    );
    piped(Pace::Pipe, "3342\n3340\n2233\n", &["3342 at 1", "refused 2: ..ZeroBased (late)"]);
}

#[test]
fn in_a_conversation_a_doubt_is_only_a_bad_line() {
    piped(Pace::Conversation, "[3, 3]\n[0]\n7 2\n", &["bad 1: ..OneBased", "1 at 2", "72 at 3"]);
    piped(
        Pace::Conversation,
        "3342\n0102010\n2233\n",
        &["3342 at 1", "bad 2: ..ZeroBased", "2233 at 3"],
    );
}

//! Each stated limit holds exactly, and what is beyond it gets its real cause.

use std::io::{self, Read};

use cf_formats::{MAX_LINE, MAX_VALUE};

use crate::support::{connect4, expect, reads, with_flags};

/// The text, with its `~` repeated as a space until it has this length.
fn padded(text: &str, length: usize) -> String {
    text.replace('~', &" ".repeat(length + 1 - text.len()))
}

#[test]
fn a_line_or_row_that_is_too_long_costs_only_itself() {
    reads(&format!("45\r\n{}\r\n46", padded("44~", MAX_LINE)), &["45", "44", "46"]);
    reads(
        &format!("{}\n46", padded("44~", MAX_LINE + 1)),
        &["bad 1: the line is longer than 65536 bytes", "46"],
    );
    for row in ["44,~", "44,\"a\n~\""] {
        reads(&format!("moves,note\n{}\n46,", padded(row, MAX_LINE)), &["44", "46"]);
        reads(
            &format!("moves,note\n{}\n46,", padded(row, MAX_LINE + 1)),
            &["bad 2: the row is longer than 65536 bytes", "46"],
        );
    }
}

#[test]
fn a_value_has_a_greatest_length_and_depth() {
    let record = r#"{"note": "~", "moves": "44"}"#;
    reads(&padded(record, MAX_VALUE), &["44"]);
    reads(&padded(record, MAX_VALUE + 1), &["refused 1: the value is longer than 16777216 bytes"]);
    let nested = |depth: usize| {
        format!(r#"{{"moves": "44", "x": {}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    reads(&nested(128), &["44"]);
    reads(&nested(129), &["refused 1: ..more than 128"]);
}

#[test]
fn a_list_of_positions_may_have_any_length() {
    let record = format!(r#"{{"moves": "44", "note": "{}"}},"#, " ".repeat(10_000));
    let found = connect4(format!("[{}\n\"48\"]", record.repeat(2000)).as_bytes(), &with_flags(""));
    assert!(found.len() == 2001 && found[1999] == "44" && found[2000].starts_with("bad 2: "));
}

#[test]
fn what_never_ends_or_is_binary_is_refused() {
    expect("", &connect4(io::repeat(b'4'), &with_flags("")), &["refused 1: ..longer than"]);
    expect(
        "",
        &connect4(
            b"moves,a\n44,\""
                .chain(io::Cursor::new(format!("{}\n", "x".repeat(1000)).repeat(17_000))),
            &with_flags(""),
        ),
        &["refused 2: ..never closed"],
    );
    reads("\u{1f}\u{8b}\u{8}\0\0\n\n\n", &["refused 1: ..binary"]);
}

#[test]
fn every_line_ending_and_encoding_gives_the_same_lines() {
    let utf16 = "\u{feff}1\r\n\r\n2".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in
        [b"1\n\n2\n".to_vec(), b"1\r\r2".to_vec(), "\u{feff}1\r\n\r\n\u{feff}2\r\n".into(), utf16]
    {
        let lines: Vec<_> =
            cf_formats::lines(&bytes[..]).map(|line| line.unwrap().text.unwrap()).collect();
        assert_eq!(lines, ["1", "", "2"]);
    }
}

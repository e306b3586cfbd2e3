//! `solve` and `analyze` as their users run them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{connect4, printed, program};

const DRAWN: &str = "55466554422442623";

#[test]
fn scores_are_for_the_player_to_move_and_can_be_read_again() {
    let input = format!("{DRAWN}\n{DRAWN}7\n4343434\n");
    assert_eq!(printed(&["solve"], &input), format!("{DRAWN} 0\n{DRAWN}7 12\n4343434 -18\n"));
    assert_eq!(
        printed(&["solve", "--weak"], &input),
        format!("{DRAWN} 0\n{DRAWN}7 1\n4343434 -1\n")
    );
    assert!(printed(&["solve", "--all-columns"], &input).ends_with("\n4343434 - - - - - - -\n"));
    for flags in
        [&["solve"][..], &["solve", "--all-columns"], &["solve", "--all-columns", "--weak"]]
    {
        let answers = printed(flags, &input);
        assert_eq!(printed(flags, &answers), answers);
    }
    assert_eq!(
        printed(&["solve", "--json"], "ffad"),
        printed(&["solve", "--json", "--zero-based"], "5503")
    );
    assert_eq!(printed(&["solve", "--json"], "6146"), "{\"position\":\"6146\",\"score\":18}\n");
}

#[test]
fn bad_lines_are_named_and_the_rest_is_answered_in_order() {
    let input = format!(
        "\u{feff}moves\r\n12121212\r\n{}\r\n{}",
        "4".repeat(70_000),
        format!("{DRAWN}\r\n6146\r\n").repeat(9000)
    );
    let run = connect4(&["solve", "--threads", "4"], &input);
    assert!(run.status == 1 && run.output == format!("{DRAWN} 0\n6146 18\n").repeat(9000));
    let expected = [
        "1: skipped as a title",
        "2: move 8 comes after a win",
        "3: the line is longer than 65536 bytes",
    ];
    assert_eq!(run.errors, expected.map(|text| format!("standard input, line {text}\n")).concat());
}

fn conversation(flags: &[&str]) -> Child {
    Command::new(program())
        .arg("solve")
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn another_program_can_converse_with_it_and_hang_up() {
    let mut child = conversation(&[]);
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for (question, answer) in [("6146", 18), (DRAWN, 0)] {
        let mut line = String::new();
        writeln!(input, "{question}").unwrap();
        output.read_line(&mut line).unwrap();
        assert_eq!(line, format!("{question} {answer}\n"));
    }
    drop(output);
    // A process that another test is starting may hold the pipe open for a moment, so one more
    // answer might still be written.
    while writeln!(input, "6146").is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty());
}

#[test]
fn an_answer_does_not_wait_for_a_hard_position_after_it() {
    let mut child = conversation(&["--size", "9x7", "--threads", "1", "--time-limit", "60"]);
    child.stdin.as_ref().unwrap().write_all(b"121212\nstart\n").unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let first = String::from_utf8(output.fill_buf().unwrap().to_vec()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(first, "121212 29\n");
}

#[test]
fn analyze_says_whose_score_it_is() {
    let text = printed(&["analyze", DRAWN], "");
    assert!(
        text.contains("Player 2 (X) is to move")
            && text.contains("Column 7: -12  loss: O wins in 1 move\n"),
        "{text}"
    );
    let mut answer: Value =
        serde_json::from_str(&printed(&["analyze", "--json", "1", "2", "1", "2", "1", "2"], ""))
            .unwrap();
    assert_eq!(answer["reason"].take()["kind"], "win_now");
    let expected = json!({
        "position": "121212", "player": 1, "score": 18, "outcome": "win",
        "columns": [18, -3, -18, -18, -18, -18, -18], "best_line": [1],
        "reason": null, "later_reason": null,
    });
    assert_eq!(answer, expected);
}

#[test]
fn failures_have_a_message_and_the_right_status() {
    for (arguments, status, message) in [
        (&["analyze", "48"][..], 1, "move 2 is '8'"),
        (&["analyze", "40"], 1, "use --zero-based"),
        (&["solve", "4453"], 1, "connect4 analyze 4453"),
        (&["solve", "--table-mb", "999999999999"], 1, "cannot allocate"),
        (&["solve", "--threads", "0"], 2, "--threads"),
    ] {
        let run = connect4(arguments, "");
        assert!(run.status == status && run.errors.contains(message), "{}", run.errors);
    }
}

#[test]
fn the_man_page_and_completions_cover_the_flags() {
    assert!(printed(&["man"], "").contains("\\-\\-all\\-columns"));
    assert!(printed(&["completions", "bash"], "").contains("--all-columns"));
}

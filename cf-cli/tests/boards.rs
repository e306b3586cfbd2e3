//! Other boards, and searches that end early.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{connect4, printed};

fn run(command: &str, input: &str) -> String {
    printed(&command.split(' ').collect::<Vec<_>>(), input)
}

fn object(command: &str, input: &str) -> Value {
    serde_json::from_str(&run(command, input)).unwrap()
}

#[test]
fn size_and_line_length_decide_the_score() {
    assert_eq!(run("solve --size 6x4", "start\n"), "start -1\n");
    assert_eq!(run("solve --size 4x4 --connect 3 --threads 2", "start\n"), "start 4\n");
    assert_eq!(run("solve --connect 3", "start\n"), "start 17\n");
}

#[test]
fn wide_boards_print_letters_and_read_them_or_numbers() {
    let answers = run("solve --size 12x4", "lalala\n12,1,12,1,12,1\n");
    assert_eq!(answers, "lalala 21\nlalala 21\n");
    assert_eq!(run("solve --size 10x4 --zero-based", "909090\n"), "jajaja 17\n");
    assert_eq!(connect4(&["solve", "--size", "12x4"], "121\n").status, 1);
}

#[test]
fn boards_beyond_the_limits_are_bad_usage() {
    for flags in [["--size", "17x2"], ["--size", "16x8"], ["--size", "0x4"], ["--connect", "9"]] {
        assert_eq!(connect4(&["solve", flags[0], flags[1]], "").status, 2, "{flags:?}");
    }
}

#[test]
fn an_episode_and_our_own_json_state_their_size() {
    let step = |board: [u8; 12]| json!([{"observation": {"board": board}}]);
    let steps = [step([0; 12]), step([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0])];
    let episode = json!({"configuration": {"columns": 4, "rows": 3, "inarow": 3}, "steps": steps});
    let answer = object("solve --json", &episode.to_string());
    assert_eq!(answer, json!({"position": "2", "score": -2, "size": "4x3", "connect": 3}));
    assert_eq!(object("solve --json", &answer.to_string()), answer);
}

#[test]
fn a_time_limit_gives_bounds_that_are_marked_as_no_score() {
    let limit = "--size 12x8 --time-limit 0.05";
    assert!(run(&format!("solve {limit}"), "start\n").starts_with("start unsolved -"));
    let answer = object(&format!("solve --json {limit}"), "start\n");
    assert!(
        answer["score"].is_null() && answer["bounds"][0].as_i64() < answer["bounds"][1].as_i64()
    );
    let analysis = run(&format!("analyze start {limit}"), "");
    assert!(analysis.contains("no exact score") && analysis.contains("Column l: unsolved"));
    assert_eq!(analysis.matches("estimate: win ").count(), 12, "{analysis}");
    assert!(
        analysis.contains("The computer would play ") && analysis.ends_with("(an estimate).\n")
    );

    let estimate = &object(&format!("analyze start --json {limit}"), "")["estimate"];
    assert!((2..=11).contains(&estimate["column"].as_i64().unwrap()), "{estimate}");
    let chances =
        ["win", "draw", "loss"].map(|name| estimate["chances"][11][name].as_i64().unwrap());
    assert_eq!(chances.iter().sum::<i64>(), 100);
    assert!(object("analyze 4453 --json", "").get("estimate").is_none());
}

#[test]
fn a_forced_block_is_named_as_the_best_move_although_its_score_is_open() {
    let command = "analyze 15151 --size 9x7 --time-limit 0.05";
    let analysis = run(command, "");
    assert!(analysis.contains("% (best)\nColumn 2: -29"), "{analysis}");
    assert!(analysis.ends_with("The computer would play 1.\n"), "{analysis}");
    let estimate = &object(&format!("{command} --json"), "")["estimate"];
    assert!(estimate["column"] == 1 && estimate["chances"][0].is_object(), "{estimate}");
}

#[test]
fn a_review_counts_its_likely_mistakes() {
    let review = run("review --size 9x7 1515192", "");
    assert!(review.contains("(an estimate: 1 looks much better)\n"), "{review}");
    let flagged = review.matches("looks much better").count();
    assert!(review.ends_with(&format!("Likely mistakes among them: {flagged}.\n")), "{review}");
}

#[test]
fn ctrl_c_ends_a_search_with_its_bounds() {
    let mut command = Command::new(crate::support::program());
    command.args(["solve", "--size", "12x8"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"ababab\nstart\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "ababab 45");
    // The second search has to have begun.
    std::thread::sleep(std::time::Duration::from_secs(1));
    let process = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(process, rustix::process::Signal::INT).unwrap();
    assert!(lines.next().unwrap().starts_with("start unsolved -"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn play_and_review_say_where_they_estimate() {
    let game = run("play --size 9x7 --level perfect --computer-first --seed 1", "h\nq\n");
    assert_eq!(game.matches("(an estimate)").count(), 2, "{game}");
    assert!(game.contains("--size 9x7"));
    assert!(run("review --size 9x7 55", "").contains("have only an estimate: 2."));

    let exact = run("review --size 4x4 --connect 3 2", "");
    assert!(exact.contains("O wins") && !exact.contains("estimate"));
}

#[test]
fn the_smallest_board_is_read_and_solved() {
    assert_eq!(printed(&["solve", "--size", "1x1"], "start\n1\n"), "start 0\n1 0\n");
}

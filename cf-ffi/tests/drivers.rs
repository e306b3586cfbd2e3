//! Games with the two Connect Four drivers.

use std::fs;
use std::process::Command;

use crate::support::{built, checkout, client, make, output, run, under_valgrind};

fn lines(moves: &str) -> String {
    moves.chars().flat_map(|column| [column, '\n']).collect()
}

fn two_people(input: &str) -> String {
    run(&mut under_valgrind(&built("playHumanVsHuman")), input)
}

#[test]
fn two_people_play_to_each_result() {
    assert!(two_people(&lines("4343434")).ends_with(" 1 2 3 4 5 6 7\nPlayer 1 wins\n"));
    let last_disc_wins = lines("211131416572345677654327654322345677654321");
    assert!(two_people(&last_disc_wins).ends_with("\nPlayer 2 wins\n"));
    let draw = lines("121212212121343434434343565656656565777777");
    assert!(two_people(&draw).ends_with("\nDraw\n"));
}

#[test]
fn bad_input_asks_the_same_player_again() {
    let bad = format!("x\n\n0\n8\n-1\n4 4\n4294967300\n{}\n", "1".repeat(100_000));
    for driver in ["playHumanVsHuman", "playHumanVsAI"] {
        let game = run(&mut under_valgrind(&built(driver)), &bad);
        assert_eq!(game.matches("Please type one number from 1 to 7.").count(), 8);
        assert_eq!(game.matches("Player 1 (O)").count(), 9);
        assert!(game.ends_with("The input ended before the game did.\n") && !game.contains('\x1b'));
    }
    let game = two_people(&lines("4444444").replace('\n', "\r\n"));
    assert!(game.contains("Column 4 is full.\nPlayer 1 (O)"));
}

#[test]
fn the_computer_beats_a_careless_player_and_loses_to_a_trap() {
    let mut driver = under_valgrind(&built("playHumanVsAI"));
    let game = run(driver.args(["--depth", "4", "--computer-first"]), &lines(&"1727".repeat(9)));
    assert!(game.find("Computer plays") < game.find("Player 2 (X)"));
    assert!(game.ends_with("\nComputer wins\n"), "{game}");

    let game = run(Command::new(built("playHumanVsAI")).args(["--depth", "0"]), &lines("43452"));
    assert!(game.ends_with("\nPlayer 1 wins\n"), "{game}");
}

#[test]
fn bad_options_are_a_usage_error() {
    for args in [&["--depth"][..], &["--depth", "x"], &["--depth", "4294967297"], &["--fast"]] {
        let result = output(Command::new(built("playHumanVsAI")).args(args), "");
        assert_eq!(result.status.code(), Some(2));
        assert!(result.stderr.starts_with(b"Usage:"));
    }
}

#[test]
fn make_play_puts_a_students_functions_first() {
    built("libcf.a");
    let own = format!("CF={}", client("own_state.c").display());
    assert!(run(make().args(["play", &own]), "4\n").contains("Computer plays 7"));
    assert!(!run(make().arg("play").env("CF", checkout()), "4\n").contains("Computer plays 7"));
}

#[test]
fn the_readmes_cc_line_works_in_a_students_folder() {
    built("libcf.a");
    let readme = fs::read_to_string(checkout().join("README.md")).unwrap();
    let line = readme.lines().find(|line| line.starts_with("cc playHumanVsAI.c")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let add = |from, name: &str| fs::copy(from, folder.path().join(name)).unwrap();
    let play = |line: &str| {
        let script = format!("{line}\n./a.out");
        run(
            Command::new("sh").args(["-ec", &script]).env("CF", checkout()).current_dir(&folder),
            "4\n",
        )
    };
    add(checkout().join("c-examples/playHumanVsAI.c"), "playHumanVsAI.c");
    assert!(play(line).contains("Computer plays"));

    add(checkout().join("include/cf.h"), "CF.h");
    add(client("check.h"), "check.h");
    add(client("own_state.c"), "CF.c");
    assert!(play(&line.replacen(".c ", ".c CF.c ", 1)).contains("Computer plays 7"));
}

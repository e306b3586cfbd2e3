//! The program as its users run it.

#[path = "commands/course.rs"]
mod course;

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn nim(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command =
        assert_cmd::Command::new(test_support::program(env!("CARGO_BIN_EXE_nim-game")));
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn printed(arguments: &str, input: &str) -> String {
    let (status, output, errors) = nim(arguments, input);
    assert_eq!(status, 0, "{errors}");
    output
}

#[test]
fn solve_shows_groups_for_one_heap_and_binary_for_several() {
    let one = printed("solve 11", "");
    assert!(
        one.starts_with("win\n")
            && one.contains("take 3, leaving 8")
            && one.contains("**** | **** | ***\n")
    );
    assert!(printed("solve 13 --misere", "").starts_with("loss\n"));
    assert!(printed("solve --max any 3 4 5", "").contains("XOR       2  010\n"));
    assert!(printed("solve 18446744073709551615", "").len() < 500);
}

#[test]
fn solve_json_has_the_documented_fields() {
    let answer: Value = serde_json::from_str(&printed("solve --json --max any 3,4,5", "")).unwrap();
    let expected = json!({
        "outcome": "win", "heaps": [3, 4, 5], "take": "any amount", "misere": false,
        "grundy": [3, 4, 5], "xor": 2, "winning_moves": [{"heap": 1, "take": 2, "leaves": 1}],
    });
    assert_eq!(answer, expected);
}

#[test]
fn batch_reads_saved_files_and_names_bad_lines() {
    let file =
        "\u{feff}Heap 1;Heap 2\r\n4;4\r\n\r\n# note\r\n\"1\";\"2\"\r\n1 x\r\n1,000\r\n8.0\r\n-1";
    let (status, output, errors) = nim("batch", file);
    assert_eq!((status, output.as_str()), (1, "loss\nwin\nloss\n"));
    let places: Vec<&str> = errors.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(places, [6, 7, 9].map(|line| format!("standard input, line {line}")));
    assert_eq!(nim("batch", "NaN,2\n4\n").0, 1);
    assert_eq!(nim("batch", "l3\n4\n").0, 1);
    assert_eq!(nim("batch no-such-file -", "4\n").1, "loss\n");
}

#[test]
fn table_and_period_follow_the_rules() {
    assert!(
        printed("table 4 --moves 1,3,4", "")
            .ends_with("   3  win           1  1,3\n   4  win           2  4\n")
    );
    assert!(printed("period --moves 2,4,7", "").starts_with("preperiod 8 period 3\n"));
    assert!(printed("period --outcomes --misere", "").starts_with("preperiod 0 period 4\n"));
    assert!(printed("period --max any", "").starts_with("no period"));
}

#[test]
fn play_asks_again_and_names_the_winner() {
    let game = printed("play 4", "x\n0\n4\n99999999999999999999\n1\n");
    assert_eq!(game.matches("Player 1, amount").count(), 5);
    assert!(game.ends_with("Computer wins\n"));
    assert!(printed("play 2 --misere --computer 0", "1\n1\n").ends_with("Player 1 wins\n"));
    assert!(printed("play --marienbad", "9 1\n4 7\n").contains("Computer takes 3 from heap 3"));
    let random = |seed| printed(&format!("play 900 --level 1 --seed {seed}"), &"1\n".repeat(30));
    assert!(random(1) == random(1) && random(1) != random(2));
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_2() {
    for (arguments, status) in [
        ("solve x", 1),
        ("solve -3", 1),
        ("solve 18446744073709551616", 1),
        ("solve", 2),
        ("solve 3 --max 0", 2),
        ("solve 3 --max 2 --moves 1", 2),
        ("period --misere", 2),
        ("play --level 5", 2),
    ] {
        assert_eq!(nim(arguments, "").0, status, "{arguments}");
    }
}

#[test]
fn batch_writes_a_table_back_marks_errors_and_reads_a_judges_counts() {
    let (status, output, _) = nim("batch --max any --add-column", "id,heap1,heap2\n1,5,5\n2,x,1\n");
    assert_eq!((status, output.as_str()), (1, "id,heap1,heap2,outcome\n1,5,5,loss\n2,x,1,error\n"));
    assert_eq!(nim("batch --mark-errors", "4\n1 x\n5\n").1, "loss\nerror\nwin\n");
    assert_eq!(
        nim("batch", "heap,max,misere\n4,5,0\n6,5,0\n1,,1\n4,,").1,
        "win\nloss\nloss\nloss\n"
    );
    assert_eq!(printed("batch --max any --columns b", "a,b\n1,0\n"), "loss\n");
    assert_eq!(printed("batch --max any --counted --cases", "2\n2\n1 1\n1 3\n"), "loss\nwin\n");
}

#[test]
fn games_that_split_say_what_is_left() {
    assert!(printed("solve --game kayles 12", "").contains("  take 2, leaving 5 + 5\n"));
    assert!(printed("solve --game grundy 3 4", "").contains("  split heap 1, leaving 2 + 1\n"));
    assert!(printed("table 5 --octal 0.77", "").ends_with("   5  win           4  2+2\n"));
    assert!(printed("period --game dawson", "").starts_with("preperiod 53 period 34\n"));
    assert!(printed("period --game lasker", "").starts_with("no period:"));
    assert!(printed("period --game grundy", "").starts_with("no period is known"));
    assert_eq!(printed("batch --game lasker", "1 2 4\n1 2 3\n"), "loss\nwin\n");

    assert!(printed("solve --game kayles 18446744073709551615", "").contains("and more"));
    let answer: Value = serde_json::from_str(&printed("solve --game kayles --json 5", "")).unwrap();
    assert_eq!(answer["winning_moves"], json!([{"heap": 1, "take": 1, "leaves": 2, "split": 2}]));
    let largest = printed("solve --game lasker --json 18446744073709551615", "");
    assert!(largest.contains(r#""xor":18446744073709551616,"#));
}

#[test]
fn what_a_splitting_game_cannot_answer_is_refused_with_the_reason() {
    for (arguments, status, reason) in [
        ("solve --game kayles --misere 5", 2, "normal play only"),
        ("solve --octal 0.8 5", 2, "digits from 0 to 7"),
        ("solve --octal 0.77 --max 3 5", 2, "only one of"),
        ("solve --game grundy 99999999999", 1, "at most 8388607"),
    ] {
        let (found, _, errors) = nim(arguments, "");
        assert!(found == status && errors.contains(reason), "{arguments}: {errors}");
    }
}

#[test]
fn every_game_has_a_hint_and_undo() {
    let taking = printed("play 6", "u\n1\nh\nu\nh\n2\n3\n");
    for said in ["no move to take back", "Hint: every move loses", "Hint: take 2, leaving 4."] {
        assert!(taking.contains(said), "{taking}");
    }
    assert!(taking.ends_with("Player 1 wins\n"));
    let kayles = printed("play --game kayles 3", "1 3\nh\n1 1 1\n2 1\n");
    assert!(
        kayles.contains("that is no move under these rules")
            && kayles.contains("leaving 1 + 1 (type 1 1 1)")
    );
    assert!(kayles.ends_with("Player 1 wins\n"));
}

#[test]
fn the_prompt_of_a_splitting_game_shows_a_legal_move() {
    assert!(printed("play --game grundy 8", "").contains("such as 1 0 1:"));
    assert!(
        printed("play --game dawson 1 2", "2 2 9\n")
            .contains("such as 2 2 0: Not possible: heap 2 has only 2.")
    );
}

#[test]
fn the_commands_of_version_0_1_print_what_they_did() {
    let program = test_support::program(env!("CARGO_BIN_EXE_nim-game"));
    test_support::replay(include_str!("released/commands.txt"), &program, |printed| printed);
}

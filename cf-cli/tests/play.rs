//! The game through a pipe, and `review`.

use serde_json::{Value, json};

use crate::support::{connect4, printed};

fn lines(words: &str) -> String {
    words.replace(' ', "\r\n") + "\n"
}

fn moves_of(game: &str) -> &str {
    game.rsplit_once("Moves: ").unwrap().1.lines().next().unwrap()
}

#[test]
fn a_piped_game_asks_again_and_ends_with_its_result() {
    let game = printed(
        &["play", "--two-players"],
        &lines("u x  0 8 99999999999 4 4 4 4 4 4 4 n 4 3 5 u 4 3 4 3 4"),
    );
    assert_eq!(game.matches("Type a column").count(), 6);
    assert!(
        game.contains("no move to take back")
            && game.contains("column 4 is full")
            && !game.contains('\x1b')
    );
    assert!(game.ends_with("Moves: 4343434\nReview it: connect4 review 4343434\nPlayer 1 wins\n"));
    let almost_full = "12121221212134343443434356565665656577777";
    assert!(printed(&["play", "--from", almost_full], "7\n").ends_with("\nDraw\n"));
    assert!(
        printed(&["play", "--from", "747576", "--computer-first"], "")
            .ends_with("\nComputer wins\n")
    );
}

#[test]
fn hints_and_exact_results_come_from_the_solver() {
    let game = printed(&["play", "--from", "747576"], &lines("h e q"));
    assert!(
        game.contains("Hint: column 7")
            && game.contains("Column 7:  18  win: O wins in 1 move (best)")
    );
    assert!(game.ends_with("Resume it: connect4 play --from 747576 --level 3\n"));
}

#[test]
fn a_board_can_be_played_from_and_undo_skips_the_computers_move() {
    let board = printed(&["analyze", "55466554422442623"], "")
        .lines()
        .take(6)
        .collect::<Vec<_>>()
        .join("\n");
    assert_eq!(moves_of(&printed(&["play", "--from", &board], &lines("3 u u"))).len(), 17);
}

#[test]
fn a_seed_repeats_a_game_and_every_level_varies() {
    for level in ["1", "2", "3", "4", "5"] {
        let game = |seed: u32| {
            moves_of(&printed(
                &["play", "--level", level, "--seed", &seed.to_string()],
                &lines("1 7 2 6"),
            ))
            .to_owned()
        };
        assert_eq!(game(0), game(0));
        assert!((1..20).any(|seed| game(seed) != game(0)), "level {level}");
    }
}

#[test]
fn the_perfect_player_holds_out_longest() {
    let game =
        printed(&["play", "--level", "perfect", "--computer-first", "--from", "263222373"], "");
    assert_eq!(moves_of(&game), "2632223733");
}

#[test]
fn review_marks_exactly_the_moves_that_changed_the_result() {
    let review: Value =
        serde_json::from_str(&printed(&["review", "--json", "4455667"], "")).unwrap();
    let mistakes: Vec<_> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|entry| entry["mistake"] == true)
        .collect();
    let expected = json!({"number": 3, "player": 1, "column": 5, "before": 1, "after": -2, "mistake": true, "better": 4, "allowed": null});
    let mut first = mistakes[0].clone();
    assert_eq!(first["allowed"].take()["player"], 2);
    assert_eq!(first, expected);
    assert_eq!(
        mistakes.iter().map(|entry| entry["number"].as_i64().unwrap()).collect::<Vec<_>>(),
        [3, 4]
    );
    assert_eq!(
        (&review["values"][0], &review["values"][7], &review["finished"]),
        (&json!(1), &json!(18), &json!(true))
    );

    let text = printed(&["review", "4455"], "");
    assert_eq!(text.matches("mistake").count(), 2);
    assert!(
        text.contains("O wins soon |    !\n")
            && text.contains("With best play from here: O wins in 2 moves."),
        "{text}"
    );
    assert_eq!(connect4(&["review", "12121212"], "").status, 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_default_table_shrinks_to_the_memory_there_is_and_a_chosen_one_does_not() {
    let limited = |kilobytes: u32, arguments: &str| {
        let script = format!("ulimit -v {kilobytes}; echo 4 | \"$0\" {arguments}");
        std::process::Command::new("sh")
            .args(["-c", &script])
            .arg(crate::support::program())
            .output()
            .unwrap()
    };
    for kilobytes in [100_000, 200_000, 280_000] {
        for arguments in ["play --level 1", "play --level perfect", "solve"] {
            assert!(limited(kilobytes, arguments).status.success(), "{arguments} in {kilobytes}");
        }
    }
    assert_eq!(limited(200_000, "play --table-mb 240").status.code(), Some(1));
}

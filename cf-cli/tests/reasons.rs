//! `analyze` and `review` say why.

use serde_json::{Value, json};

use crate::support::connect4;

fn object(command: &str, moves: &str) -> Value {
    serde_json::from_str(&connect4(&[command, "--json", moves], "").output).unwrap()
}

#[test]
fn a_loss_has_the_opponents_reason_with_its_cells() {
    let reason = &object("analyze", "44556")["reason"];
    assert_eq!(
        [&reason["kind"], &reason["player"], &reason["threats"]],
        [&json!("double_threat"), &json!(1), &json!([[3, 1], [7, 1]])]
    );
    let reason = &object("analyze", "44533444466557")["reason"];
    assert_eq!(
        [&reason["kind"], &reason["pairs"]],
        [&json!("answering"), &json!([[[5, 4], [7, 2]]])]
    );
    assert_eq!(reason["line"], json!([[3, 4], [4, 3], [5, 2], [6, 1]]));
}

#[test]
fn a_reason_that_holds_only_on_the_best_line_is_not_the_positions_own() {
    let answer = object("analyze", "4453");
    let after = answer["later_reason"]["after"].as_array().unwrap();
    assert!(answer["reason"].is_null() && !after.is_empty());
    assert!(answer["best_line"].as_array().unwrap().starts_with(after));
    assert!(connect4(&["analyze", "4453"], "").output.contains("one line of best play only"));
    let finished = object("analyze", "1212121");
    assert!(finished["reason"].is_null() && finished["later_reason"].is_null());
}

#[test]
fn the_text_draws_the_reason_and_names_odd_and_even_threats() {
    let text = connect4(&["analyze", "44533444466557"], "").output;
    assert!(text.contains(
        "O has an odd threat in column 3 row 5.\nX has an even threat in column 3 row 4."
    ));
    assert!(text.contains("  4 |  +   +   +*  O   a   +   + |"), "{text}");
}

#[test]
fn a_review_says_what_each_mistake_allowed() {
    let review = object("review", "4455667");
    let players =
        review["moves"].as_array().unwrap().iter().map(|one| one["allowed"]["player"].as_u64());
    assert_eq!(players.collect::<Vec<_>>(), [None, None, Some(2), Some(1), None, None, None]);
    assert!(
        connect4(&["review", "4455667"], "")
            .output
            .contains("What it allowed: O wins with column 3.")
    );
}

//! What `solve` and `review` do with files. `cf-formats` tests how they are read.

use serde_json::Value;

use crate::support::{Folder, connect4, printed};

#[test]
fn every_output_is_valid_input() {
    let board = format!("{}1,0,0,0\n", "0,".repeat(38));
    // Alone, a first move and its score could be two moves. The line before it decides that.
    let openings = (1..=7).map(|column| format!("start\n{column}"));
    for input in &openings.chain(["4453\n4343434".to_owned(), board]).collect::<Vec<_>>() {
        let answers = printed(&["solve"], input);
        for flags in [
            &[][..],
            &["--weak"],
            &["--all-columns"],
            &["--all-columns", "--weak"],
            &["--json"],
            &["--json", "--all-columns"],
        ] {
            let output = printed(&[&["solve"], flags].concat(), input);
            assert_eq!(printed(&["solve"], &output), answers, "{output}");
        }
    }
}

#[test]
fn a_table_comes_back_with_its_answers_and_its_cells_as_text() {
    let table = "\u{feff}id;moves;score\r\n007;4453;-2\r\n=1+1;48;\"a;b\"\r\n3;44\r\n";
    let run = connect4(&["solve", "--add-column"], table);
    assert_eq!(
        run.output,
        "\u{feff}id;moves;score;score_2\n007;4453;-2;-2\n'=1+1;48;\"a;b\";error\n3;44;;error\n"
    );
    assert!(run.status == 1 && run.errors.contains("line 3: move 2 is '8'"));
    let all = printed(&["solve", "--add-column", "--all-columns", "--weak"], "moves\n121212\n");
    assert!(
        all.starts_with("moves,outcome_1,") && all.ends_with("\n121212,1,-1,-1,-1,-1,-1,-1\n"),
        "{all}"
    );
    assert!(connect4(&["solve", "--add-column"], "4453\n").errors.contains("no table"));
}

#[test]
fn marked_errors_keep_answers_beside_their_questions() {
    assert_eq!(
        connect4(&["solve", "--mark-errors"], "44\n48\n4453\n").output,
        "44 1\nerror\n4453 -2\n"
    );
    let output = connect4(&["solve", "--mark-errors", "--json"], "\n48\n").output;
    let error: Value = serde_json::from_str(&output).unwrap();
    assert!(error["line"] == 2 && error["error"].as_str().unwrap().contains("'8'"));
}

#[test]
fn review_sums_up_each_players_accuracy_over_files() {
    let folder = Folder::with(&[
        ("games.csv", "id,moves\n1,4455667\n2,48\n"),
        ("more.txt", "44 # a short one\n"),
    ]);
    let run = folder.run(&["review", "games.csv", "more.txt"]);
    assert!(run.status == 1 && run.errors.contains("games.csv, line 3"), "{}", run.errors);
    assert!(run.output.contains("Game 2 (more.txt, line 1): 44\n"));
    assert!(run.output.ends_with("In all 2 games\nAccuracy, the moves that kept the result: O 80.0% (4 of 5), X 75.0% (3 of 4).\n"), "{}", run.output);

    let objects = printed(&["review", "--json"], "4455667\n44\n");
    let last: Value = serde_json::from_str(objects.lines().nth(1).unwrap()).unwrap();
    assert!(last["accuracy"][0]["percent"] == 100.0 && last["total_accuracy"][1]["kept"] == 3);
    assert_eq!(printed(&["solve"], &objects), "4455667 -18\n44 1\n");
}

#[test]
fn a_list_of_moves_may_be_padded_but_have_no_gap() {
    let solve = |list| connect4(&["solve", "--one-based"], &format!("{{\"moves\": {list}}}"));
    assert!(solve("[4, null, 4]").errors.contains("move 2 is missing"));
    assert_eq!(solve("[4, 4, null]").output, "44 1\n");
}

#[test]
fn scores_without_a_minus_are_not_taken_for_moves_or_cells() {
    for (size, input) in [("4x4", "2\n1"), ("5x4", "1\n3\n2"), ("3x3", "2\n22"), ("16x1", "b\na")] {
        let solve = ["solve", "--size", size];
        let output = printed(&[&solve[..], &["--all-columns"]].concat(), input);
        assert_eq!(printed(&solve, &output), printed(&solve, input), "{output}");
    }
    assert!(printed(&["solve", "--size", "4x4"], "2 1 1 3 3\n2 1 1").starts_with("21133 "));
}

#[test]
fn markdown_comes_back_as_markdown() {
    assert_eq!(
        printed(&["solve", "--add-column"], "| id | moves |\n|--|--|\n|  7 | 4453  |\n"),
        "| id | moves | score |\n|---|---|---|\n| 7 | 4453 | -2 |\n"
    );
}

#[test]
fn a_doubt_refuses_the_whole_file_once_and_names_the_flag() {
    let upside_down = format!("x......\n{}", ".......\n".repeat(5));
    let folder = Folder::with(&[("zero.txt", "3342\n3340\n3340\n"), ("up.txt", &upside_down)]);
    for (name, flags) in [("zero.txt", &["--zero-based"][..]), ("up.txt", &["--layout", "rows-up"])]
    {
        let run = folder.run(&["solve", name]);
        assert!(run.status == 1 && run.output.is_empty() && run.errors.lines().count() == 1);
        assert!(run.errors.contains(&format!("; use {}", flags.join(" "))), "{}", run.errors);
        assert_eq!(folder.run(&[&["solve", name], flags].concat()).status, 0);
    }
    let conversation = connect4(&["solve", "--mark-errors"], "4453\n3340\n44\n");
    assert_eq!(conversation.output, "4453 -2\nerror\n44 1\n");
    assert_eq!(connect4(&["analyze", "4453", "3"], "").status, 1);
}

//! What version 0.1 printed and stored. That version wrote the files in `released/`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, program};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}

fn stored() -> Folder {
    let folder = Folder::with(&[]);
    copy(&test_support::checkout().join("cf-cli/tests/released"), &folder.path(""));
    folder
}

/// The standard output and error of a command that must succeed.
fn run(folder: &Folder, command: &str) -> String {
    let run = folder.run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(run.status, 0, "{}", run.errors);
    run.output + &run.errors
}

/// Version 0.1 gave no reasons.
fn without_reasons(mut printed: String) -> String {
    if let Ok(Value::Object(mut object)) = serde_json::from_str(&printed) {
        object.retain(|key, _| !key.ends_with("reason"));
        for one in object.get_mut("moves").and_then(Value::as_array_mut).into_iter().flatten() {
            one.as_object_mut().unwrap().shift_remove("allowed");
        }
        return Value::Object(object).to_string();
    }
    if let (Some(start), Some(end)) = (printed.find("\nO has "), printed.find("\nBest line")) {
        printed.replace_range(start..end, "");
    }
    let is_allowed = |line: &str| line.starts_with("      ") && !line.contains('|');
    printed.split_inclusive('\n').filter(|line| !is_allowed(line)).collect()
}

#[test]
fn the_documented_commands_print_what_they_did() {
    test_support::replay(include_str!("released/commands.txt"), &program(), without_reasons);
}

#[test]
fn books_of_both_versions_open_with_all_their_scores() {
    let folder = stored();
    let built_in = cf_core::Book::built_in().unwrap();
    for (name, count) in [("v1.book", 30), ("v2.book", 80)] {
        let book = cf_core::Book::read(fs::File::open(folder.path(name)).unwrap()).unwrap();
        let early =
            (0..=4).flat_map(|discs| cf_core::BookBuilder::layer(&cf_core::Position::START, discs));
        let held: Vec<_> = early.filter(|position| book.get(position).is_some()).collect();
        assert_eq!(held.len(), count, "{name}");
        assert!(held.iter().all(|position| book.get(position) == built_in.get(position)), "{name}");
    }
}

#[test]
fn a_build_goes_on_from_its_journal() {
    let said = run(&stored(), "book build resumed.book --from 44444433 --plies 11 --table-mb 16");
    assert!(said.contains("92 of the 95 positions with 11 discs are to be solved"), "{said}");
}

#[test]
fn grade_replaces_its_old_files_and_keeps_an_edited_one() {
    let folder = stored();
    folder.write("marks/feedback/Bob.txt", "Well done.");
    folder.write("points.txt", "cfFinished = 5");
    run(&folder, "grade class --out marks --points points.txt --no-sandbox");
    assert!(folder.read("marks/marks.csv").contains("\nAda,5,20,"));
    assert_eq!(folder.read("marks/feedback/Bob.txt"), "Well done.");
    assert!(folder.read("marks/feedback/Bob.new.txt").contains("FAIL cfFinished"));
    assert!(!folder.path("marks/index.new.html").exists());
}

#[test]
fn a_tournaments_games_are_reviewed_and_its_files_replaced() {
    let folder = stored();
    assert_eq!(run(&folder, "review --json tournament/games.txt").matches("\"game\"").count(), 2);
    run(&folder, "tournament level:1 level:3 --openings 1");
    for name in ["tournament/games.txt", "tournament/tournament.html"] {
        assert!(folder.read(name).contains("level:3"), "{name}");
    }
}

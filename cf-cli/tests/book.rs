//! Building, joining, resuming and checking books.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{connect4, printed, program};
use tempfile::TempDir;

const ROOT: &str = "44444433";

fn file(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

fn build<'a>(file: &'a str, plies: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["book", "build", file, "--from", ROOT, "--plies", plies, "--table-mb", "64"], more].concat()
}

#[test]
fn the_built_in_book_knows_the_opening() {
    assert_eq!(printed(&["solve", "--all-columns"], "start"), "start -2 -1 0 1 0 -1 -2\n");
    // A public book once had this one wrong.
    assert_eq!(printed(&["solve"], "226744515337"), "226744515337 7\n");
}

#[test]
fn shards_extensions_and_a_killed_build_all_give_the_same_book() {
    let folder = TempDir::new().unwrap();
    let [whole, first, second, killed] =
        ["whole", "first", "second", "killed"].map(|name| file(&folder, name));
    assert!(printed(&build(&whole, "11", &[]), "").ends_with("is complete\n"));
    assert!(
        printed(&["book", "verify", &whole, "--sample", "20", "--table-mb", "16"], "")
            .ends_with("20 positions solved again, 0 wrong\n")
    );
    assert_eq!(printed(&["solve", "--book", &whole], ROOT), printed(&["solve", "--no-book"], ROOT));

    assert!(printed(&build(&first, "11", &["--shard", "1/2"]), "").contains("still lacks"));
    printed(&build(&second, "9", &[]), "");
    printed(&build(&second, "11", &["--shard", "2/2"]), "");
    let joined = connect4(&build(&first, "11", &["--extend", &second]), "");
    assert!(joined.errors.starts_with("0 of the"), "{}", joined.errors);
    assert!(fs::read(&first).unwrap() == fs::read(&whole).unwrap());

    let mut child = Command::new(program())
        .args(build(&killed, "11", &[]))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let records =
        || fs::metadata(format!("{killed}.journal")).map_or(0, |journal| journal.len() / 8);
    while records() < 3 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let kept = records();
    let resumed = connect4(&build(&killed, "11", &[]), "").errors;
    let summary = resumed.lines().find(|line| line.ends_with("to be solved")).unwrap();
    let counts: Vec<u64> = summary.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(counts[0] + kept <= counts[1], "{resumed}");
    assert!(fs::read(&killed).unwrap() == fs::read(&whole).unwrap());
}

#[test]
fn a_finished_game_is_no_root_and_a_damaged_journal_is_named() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "some.book");
    let run = connect4(&["book", "build", &path, "--from", "1212121"], "");
    assert!(run.status == 1 && run.errors.contains("finished game"), "{}", run.errors);

    fs::write(format!("{path}.journal"), [7; 16]).unwrap();
    let run = connect4(&build(&path, "9", &[]), "");
    assert!(run.status == 0 && run.errors.contains("damaged from byte 0"), "{}", run.errors);
}

#[test]
fn a_bad_book_is_refused_by_name_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let good = cf_core::BookBuilder::new(4).to_book().as_bytes().to_vec();
    let flipped = [&good[..40], &[1], &good[41..]].concat();
    for (bytes, reason) in [
        (&good[..40], "truncated"),
        (&flipped[..], "damaged"),
        (b"my notes", "not an opening book"),
    ] {
        let path = file(&folder, "some.book");
        fs::write(&path, bytes).unwrap();
        for arguments in
            [vec!["solve", "--book", &path], vec!["book", "verify", &path], build(&path, "8", &[])]
        {
            let run = connect4(&arguments, "");
            assert!(
                run.status == 1 && run.errors.contains(&path) && run.errors.contains(reason),
                "{}",
                run.errors
            );
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn verify_finds_a_wrong_score_under_a_right_checksum() {
    let position = |moves| {
        *cf_core::notation::parse(moves, cf_core::notation::Numbering::FromOne).unwrap().position()
    };
    let mut builder = cf_core::BookBuilder::new(4);
    let other_score =
        cf_core::Solver::new(1).unwrap().solve(&position("55466554422442623")).unwrap();
    builder.insert(&position("6146"), other_score).unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(file(&folder, "wrong"), builder.to_book().as_bytes()).unwrap();
    let run = connect4(&["book", "verify", "--book", &file(&folder, "wrong")], "");
    assert!(run.status == 1 && run.errors.contains("the book has 0, the search finds 18"));
}

#[test]
#[cfg(unix)]
fn a_build_writes_through_a_link_keeps_the_mode_and_leaves_nothing_else() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let [link, real] = ["link", "real"].map(|name| file(&folder, name));
    symlink("real", &link).unwrap();
    printed(&build(&link, "8", &[]), "");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    printed(&build(&link, "9", &[]), "");

    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(cf_core::Book::read(fs::File::open(real).unwrap()).unwrap().plies(), 9);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_book_of_the_likeliest_positions_is_trimmed_and_still_right() {
    let folder = TempDir::new().unwrap();
    let [all, likely, small] = ["all", "likely", "small"].map(|name| file(&folder, name));
    let to_solve = |file, more| -> u32 {
        connect4(&build(file, "11", more), "").errors.split(' ').next().unwrap().parse().unwrap()
    };
    assert!((1..to_solve(&all, &[])).contains(&to_solve(&likely, &["--likeliest", "50"])));

    let trim = ["book", "trim", &all, &small, "--whole", "2", "--keep", "0"];
    assert!(printed(&trim, "").ends_with("has 0 positions beyond 2 discs\n"));
    assert!(connect4(&trim, "").errors.contains("exists"));
    assert_eq!(
        printed(&["solve", "--book", &small], "444444331"),
        printed(&["solve"], "444444331")
    );
}

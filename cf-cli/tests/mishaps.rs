//! Whatever goes wrong with the computer, each mark is right or absent, and a later run mends it.

use std::fs;
use std::process::Command;

use crate::support::{Folder, RIGHT, WRONG, skip};

const GRADE: &str = "TMPDIR=$PWD/tmp \"$0\" grade class --out out --no-sandbox";
/// Only the sanitizer sees this fault.
const OVERRUN: &str = "int cfNextPlayer(int p) { int next[2] = {0, 2}; return p == 2 ? 1 + !next[p] - !next[p] : next[p]; }";
const CHATTY: &str = "#include <stdio.h>\n#include \"CF.h\"\nPlayer cfNextPlayer(Player p) {
    static char text[1 << 20], name[] = \"0.log\";
    for (; *name < '4'; ++*name) { FILE *log = fopen(name, \"w\"); for (int i = 0; i < 12; i++) fwrite(text, 1, sizeof text, log); }
    return p ? 3 - p : p; }";
const INCLUDES: &str = "int cfNextPlayer(int p) { return p ? 3 - p :\n#include \"zero.txt\"\n; }";

fn class() -> Folder {
    Folder::with(&[
        ("tmp/.keep", ""),
        ("class/ann/CF.c", RIGHT),
        ("class/ann/build/CF.o", ""),
        ("class/bo/CF.c", CHATTY),
        ("class/cy/CF.c", INCLUDES),
        ("class/cy/zero.txt", "0"),
        ("class/di/src/CF.c", RIGHT),
        ("class/ed.c", WRONG),
        ("class/flo.c", OVERRUN),
    ])
}

const POINTS: [&str; 6] = ["1", "1", "1", "1", "0", "0"];

/// Runs `mishap`, which must leave exactly these marks, and then a run without it.
fn survive(start: &[&str], mishap: &str, marked: Option<[bool; 6]>, cause: &str) {
    let folder = class();
    let run = folder.script(start, &mishap.replace("GRADE", GRADE));
    let said = run.output + &run.errors;
    assert!(
        run.status == 1 && said.contains("NOT MARKED") && said.contains(cause),
        "{mishap}: {said}"
    );
    let found = folder
        .path("out/marks.csv")
        .exists()
        .then(|| folder.cells("out/marks.csv", ["points"]).concat());
    let expected = marked.map(|marked| {
        POINTS
            .iter()
            .zip(marked)
            .map(|(&points, is)| if is { points } else { "" }.to_owned())
            .collect()
    });
    assert_eq!(found, expected, "{mishap}: {said}");
    recover(&folder);
}

fn recover(folder: &Folder) {
    assert_eq!(folder.script(&[], &format!("chmod -R u+rwX class; {GRADE}")).status, 0);
    assert_eq!(folder.cells("out/marks.csv", ["points"]).concat(), POINTS);
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
    let fresh = class();
    fresh.script(&[], GRADE);
    for file in ["out/marks.csv", "out/feedback/bo.txt", "out/feedback/flo.txt"] {
        assert_eq!(folder.read(file), fresh.read(file));
    }
}

fn can_unshare() -> bool {
    let works =
        Command::new("unshare").args(["-rm", "true"]).status().is_ok_and(|status| status.success());
    if !works {
        skip("user namespaces");
    }
    works
}

#[test]
fn a_full_disk_costs_only_the_mark_of_the_student_who_fills_it() {
    if can_unshare() {
        let with_disk = |size| format!("mount -t tmpfs -o size={size} none tmp && GRADE");
        survive(
            &["unshare", "-rm"],
            &with_disk("24m"),
            Some([true, false, true, true, true, true]),
            "is full",
        );
        survive(&["unshare", "-rm"], &with_disk("200k"), None, "is full");
    }
}

#[test]
fn a_file_that_cannot_be_read_gives_no_mark_unless_it_is_only_a_build() {
    // In a namespace of its own, not even root can read what is closed to its owner.
    if can_unshare() {
        let mishap = "chmod 0 class/ann/build class/cy/zero.txt class/di/src class/ed.c; GRADE";
        survive(
            &["unshare", "--user"],
            mishap,
            Some([true, true, false, false, false, true]),
            "Permission denied",
        );
    }
}

#[test]
fn a_cap_on_memory_or_a_missing_compiler_gives_no_mark() {
    survive(&[], "ulimit -v 4000000; GRADE", None, "sanitizer");
    survive(&[], "CC=absent GRADE", None, "cannot run the C compiler");
}

#[test]
fn a_compiler_that_is_killed_gives_no_mark() {
    let killed = "echo 'case \"$*\" in *di/src*-c*) exit 1;; *ed.c*) kill -9 $$;; esac; exec cc \"$@\"' >mine; CC='sh ./mine' GRADE";
    survive(&[], killed, Some([true, true, true, false, false, true]), "signal 9");
}

#[test]
fn the_next_run_removes_what_a_killed_one_left() {
    let folder = class();
    let kill = "echo 'case \"$*\" in *cy/CF.c*) test -e armed && rm armed && kill -9 $PPID;; esac; exec cc \"$@\"' >mine";
    folder.script(&[], &format!("{kill}; touch armed; CC='sh ./mine' {GRADE}"));
    assert!(!folder.path("out/marks.csv").exists());
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 2);
    recover(&folder);
}

//! The address sanitizer and valgrind see a program's mistakes through the library.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use crate::support::{
    BOTH, Linking, Program, client, compiler, have, output, run, skip, under_valgrind,
};

const OUT_OF_BOUNDS: [&str; 14] = [
    "row 6 in cfBestMove",
    "row 6 in cfAlphaBeta",
    "row 6 in cfEvalState",
    "row 6 in cfBestMoveWith",
    "short text",
    "short generation",
    "short scores",
    "short table",
    "short moves",
    "short answer",
    "short heaps",
    "short heaps in nimPlay",
    "short column",
    "short board",
];
const AFTER_FREE: [&str; 4] =
    ["freed board", "freed board in cfDeleteCF", "freed generation", "freed game"];
/// Each is also the name of the one-line function that leaks.
const LEAKS: [&str; 5] = ["loseBoard", "loseMove", "loseText", "loseGeneration", "loseNimGame"];

/// `tool` starts the program. Its report must hold the given words for each kind of mistake.
fn check_reports(tool: impl Fn() -> Command, out_of_bounds: &str, after_free: &str) {
    let expect = |bug: &str, words: &str| {
        // Finding the names for a report is the slowest part, and only a leak is checked by its line.
        let options = format!("symbolize={}", LEAKS.contains(&bug));
        let result = output(tool().arg(bug).env("ASAN_OPTIONS", options), "");
        let report = String::from_utf8_lossy(&result.stderr);
        assert!(!result.status.success() && report.contains(words), "{bug}: no {words}:\n{report}");
    };
    run(tool().arg("none"), "");
    for bug in OUT_OF_BOUNDS {
        expect(bug, out_of_bounds);
    }
    for bug in AFTER_FREE {
        expect(bug, after_free);
    }
    let source = fs::read_to_string(client("student_bugs.c")).unwrap();
    for leak in LEAKS {
        let line = 1 + source.lines().position(|line| line.contains(leak)).unwrap();
        expect(leak, &format!("student_bugs.c:{line}"));
    }
}

fn have_sanitizer() -> bool {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("empty");
    let mut cc = compiler(false);
    cc.args(["-fsanitize=address", "-xc", "-", "-o"]).arg(&program);
    let works = output(&mut cc, "int main(void) { return 0; }").status.success()
        && output(&mut Command::new(program), "").status.success();
    if !works {
        skip("the address sanitizer");
    }
    works
}

#[test]
fn the_address_sanitizer_sees_each_mistake() {
    if have_sanitizer() {
        for linking in BOTH {
            let flags = ["-O0", "-g", "-fsanitize=address"];
            let program = Program::build(&["student_bugs.c"], linking, &flags);
            let tool = || Command::new(&program.path);
            check_reports(tool, "heap-buffer-overflow", "heap-use-after-free");
        }
    }
}

#[test]
fn valgrind_sees_each_mistake() {
    if have("valgrind") {
        // Valgrind watches every instruction, so the way of linking makes no difference to it.
        let program = Program::build(&["student_bugs.c"], Linking::Shared, &["-O0", "-g"]);
        check_reports(|| under_valgrind(&program.path), "bytes after a block", "free'd");
    }
}

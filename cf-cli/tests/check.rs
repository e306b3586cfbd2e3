//! `check` as its users run it: what it takes, and what it prints. `cf-course` tests the verdicts.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{COLUMNS, Folder, ONE_BLOCK, have, program, zip};

const NEXT_PLAYER: &str =
    "#include \"CF.h\"\nPlayer cfNextPlayer(Player p) { return p ? 3 - p : p; }\n";

#[test]
fn right_solutions_pass_with_gcc_and_clang_and_nothing_else_is_said() {
    let name = "Lösung $(1); a.c";
    for (source, compiler) in [(COLUMNS, "cc"), (ONE_BLOCK, "clang")] {
        if have(compiler) {
            let run =
                Folder::with(&[(name, source)]).run_with(&[("CC", compiler)], &["check", name]);
            assert_eq!((run.status, run.errors.as_str()), (0, ""), "{}", run.output);
            assert!(
                run.output.starts_with("PASS cfNextPlayer\n")
                    && run.output.ends_with("\n16 of 16 functions pass.\n")
            );
            assert_eq!(run.output.contains("sign is inverted"), source == ONE_BLOCK);
        }
    }
}

#[test]
fn the_solution_is_found_among_drivers_backups_and_litter() {
    let files = [
        (
            "work/CF.c",
            "#include \"CF.h\"\n#include \"more.h\"\nPlayer cfNextPlayer(Player p) { return link(p); }\nint main(void) { return undefined(); }",
        ),
        ("work/include/more.h", "Player link(Player p); int undefined(void);"),
        ("work/more.c", "int link(int p) { return p ? 3 - p : 0; }\nint main(void) {}"),
        ("work/playHumanVsAI.c", "int main(void) { does not compile"),
        ("work/playHumanVsHuman.c", "int main(void) { return 0; }"),
        (
            "work/CF (old).c",
            "int cfNextPlayer(int p) { return 1; }\nint cfFinished(void) { return 0; }",
        ),
        ("work/backup/CF.c", "int cfNextPlayer(int p) { broken"),
        ("__MACOSX/work/._CF.c", "\0\0"),
    ];
    let folder = Folder::with(&files);
    folder.write("outer.zip", zip(&[("inner.zip", zip(&files))]));
    let listed = ["work/playHumanVsHuman.c", "work/more.c", "work/CF.c", "--", "-Iwork/include"];
    for (paths, prefix) in
        [(&["work"][..], ""), (&["outer.zip"], "outer.zip/inner.zip/"), (&listed, "")]
    {
        let run = folder.run(&[&["check"], paths].concat());
        assert!(
            run.output.starts_with("PASS cfNextPlayer\nMISSING"),
            "{}{}",
            run.output,
            run.errors
        );
        assert!(
            run.errors.starts_with(&format!("Checked: {prefix}work/CF.c, {prefix}work/more.c\n")),
            "{}",
            run.errors
        );
    }
}

#[test]
fn what_is_no_c_source_gets_one_line() {
    let folder = Folder::with(&[
        ("CF.cpp", "#include <iostream>\nint cfState() { std::cout; }"),
        ("empty/notes.txt", ""),
    ]);
    folder.write(
        "wide.c",
        format!("\u{feff}{NEXT_PLAYER}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    folder.write("CF.tar.gz", b"\x1f\x8b\x08\0\0\0");
    folder.write("cut.zip", &zip(&[("CF.c", NEXT_PLAYER)])[..60]);
    folder.write(
        "deep.zip",
        (0..4).fold(zip(&[("CF.c", NEXT_PLAYER)]), |inner, _| zip(&[("a.zip", inner)])),
    );
    folder.write("bomb.zip", zip(&[("CF.c", vec![b' '; 65 << 20])]));
    for (path, cause) in [
        ("CF.cpp", "is C++"),
        ("wide.c", "UTF-16"),
        ("CF.tar.gz", "damaged"),
        ("cut.zip", "damaged"),
        ("deep.zip", "3 deep"),
        ("bomb.zip", "64 MB"),
        ("empty", "no C file"),
        ("absent.c", "No such file"),
    ] {
        let run = folder.run(&["check", path]);
        assert!(
            run.status == 1 && run.errors.lines().count() == 1 && run.errors.contains(cause),
            "{path}: {}",
            run.errors
        );
    }
}

#[test]
fn compiler_errors_flags_and_the_students_own_header_get_through() {
    let folder = Folder::with(&[
        ("cut.c", "int cfState( \x1b[2J"),
        ("lacking.c", "int helper(void); int cfFinished(void) { return helper(); }"),
        ("endless.c", "#include \"/dev/zero\"\nint cfState(void) { return 0; }"),
        ("own/CF.h", "#define THREE 3\n"),
        (
            "own/-a.c",
            "#include \"CF.h\"\nint cfNextPlayer(int p) { return p ? THREE - p : ZERO + NOUGHT; }",
        ),
    ]);
    let run = folder.run(&["check", "cut.c"]);
    assert!(
        run.status == 1 && run.errors.contains("cut.c:1:") && run.output.is_empty(),
        "{}",
        run.errors
    );
    assert!(!run.errors.contains('\x1b'));
    assert!(folder.run(&["check", "lacking.c"]).errors.contains("helper is used"));
    assert!(folder.run(&["check", "endless.c", "--no-sandbox"]).errors.contains("takes too much"));
    let run = folder.run_with(
        &[("CFLAGS", "-Wall -DNOUGHT='(1 - 1)'")],
        &["check", "own/-a.c", "--", "-DZERO=0"],
    );
    assert!(run.output.starts_with("PASS cfNextPlayer\n"), "{}", run.errors);
}

#[test]
fn json_names_what_fails_and_what_it_blocks() {
    let source = ONE_BLOCK.replace("g.movesDone + 1", "g.movesDone");
    let run = Folder::with(&[("CF.c", &source)]).run(&["check", "--json", "CF.c"]);
    let report: Value = serde_json::from_str(&run.output).unwrap();
    let (failed, blocked) = (&report["functions"][6], &report["functions"][8]);
    assert_eq!(
        [&failed["status"], &failed["call"], &failed["moves"]],
        ["FAIL", "cfMakeMove(game, 1)", "start"]
    );
    assert!(blocked["status"] == "BLOCKED" && blocked["blocked_by"] == json!(["cfMakeMove"]));
}

#[test]
fn the_program_for_a_failure_fails_until_the_mistake_is_mended() {
    let include = concat!("-I", env!("CARGO_MANIFEST_DIR"), "/../include/course");
    let mistakes = [
        ("cfShowCF", "malloc(97)", "malloc(96)"),
        ("cfMakeMove", "lastColumn = m - 1", "lastColumn = m"),
        ("cfState", "points(this, p) - points(this, cfNextPlayer(p))", "points(this, p)"),
        ("cfAlphaBeta", "-beta, -alpha", "alpha, beta"),
    ];
    for (function, right, wrong) in mistakes {
        let folder =
            Folder::with(&[("CF.c", &COLUMNS.replace(right, wrong)), ("mended.c", COLUMNS)]);
        let run = folder.run(&["check", "CF.c", "--reproduce", function]);
        if run.errors.contains("no working address sanitizer") {
            return crate::support::skip("a compiler with the address sanitizer");
        }
        folder.write("bug.c", run.output);
        let passes = |source: &str| {
            let flags =
                ["-Wall", "-Werror", "-fsanitize=address", "-no-pie", include, "bug.c", source];
            assert!(
                Command::new("cc")
                    .args(flags)
                    .current_dir(folder.path(""))
                    .status()
                    .unwrap()
                    .success()
            );
            Command::new(folder.path("a.out"))
                .env("ASAN_OPTIONS", "symbolize=0")
                .output()
                .unwrap()
                .status
                .success()
        };
        assert!(!passes("CF.c") && passes("mended.c"), "{function}");
    }
}

#[test]
fn ctrl_c_leaves_no_folder_behind() {
    let endless = "#include <stdio.h>\nint cfFinished(void) { fclose(fopen(\"../../../running\", \"w\")); for (;;) {} }";
    let folder = Folder::with(&[("tmp/.keep", "")]);
    folder.write("work.zip", zip(&[("CF.c", endless)]));
    let mut command = Command::new(program());
    command
        .args(["check", "work.zip", "--no-sandbox"])
        .env("TMPDIR", folder.path("tmp"))
        .env_remove("CFLAGS");
    let mut child = command.current_dir(folder.path("")).stdout(Stdio::null()).spawn().unwrap();
    while fs::remove_file(folder.path("tmp/running")).is_err() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
}

#[test]
fn rating_gives_equal_heuristics_equal_shares() {
    let flat = "#include <stdio.h>\n#include \"CF.h\"\nint cfState(CF g, Player p) { puts(\"9\"); return cfNextPlayer(p) == None; }";
    let folder = Folder::with(&[
        ("flat.c", flat),
        ("crash.c", "int cfState(void) { return *(volatile int *)0; }"),
    ]);
    let run = folder.run(&["check", "flat.c", "--json", "--rate", "--positions", "100"]);
    let rating = &serde_json::from_str::<Value>(&run.output).unwrap()["rating"];
    assert!(
        rating["yours"] == rating["none"] && rating["gain"]["margin"] == 0.0,
        "{rating} {}",
        run.errors
    );
    assert_ne!(rating["yours"], rating["library"]);
    assert!(
        folder
            .run(&["check", "crash.c", "--rate", "--positions", "10"])
            .errors
            .contains("cannot be rated")
    );
}

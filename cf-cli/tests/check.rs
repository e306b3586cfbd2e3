//! `check` on right solutions, half-finished ones, and ones with a typical mistake.

mod support;

use std::fs;

use serde_json::Value;
use support::{PROGRAM, Run, connect4};

const COLUMNS: &str = include_str!("solutions/columns.c");
const ONE_BLOCK: &str = include_str!("solutions/one_block.c");

fn check(source: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Lösung $(1); a.c");
    fs::write(&file, source).unwrap();
    connect4(&[&["check", file.to_str().unwrap()], flags].concat(), "")
}

fn with_status<'a>(run: &'a Run, status: &str) -> Vec<&'a str> {
    run.output
        .lines()
        .filter_map(|line| line.strip_prefix(status)?.split_whitespace().next())
        .collect()
}

fn changed(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "{right}");
    source.replacen(right, wrong, 1)
}

#[test]
fn two_right_solutions_in_different_styles_pass() {
    for (source, hinted) in [(COLUMNS, false), (ONE_BLOCK, true)] {
        let run = check(source, &[]);
        assert_eq!(
            (run.status, with_status(&run, "PASS").len()),
            (0, 16),
            "{}{}",
            run.output,
            run.errors
        );
        assert!(!run.output.contains("FAIL") && run.output.contains("sign is inverted") == hinted);
    }
}

/// A test for each mistake: the function to be named, words of the report, and the change.
macro_rules! mistakes {
    ($($name:ident: $function:literal, $words:literal, $right:literal => $wrong:literal;)*) => {$(
        #[test]
        fn $name() {
            let run = check(&changed(COLUMNS, $right, $wrong), &[]);
            if run.errors.contains("no working address sanitizer") && $words.contains("outside") {
                return support::skip("a compiler with the address sanitizer");
            }
            assert_eq!((run.status, with_status(&run, "FAIL")), (1, vec![$function]), "{}{}", run.output, run.errors);
            assert!(run.output.contains($words), "{}", run.output);
        }
    )*};
}

mistakes! {
    none_becomes_one: "cfNextPlayer", "cfNextPlayer(None)", "p == None ? None : p" => "p";
    last_row_starts_at_0: "cfNewCF", "lastRow 0", "One, 0, -1, -1" => "One, 0, 0, -1";
    cells_are_not_initialised: "cfNewCF", "|?|", "game.board[x][y] = None;" => ";";
    columns_are_not_freed: "cfDeleteCF", "7 blocks", "free(this.board[x]);" => ";";
    string_of_96_bytes: "cfShowCF", "writes outside", "malloc(97)" => "malloc(96)";
    static_string: "cfShowCF", "not a block from malloc", "char *text = malloc(97)" => "static char text[97]";
    string_is_not_closed: "cfShowCFIn", "no closing", "*result = '\\0';" => "";
    symbols_are_swapped: "cfShowCFIn", "|X|", "\" OX\"" => "\" XO\"";
    column_0_is_read: "cfIsMove", "cfIsMove(game, 0)", "m >= 1 && " => "";
    full_column_is_allowed: "cfIsMove", "moves:    111111\n", " && this.board[m - 1][5] == None" => "";
    board_is_shared: "cfMakeMove", "share a board", "CF next = cfNewCF();" => "CF next = this;";
    argument_is_changed: "cfMakeMove", "changes the board", "next.lastRow = row;" => "next.lastRow = row; this.board[m - 1][row] = One;";
    last_column_counts_from_1: "cfMakeMove", "lastColumn 1", "lastColumn = m - 1" => "lastColumn = m";
    size_of_a_pointer: "cfNextGeneration", "writes outside", "malloc(sizeof(CF))" => "malloc(sizeof(CF*))";
    generation_is_not_cleared: "cfMkNextGeneration", "index 0 must be NULL", "calloc(7, sizeof(CF *))" => "malloc(7 * sizeof(CF *))";
    generation_keeps_its_columns: "cfDeleteGeneration", "49 blocks", "cfDeleteCF(*bs[i]);" => "free(bs[i]->board);";
    null_child_is_deleted: "cfDeleteGeneration", "crashes", "if (bs[i] == NULL) continue;" => "";
    diagonal_is_missed: "cfHasWinner", "expected: true", "d < 4" => "d < 3";
    endless_loop: "cfHasWinner", "BLOCKED cfBestMove by cfHasWinner", "{ return lines(this, One, 4)" => "{ while (this.movesDone == 3) {} return lines(this, One, 4)";
    finished_one_move_early: "cfFinished", "expected: false", "movesDone == 42" => "movesDone >= 41";
    opponent_is_not_subtracted: "cfState", "opposite values", " - points(this, cfNextPlayer(p))" => "";
    win_has_the_wrong_sign: "cfEvalState", "has lost", "? -100000" => "? 100000";
    search_leaks: "cfAlphaBeta", "leaks", "cfDeleteGeneration(children);" => "";
    search_does_not_negate: "cfAlphaBeta", "can win at once", "? -cfAlphaBeta" => "? cfAlphaBeta";
    worst_move_is_chosen: "cfBestMove", "the winning move", "value = -cfAlphaBeta(next" => "value = cfAlphaBeta(next";
    program_is_ended: "cfFinished", "ends the program", "return this.movesDone == 42;" => "exit(0);";
}

#[test]
fn a_half_finished_solution_fails_nothing_that_it_has() {
    let run = check(&ONE_BLOCK[..ONE_BLOCK.find("Generation cfMkNext").unwrap()], &[]);
    assert_eq!(
        (run.status, with_status(&run, "PASS").len(), with_status(&run, "MISSING").len()),
        (1, 7, 9)
    );
    let search_alone =
        format!("#include \"CF.h\"\n{}", &COLUMNS[COLUMNS.find("int cfEvalState").unwrap()..]);
    assert_eq!(
        with_status(&check(&search_alone, &[]), "PASS"),
        ["cfEvalState", "cfBestMove", "cfAlphaBeta"]
    );
}

#[test]
fn json_names_what_blocks_a_function() {
    let run = check(&changed(ONE_BLOCK, "g.movesDone + 1", "g.movesDone"), &["--json"]);
    let report: Value = serde_json::from_str(&run.output).unwrap();
    let (failed, blocked) = (&report["functions"][6], &report["functions"][8]);
    assert!(
        failed["status"] == "FAIL"
            && failed["call"] == "cfMakeMove(game, 1)"
            && failed["moves"] == "start"
    );
    assert!(
        blocked["status"] == "BLOCKED"
            && blocked["blocked_by"] == serde_json::json!(["cfMakeMove"])
    );
}

#[test]
fn compiler_errors_flags_and_the_students_own_header_get_through() {
    let run = check("int cfState(", &[]);
    assert!(
        run.status == 1 && run.errors.contains("a.c:1:") && run.output.is_empty(),
        "{}",
        run.errors
    );
    assert!(
        check("int helper(void); int cfFinished(void) { return helper(); }", &[])
            .errors
            .contains("helper is used")
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("CF.h"), "#define THREE 3\n").unwrap();
    fs::write(
        folder.path().join("-a.c"),
        "#include \"CF.h\"\nint cfNextPlayer(int p) { return p ? THREE - p : ZERO; }",
    )
    .unwrap();
    let mut command = assert_cmd::Command::new(PROGRAM);
    let result = command
        .env_remove("CFLAGS")
        .current_dir(&folder)
        .args(["check", "./-a.c", "--", "-DZERO=0"])
        .output()
        .unwrap();
    assert!(result.stdout.starts_with(b"PASS cfNextPlayer\n"));
}

#[test]
fn rating_gives_equal_heuristics_equal_shares() {
    let rating = |source: &str| {
        let run = check(source, &["--json", "--rate", "--positions", "100"]);
        serde_json::from_str::<Value>(&run.output).unwrap()["rating"].clone()
    };
    let none = rating("#include \"CF.h\"\nint cfState(CF g, Player p) { return 0; }");
    assert!(
        none["yours"] == none["none"]
            && none["gain"]["margin"] == 0.0
            && none["yours"] != none["library"],
        "{none}"
    );
    // The harness's own heuristic, which must be the library's.
    let ours = rating(
        "#include <string.h>\n#include \"CF.h\"\nint runs(void *, Player);\nint cfState(CF g, Player p) { Player cells[7][6];
         for (int c = 0; c < 7; c++) memcpy(cells[c], g.board[c], sizeof cells[c]); return runs(cells, p) - runs(cells, 3 - p); }",
    );
    assert_eq!(ours["yours"], ours["library"]);
}

#[test]
fn the_students_own_counters_do_not_cost_the_sanitizer() {
    let plain = check(COLUMNS, &["--json"]).output;
    let with_counters =
        check(&format!("{COLUMNS}unsigned int speicherAlloc = 0, speicherFree = 0;"), &["--json"]);
    assert_eq!(with_counters.output, plain);
}

#[test]
fn a_second_mistake_does_not_hide_one_that_needs_two_functions() {
    let source = changed(COLUMNS, "calloc(7, sizeof(CF *))", "malloc(7 * sizeof(CF *))");
    let run = check(&changed(&source, "m >= 1 && ", ""), &[]);
    assert_eq!(with_status(&run, "FAIL"), ["cfIsMove", "cfMkNextGeneration"], "{}", run.output);
}

//! Faults of design, whose cause the report must name.

use cf_course::Language::{English, German};

use crate::support::{
    COLUMNS, changed, check, check_files, checker, expect, with_status, without_searches, words,
};

const HEADER: &str = include_str!("../include/cf.h");

#[test]
#[rustfmt::skip]
fn functions_in_a_circle_fail_and_block_their_callers() {
    expect(without_searches(), &[
        ("cfShowCF cfShowCFIn", &["in a circle, without end: cfShowCF, cfShowCFIn"],
            &["char *result) { => char *result) { free(cfShowCF(this));"]),
    ]);
    expect(COLUMNS, &[
        ("cfMkNextGeneration cfNextGeneration", &["BLOCKED cfAlphaBeta by cfMkNextGeneration, cfNextGeneration"],
            &["Generation result) { => Generation result) { cfDeleteGeneration(cfMkNextGeneration(this));"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn functions_that_pass_alone_must_also_work_together() {
    const ONE_BLOCK: &str = "CF next = cfNewCF(); => CF next = {malloc(7 * sizeof(Player *) + 42 * sizeof(Player))};
        for (int x = 0; x < 7; x++) next.board[x] = (Player *)(next.board + 7) + 6 * x;";
    const SHARED: &str = "static const int DX => static int flag;\nstatic const int DX";
    expect(COLUMNS, &[("cfMakeMove", &["passes on its own", "BLOCKED cfAlphaBeta by cfMakeMove"], &[ONE_BLOCK])]);
    expect(without_searches(), &[
        ("cfFinished", &["passes on its own"], &[SHARED, "char *text = => flag = 1; char *text =", "movesDone == 42 => movesDone == 42 || flag"]),
        // Every program starts with cfNewCF.
        ("", &["14 of 16"], &[SHARED, "CF game = => flag = 42; CF game =", "movesDone == 42 => movesDone == flag"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_misunderstanding_is_named_in_place_of_its_symptom() {
    expect(without_searches(), &[
        ("cfIsMove", &["cfIsMove - the two indices are swapped"], &["board[m - 1][5] => board[5][m - 1]"]),
        ("cfIsMove", &["cfIsMove - the board is upside down"], &["board[m - 1][5] => board[m - 1][0]"]),
        ("cfDeleteCF", &["cfDeleteCF - it leaks"], &["x < cfCOLUMNS; x++) free => x < cfROWS; x++) free"]),
        ("cfShowCF", &["the string is never started"], &["cfShowCFIn(this, text); => char all[97]; cfShowCFIn(this, all); __builtin_strcat(text, all);"]),
        ("cfHasWinner cfState", &["luck", "found"], &["int found = 0; => int found;"]),
        ("cfShowCF", &["ends without return"], &["  return text;\n => "]),
        ("cfFinished", &["earlier call"], &["return this.movesDone == 42; => static bool full; return full |= this.movesDone == 42;"]),
        ("cfNextGeneration", &["what the array pointed to before"], &["if (!cfIsMove(this, m)) continue; => free(result[m - 1]); if (!cfIsMove(this, m)) continue;"]),
    ]);
    let _kept = checker();
    let transposed = COLUMNS
        .replace("board[x][y]", "board[y][x]")
        .replace("board[m - 1][5]", "board[5][m - 1]")
        .replace("board[m - 1][row]", "board[row][m - 1]")
        .replace("board[x + i * DX[d]][y + i * DY[d]]", "board[y + i * DY[d]][x + i * DX[d]]");
    let report = check(&changed(&transposed, &[
        "  for (int x = 0; x < cfCOLUMNS; x++) {\n    game.board[x] = malloc(cfROWS * sizeof(Player)); => \
         for (int y = 0; y < 6; y++) game.board[y] = malloc(7 * sizeof(Player));\n for (int x = 0; x < 7; x++) {",
        "x < cfCOLUMNS; x++) free => x < cfROWS; x++) free",
    ]));
    assert_eq!(with_status(&report, "FAIL").split(' ').count(), 7, "{}", report.text(English));
    assert_eq!(words(&report).matches("- the two indices are swapped").count(), 7);
    assert!(report.text(German).contains("FAIL cfNewCF - die beiden Indizes sind vertauscht"));
}

#[test]
fn a_move_into_a_full_column_is_named() {
    let changes = ["best = 0; => best = 1;", "bestValue = -2000000 => bestValue = 0"];
    expect(COLUMNS, &[("cfBestMove", &["full column"], &changes)]);
}

#[test]
fn a_second_fault_does_not_hide_the_first() {
    let changes =
        ["bestValue = -2000000 => bestValue = -100000", "this, this.currentPlayer) => this, One)"];
    expect(
        COLUMNS,
        &[("cfEvalState cfBestMove", &["took the place of your cfEvalState"], &changes)],
    );
}

#[test]
fn a_header_that_differs_is_named_with_its_field_or_constant() {
    let _kept = checker();
    let code =
        format!("#include <stdlib.h>\n{}", &COLUMNS[..COLUMNS.find("bool cfIsMove").unwrap()]);
    let report = |changes: &[&str]| {
        check_files(&[("CF.c", &code), ("CF.h", &changed(HEADER, changes))]).unwrap()
    };
    for (changes, cause) in [
        (&["int lastColumn; => int lastColumn; int winner;"][..], "the course's lacks: winner"),
        (&["cfCOLUMNS 7 => cfCOLUMNS (8)"], "cfCOLUMNS is 8, but in the course's it is 7"),
        (&["int lastRow; => char lastRow;"], "the field lastRow of CF"),
        (
            &["int lastColumn; => int lastRow;", "int lastRow; => int lastColumn;"],
            "field lastColumn",
        ),
        (&["  None,\n  One, =>   One,\n  None,"], "One is 0, but in the course's it is 1"),
    ] {
        let report = report(changes);
        let failures = with_status(&report, "FAIL").split(' ').count();
        assert_eq!(words(&report).matches(cause).count(), failures, "{}", report.text(English));
    }
    let harmless = ["unsigned int movesDone; => int moves;", "  Two, =>   Two, Draw,"];
    assert_eq!(report(&harmless).passed(), 5);
}

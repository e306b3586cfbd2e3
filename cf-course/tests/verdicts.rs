//! Typical mistakes, and right code that only looks unusual.

use cf_course::Language::English;

use crate::support::{
    COLUMNS, FIRST_YEAR, ONE_BLOCK, check, expect, with_status, without_searches,
};

#[test]
#[rustfmt::skip]
fn a_wrong_answer_is_shown_on_the_shortest_game() {
    expect(without_searches(), &[
        ("cfNextPlayer", &["cfNextPlayer(None)", "rule: One and Two swap"], &["p == None ? None : p => p"]),
        ("cfNewCF", &["lastRow 0"], &["One, 0, -1, -1 => One, 0, 0, -1"]),
        ("cfNewCF", &["|?|", "never set"], &["game.board[x][y] = None; => ;"]),
        ("cfShowCFIn", &["|X|"], &["\" OX\" => \" XO\""]),
        ("cfIsMove", &["moves: 111111 |"], &[" && this.board[m - 1][5] == None => "]),
        ("cfIsMove", &["cfIsMove(game, 257)"], &["unsigned int m) { return => unsigned int m) { m &= 255; return"]),
        ("cfEvalState", &["has lost"], &["return cfHasWinner(this) ? => return cfFinished(this) ? 0 : cfHasWinner(this) ?"]),
        ("cfMakeMove", &["lastColumn 1"], &["lastColumn = m - 1 => lastColumn = m"]),
        ("cfMkNextGeneration", &["index 0 must be NULL"], &["calloc(7, sizeof(CF *)) => malloc(7 * sizeof(CF *))"]),
        ("cfFinished", &["expected: false"], &["movesDone == 42 => movesDone >= 41"]),
        ("cfEvalState", &["has lost"], &["? -100000 => ? 100000"]),
        ("cfEvalState", &["INT_MIN"], &["? -100000 => ? -2147483647 - 1"]),
        ("cfEvalState", &["the sign of"], &["cfState(this, this.currentPlayer) => cfState(this, One)"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_memory_error_names_the_lines_and_the_sizes() {
    expect(without_searches(), &[
        ("cfDeleteCF", &["7 blocks"], &["free(this.board[x]); => ;"]),
        ("cfDeleteCF", &["frees a block twice", "freed: /", "CF.c:19"], &["free(this.board); => free(this.board); free(this.board);"]),
        ("cfShowCF", &["96 bytes where this needs 97", "CF.c:31, in cfShowCFIn", "CF.c:35, in cfShowCF: char *text"], &["malloc(97) => malloc(96)"]),
        ("cfShowCF", &["not a block from malloc"], &["char *text = malloc(97) => static char text[97]"]),
        ("cfShowCF", &["a block of 5 bytes", "CF.c:37, in cfShowCF"], &["return text; => *(char *)malloc(5) = 0; return text;"]),
        ("cfShowCF", &["48 bytes"], &["char *cfShowCF => void *allocate(size_t n) { return malloc(n / 2); }\nchar *cfShowCF", "malloc(97) => allocate(97)"]),
        ("cfShowCFIn", &["no closing"], &["*result = '\\0'; => "]),
        ("cfIsMove", &["cfIsMove(game, 0)"], &["m >= 1 &&  => "]),
        ("cfMakeMove", &["share a board"], &["CF next = cfNewCF(); => CF next = this;"]),
        ("cfMakeMove", &["changes the board"], &["next.lastRow = row; => next.lastRow = row; this.board[m - 1][row] = One;"]),
        ("cfNextGeneration", &["has 8", "needs 24"], &["malloc(sizeof(CF)) => malloc(sizeof(CF *))"]),
        ("cfDeleteGeneration", &["49 blocks"], &["cfDeleteCF(*bs[i]); => free(bs[i]->board);"]),
        ("cfDeleteGeneration", &["NULL pointer", "cfDeleteCF(*bs[i])"], &["if (bs[i] == NULL) continue; => "]),
        ("cfHasWinner cfState", &["the array discs"], &["discs[3] = {0} => discs[2] = {0}"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn code_that_works_by_luck_or_never_returns_fails_at_its_line() {
    const FULL: &str = "return this.movesDone == 42;";
    let finished = |body: &str| format!("{FULL} => {body}");
    expect(without_searches(), &[
        ("cfFinished", &["luck", "uninitialized"], &[&finished("bool room; for (int x = 0; x < 7; x++) if (!this.board[x][5]) room = true; return !room;")]),
        ("cfFinished", &["luck"], &[&finished("bool full; for (int x = 0; x < 7; x++) if (!this.board[x][5]) full = false; return full;")]),
        ("cfFinished", &["luck", "CF.c:95"], &[&finished("if (this.movesDone < 42) return false;")]),
        ("cfFinished", &["luck"], &[&finished("if (this.movesDone == 42) return true;")]),
        ("cfNextPlayer", &["luck", "uninitialized"], &["return p == None ? None : p == One ? Two : One; => Player q; if (p == One) q = Two; if (p == None) q = None; return q;"]),
        ("cfFinished", &["luck", "CF.c:95"], &[&finished("bool full; if (this.movesDone == 42) full = true; return full;")]),
        ("cfHasWinner", &["luck"], &["return lines(this, One, 4) + lines(this, Two, 4) > 0; => if (lines(this, One, 4)) return true; lines(this, Two, 4);"]),
        ("cfState", &["luck", "the same value each time"], &["return 100 * lines(this, p, 3) + 10 * lines(this, p, 2); => if (lines(this, p, 2) + lines(this, p, 3)) return 100 * lines(this, p, 3) + 10 * lines(this, p, 2);"]),
        ("cfFinished", &["ends the program", "CF.c:95"], &[&finished("exit(0);")]),
        ("cfFinished", &["endless recursion", "CF.c:95"], &[&finished("return !cfFinished(this);")]),
        ("cfFinished", &["endless loop", "CF.c:95, in cfFinished"], &[&finished("while (this.movesDone == 3) {} return this.movesDone == 42;")]),
        ("cfFinished", &["waits for something"], &[&finished("int pause(void); for (;;) pause();")]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_heuristic_may_have_any_weights_but_must_see_every_direction() {
    const POINTS: &str = "return 100 * lines(this, p, 3) + 10 * lines(this, p, 2);";
    let only = |directions: &str| format!("for (int d = 0; d < 4; d++) => for (int d = 0; d < 4; d++) if (count == 4 || {directions})");
    let with_centre = "static int points(CF this, Player p) { => static int points(CF this, Player p) { int centre = 0;
        for (int i = 0; i < 42; i++) centre += (this.board[i / 6][i % 6] == p) * (9 - abs(i / 6 - 3) - i % 6);";
    let plus_centre = &format!("{POINTS} => return centre + 100 * lines(this, p, 3) + 10 * lines(this, p, 2);");
    expect(without_searches(), &[
        ("", &[], &[with_centre, plus_centre]),
        // A three may be worth just twice a two, even where single discs count too.
        ("", &[], &[&format!("{POINTS} => return 4 * lines(this, p, 3) + 2 * lines(this, p, 2) + lines(this, p, 1);")]),
        ("cfState", &["two discs"], &[&format!("{POINTS} => return 7 * lines(this, p, 3);")]),
        ("cfState", &["19 for a three and 10 for a two"], &["100 * lines => 19 * lines"]),
        ("cfState", &["from board[0][5] to board[3][5]"], &["y < cfROWS; y++) { => y < cfROWS - (count < 4 && d == 0); y++) {"]),
        ("cfState", &["fill the same cells"], &[&format!("{POINTS} => return 100 * lines(this, p, 3) + 10 * lines(this, p, 2) + (this.movesDone > 6 && this.lastColumn == 3 && p == One);")]),
        ("cfState", &["opposite values"], &[" - points(this, cfNextPlayer(p)) => "]),
        ("cfState", &["rising diagonal"], &[&only("d < 2")]),
        ("cfState", &["rising diagonal"], &[&only("d < 2"), with_centre, plus_centre]),
        ("cfState", &["in a column"], &[&only("d != 1"), with_centre, plus_centre]),
        ("cfState", &["mirror image"], &[&only("d < 3")]),
        ("cfState", &["mirror image"], &["x + 3 * DX[d] < cfCOLUMNS => x + 3 * DX[d] < cfCOLUMNS - (count < 4)"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_search_is_held_to_negamax() {
    const FULL_WINDOW: &str = "-cfAlphaBeta(next, depth, -2000000, 2000000)";
    expect(COLUMNS, &[
        ("cfAlphaBeta", &["negamax over cfEvalState"], &["-beta, -alpha => alpha, beta"]),
        ("cfAlphaBeta", &["negamax over cfEvalState"], &["? -cfAlphaBeta => ? cfAlphaBeta"]),
        ("cfAlphaBeta", &["leaks", "cfMkNextGeneration(this)"], &["cfDeleteGeneration(children); => "]),
        ("cfAlphaBeta", &["wrong answer"], &[" || cfFinished(this) => "]),
        ("cfAlphaBeta", &["a search that prunes"], &["-beta, -alpha => -2000000, 2000000"]),
        ("cfAlphaBeta", &["cfAlphaBeta(game, 6"], &["if (tiefe == 0 => if (tiefe > 5) tiefe = 5;\n  if (tiefe == 0"]),
        ("cfBestMove", &["cfBestMove(game, 6)"], &["(next, depth, => (next, depth > 5 ? 5 : depth,"]),
        ("cfBestMove", &["the winning move"], &["value = -cfAlphaBeta(next => value = cfAlphaBeta(next"]),
        ("cfBestMove", &["a move as good as"], &["(next, depth, => (next, 0,"]),
        ("cfBestMove", &["depth below 0"], &["(next, depth, => (next, depth - 1,"]),
        ("cfBestMove", &["INT_MIN"], &[&format!("{FULL_WINDOW} => -cfAlphaBeta(next, depth, -2147483647 - 1, 2147483647)")]),
        // The other tie-break, a depth that counts the move, and a win that is worth more the sooner it comes.
        ("", &["16 of 16"], &["value > bestValue => value >= bestValue", "(next, depth, => (next, depth ? depth - 1 : 0,",
            "if (tiefe == 0 => if (cfHasWinner(this)) return -100000 - tiefe;\n  if (tiefe == 0"]),
    ]);
    // With pruning at the root, a later move that seems to tie may be much worse.
    expect(FIRST_YEAR, &[("cfBestMove", &["a move as good as"], &["if (value > best) { => if (value >= best) {"])]);
}

#[test]
#[rustfmt::skip]
fn only_functions_that_make_a_caller_fail_block_it() {
    expect(COLUMNS, &[
        ("cfNextPlayer cfIsMove cfHasWinner", &["PASS cfMakeMove", "PASS cfNextGeneration", "BLOCKED cfEvalState by cfHasWinner BLOCKED cfBestMove by cfHasWinner BLOCKED"],
            &["p == None ? None : p => p", "m >= 1 &&  => ", "lines(this, Two, 4) > 0 => 0 > 0"]),
        ("cfIsMove cfMkNextGeneration", &[], &["m >= 1 &&  => ", "calloc(7, sizeof(CF *)) => malloc(7 * sizeof(CF *))"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn memory_from_any_allocator_and_a_table_that_is_kept_are_fine() {
    const TEXT: &str = "char *text = malloc(97);\n  cfShowCFIn(this, text);\n  return text;";
    let show = |body: &str| format!("{TEXT} => char text[97]; cfShowCFIn(this, text); {body}");
    let headers = "#include \"CF.h\" => #define _GNU_SOURCE\n#include <stdio.h>\n#include <string.h>\n#include \"cf.h\"";
    expect(without_searches(), &[
        ("", &["14 of 16"], &[headers, &show("return strndup(text, 96);")]),
        ("", &["14 of 16"], &[headers, &show("char *copy; return asprintf(&copy, \"%s\", text) < 0 ? NULL : copy;")]),
        ("", &["14 of 16"], &[headers, &show("static char *kept; if (!kept) kept = malloc(9); return strdup(text);")]),
        ("", &["14 of 16"], &["static const int DX => unsigned int speicherAlloc = 0, speicherFree = 0;\nstatic const int DX"]),
    ]);
}

#[test]
fn a_half_finished_solution_fails_nothing_and_is_warned_of_its_layout() {
    let report = check(&ONE_BLOCK[..ONE_BLOCK.find("Generation cfMkNext").unwrap()]);
    assert_eq!((report.passed(), with_status(&report, "MISSING").split(' ').count()), (7, 9));
    assert!(report.text(English).contains("PASS cfNewCF (hint: your boards are not laid out"));

    let fills = "#include \"CF.h\"\nGeneration cfMkNextGeneration(CF g) { Generation all = malloc(7 * sizeof *all);
        for (int i = 0; i < 7; i++) all[i] = malloc(sizeof(CF)); cfNextGeneration(g, all); return all; }";
    assert!(check(fills).text(English).contains("PASS cfMkNextGeneration (hint: the library's"));

    let searches =
        format!("#include \"CF.h\"\n{}", &COLUMNS[COLUMNS.find("int cfEvalState").unwrap()..]);
    assert_eq!(with_status(&check(&searches), "PASS"), "cfEvalState cfBestMove cfAlphaBeta");
}

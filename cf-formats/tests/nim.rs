//! Nim files as people have them.

use cf_formats::nim::{Layout, Nim, Position, read_judged};
use cf_formats::{Options, read};

use crate::support::{expect, told};

fn show(position: &Position) -> String {
    format!("{:?}", position.heaps)
}

#[track_caller]
fn reads(file: &str, expected: &[&str]) {
    let found =
        told(show, |sink| read(file.as_bytes(), &Nim::default(), &Options::default(), sink));
    expect(file, &found, expected);
}

#[track_caller]
fn judged(counted: bool, cases: bool, file: &str, expected: &[&str]) {
    let layout = Layout { counted, cases };
    expect(file, &told(show, |sink| read_judged(file.as_bytes(), layout, sink)), expected);
}

#[test]
fn an_index_an_id_a_count_and_a_label_are_no_heaps() {
    for table in [
        "id,heap1,heap2\n1,5,7",
        "id heap1 heap2\n1 5 7",
        "Spiel;Haufen 1;Haufen 2;Ergebnis\n3;5;7;win",
        "name,n,heaps\nfirst try,2,\"5, 7\"",
        "heaps,pile_2,pile_1,xor\n2,5,7,2",
        "{\"id\": 3, \"heaps\": [5, 7]}",
        "[\n[5, 7]\n]",
    ] {
        reads(table, &["[5, 7]"]);
    }
    reads(",a,b\n0,5,7", &["note 1: ..\"a\", \"b\"", "[5, 7]"]);
    reads(",0,1\n0,5,7", &["note 1: ..\"0\", \"1\"", "[5, 7]"]);
    reads("a,b,kind\nx,2,even\n5,7,odd", &["note 1: ..\"a\", \"b\"", "bad 2: ..\"x\"", "[5, 7]"]);
    reads("heaps,position\n1,2", &["refused 1: ..Columns"]);
    reads("[[1, 2], [3]]", &["[1, 2]", "[3]"]);
    reads("{\"positions\": [[1, 2], [3]]}", &["[1, 2]", "[3]"]);
    reads("{\"heaps\": [[1, 2], [3]]}", &["bad 1: ..more than one position"]);
    reads("heap1,heap2\n,5", &["bad 2: ..not a whole number"]);
}

#[test]
fn no_row_vanishes_or_loses_a_heap() {
    reads(
        "1,2\n#N/A,2\n3,#DIV/0!,3\n4 # note",
        &["[1, 2]", "bad 2: ..#N/A", "bad 3: ..#DIV/0!", "[4]"],
    );
    reads(
        "id,heap1,heap2\n1,#NV,2\n2,3\n3,4,\n4,\"1,5\",2",
        &["bad 2: ..", "bad 3: ..2 cells", "[4]", "bad 5: .."],
    );
    reads("a,b,c\n1,2,3\n1,2", &["note 1: ..\"c\"", "[1, 2, 3]", "[1, 2]"]);
}

#[test]
fn what_python_prints_keeps_its_rows() {
    for print in [
        "[[5 7]\n [1 2]]",
        "array([[5, 7],\n       [1, 2]], dtype=int8)",
        "[(5, 7), (1, 2)]",
        "[5\n 7]\n[1 2]",
        "```csv\n5,7\n1,2\n```",
    ] {
        reads(print, &["[5, 7]", "[1, 2]"]);
    }
    reads("   a  b\n0  5  7", &["note 1: ..\"a\", \"b\"", "[5, 7]"]);
    reads("   0  1\n0  5  7", &["note 1: ..", "[5, 7]"]);
    reads("0,1,2\n1,2,3", &["[0, 1, 2]", "[1, 2, 3]"]);
}

#[test]
fn counts_numbering_and_commas_in_a_number_are_never_heaps() {
    reads("piles,stones\n3,1 2 3", &["refused 1: ..Columns"]);
    reads("{\"piles\":3,\"sizes\":[1,2,3]}", &["refused 1: ..Columns"]);
    reads("1) 1 2 3\n[]", &["bad 1: ..counts the line", "bad 2: ..no heap"]);
    reads("heap1;heap2\n1,5;1,5", &["bad 2: ..\"1,5\""]);
    judged(true, false, "2 1,000 1,000", &["refused ..larger number"]);
}

#[test]
fn counts_say_where_a_judges_positions_end() {
    judged(true, false, "3 1 2\n3 2\n5 5\n0\n", &["[1, 2, 3]", "[5, 5]"]);
    judged(true, true, "2\n1\n4\n2\n1 x\n", &["[4]", "bad 4: ..\"x\""]);
    judged(false, true, "2\n1 2\n3\n", &["[1, 2]", "[3]"]);
    judged(true, false, "3 1 2", &["bad 1: ..1 heaps short"]);
    judged(true, false, "1 1\n0\n1 1", &["[1]", "refused ..more after"]);
    judged(true, true, "2\n1 1", &["[1]", "refused ..2 positions were announced"]);
    judged(true, true, "1\n1 1\n1 2", &["[1]", "refused ..more after"]);
    judged(true, false, "99999999999 1", &["refused ..more than"]);
    judged(true, false, &format!("100000\n{}", "1 ".repeat(100_000)), &["[1, ..1]"]);
}

#[test]
fn a_rule_beside_the_heaps_is_used_or_refused() {
    for (file, rule) in [
        ("heaps,max\n5,4", "take 1 to 4"),
        ("{\"heaps\": [5], \"max\": \"any\"}", "any amount"),
        ("stones,max_stones\n5,4", "take 1 to 4"),
        ("Haufen;Misère\n5;ja", "misère play"),
        ("heap,moves\n5,\"1,3,4\"", "1, 3 or 4"),
        ("game,heap\nKayles,5", "Kayles"),
        ("{\"rules\": {\"octal\": 0.07}, \"positions\": [[5]]}", "0.07"),
    ] {
        reads(file, &[&format!("note ..{rule}"), "[5]"]);
    }
    reads("game,heap,max,misere\n1,5,3,false\n2,6,,", &["[5]", "[6]"]);
    reads(
        "heap,max,misere\n5,many,0\n5,2,maybe\n5,0,0",
        &["bad 2: ..\"many\"", "bad 3: ..\"maybe\"", "bad 4: ..\"0\""],
    );
    reads("heaps,last_loses\n1,True", &["refused 1: ..may state a rule"]);
    reads("heap,min_take\n5,2", &["refused 1: ..may state a rule"]);
}

#[test]
fn an_exponent_is_read_only_where_no_digit_is_lost() {
    reads("1.000000000000000000e+00 1.200000000000000000e+01", &["[1, 12]"]);
    for number in ["1.23457E+15", "1.500000000000000000e+00", "1.000000000000000000e+17"] {
        reads(number, &["bad 1: ..not a whole number"]);
    }
}

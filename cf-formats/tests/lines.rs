//! Lists of moves in plain text.

use crate::support::{alone, reads, reads_with};

#[test]
fn every_list_of_moves_is_read_with_or_without_an_answer() {
    let link = "https://connect4.gamesolver.org/en/?pos=4453";
    for form in [
        "4453",
        "4,4,5,3",
        "4 4 5 3",
        "\"4,4,5,3\"",
        "ddec",
        "Moves: 4453",
        "D D E C",
        "1. d1 d2 2. e1 c1",
        "1.D1 D2 2.E1 C1",
        "4453.0",
        link,
    ] {
        for answer in
            ["", " -2", ";2", "\t11", ",win", " -5 -5 -2 - -4 -2 -2", " # note", " unsolved -3..5"]
        {
            reads(&format!("{form}{answer}"), &["4453"]);
        }
    }
    reads("4453 -2 1544 36", &["4453"]);
    reads("start 1\n4 -4 -2 -2 -1 -2 -2 -4\n[]", &["start", "4", "start"]);
    reads("ddec,bad\nddec;face\nd1 d2 e1 c1 bad\n4453 bad", &["4453"; 4]);
}

#[test]
fn typed_moves_count_from_one_unless_the_file_shows_otherwise() {
    for file in ["3342\n3340\n2233", "3,3,4\n3,3,0", "3 3 4\n3 0", "id,moves\n1,3342\n2,03"] {
        reads(file, &["refused ..use ZeroBased"]);
    }
    reads_with("--zero-based", "3342\n3340", &["4453", "4451"]);
    reads("4453\n40\n47", &["4453", "bad 2: move 2 is 0, but columns are 1 to 7", "47"]);
    reads_with("--one-based", "4453\n40", &["4453", "bad 2: ..is 0"]);
    reads("0102010\n44", &["refused 1: ..ZeroBased"]);
    reads_with("--zero-based", "0102010\n000\n001\n012", &["1213121", "111", "112", "123"]);
    reads_with("--size 10x6 --zero-based", "4409\n10", &["eeaj", "ba"]);
    reads_with("--size 10x6", "4409\n10\n10,1,2", &["bad 1: ..separate the numbers", "j", "jab"]);
}

#[test]
fn printed_lists_must_show_their_numbering() {
    for list in [
        "[3, 3, 4, 2]",
        "[3 3 4\n 2]",
        "[3. 3. 4. 2.]",
        "(3, 3, 4, 2)",
        "array([3, 3, 4, 2])",
        "[np.int64(3), np.int64(3), np.int64(4), np.int64(2)]",
        "{\"moves\": [3, 3, 4, 2, null]}",
    ] {
        reads(list, &["refused 1: ..use ZeroBased or OneBased"]);
        reads_with("--zero-based", list, &["4453"]);
        reads_with("--one-based", list, &["3342"]);
        reads(&format!("{list}\n[0]"), &["4453", "1"]);
        reads(&format!("[7]\n{list}"), &["7", "3342"]);
    }
    reads("[3, 0]\n[3, 3]\n[3, 7]", &["refused 3: ..some count columns from 0"]);
    reads("{\"moves\": \"3342\", \"zero_based\": true}", &["4453"]);
    reads("{\"actions\": [3, 3, 4, 2]}", &["4453"]);
    reads("actions\n\"[3, 3, 4, 2]\"", &["4453"]);
    reads("{\"actions\": \"3342\"}", &["refused 1: ..ZeroBased or OneBased"]);
    reads_with(
        "--one-based",
        "[4, 4] 1\n[44]\n[4, 4, -2]\n[4, null, 4]",
        &["44", "bad 2: ..'44'", "bad 3: ..'-2'", "bad 4: move 2 is missing"],
    );
}

#[test]
fn two_digits_are_read_as_the_other_lines_are() {
    reads("7 2", &["refused 1: ..write 72 or 7"]);
    reads("7 2\n6 1", &["refused 1: ..write 72 or 7"]);
    reads("7 2\n4453 -2", &["7", "4453"]);
    reads("7,2\n4,4,5", &["72", "445"]);
    reads("4453\n7 2\n44 1", &["refused 2: ..write 72 or 7"]);
    reads("1 2\n3 0", &["1", "3"]);
    reads("\"7,2\"", &["72"]);
    reads("moves score\n7 3\n4 4 5 3", &["7", "445"]);
    reads_with("--size 4x4", "2 0 1 1 0\n3 1 1 1 1", &["2", "3"]);
    reads_with("--size 4x4", "2 1 1 3 3\n2 1 1", &["21133", "211"]);
    reads_with("--size 4x4", "1 0 0 0 0\n2 0 0 0 0\n3 0 0 0 0\n4 0 0 0 0", &["1", "2", "3", "4"]);
}

#[test]
fn an_argument_loses_nothing_that_could_be_a_move() {
    for text in ["4453 3", "44 5", "4453 11", "4,4,5 3", "ddec,bad", "dd e", "4453,3", "?pos=44 5"]
    {
        alone(text, "bad: ..after the position");
    }
    for text in [
        "4453 -2",
        "4453 18",
        "4 4 5 3",
        "4453 win",
        "# note\n4453\n",
        "Out[3]:\n4453",
        "[\"4\", \"4\", \"5\", \"3\"]",
    ] {
        alone(text, "4453");
    }
    alone("7 2", "72");
    alone(" ", "start");
    alone("44\n45", "bad: ..more than one position");
    alone("[3, 3, 4, 0]", "4451");
    alone("3340", "bad: ..ZeroBased");
}

#[test]
fn moves_are_never_cut_short() {
    for line in [
        "4 - 4 - 5 - 3",
        "d1 - d2 - e1",
        "4 - 4",
        "44 - 53",
        "d1 d2 - e1 c1",
        "44 53",
        "4453 1 2",
        "44 11 22",
        "dd ec",
        "dd ex",
        "4,4,x,3",
        "4,4,NaN,3",
        "4,4,-1,3",
        "4,4,#N/A,3",
        "4,4,,5,3",
        "4,453",
    ] {
        reads(line, &["bad 1: .."]);
        reads(&format!("id\tmoves\n1\t{line}"), &["bad 2: .."]);
    }
    reads("44 -\n44 - a good start\n111111 - 1 2 1 2 1 2\n44 #N/A", &["44", "44", "111111", "44"]);
    reads("1. d1 d2\n2. e1 e2", &["44", "bad 2: ..join"]);
}

#[test]
fn titles_are_skipped_and_mistyped_positions_are_not() {
    for title in [
        "Positions from class",
        "game",
        "moves",
        "A list of openings",
        "Week 3",
        "Aufgabe 3",
        "Out[12]:",
        "=== Games ===",
        "Best moves",
        "Opening Positions",
        "My games,,",
        "% remark",
        "Report\n======",
    ] {
        reads(&format!("{title}\n\n44 1"), &["note 1: skipped as a title", "44"]);
    }
    for slip in [
        "44x3",
        "ddex",
        "strat",
        "x4453",
        "d1 d3",
        "Game 1: 44",
        "Ann 4453",
        "Ann,44",
        "% 4453",
        "NaN,2",
        ",2",
        "#WERT!",
        "Moves: 448",
        "4483 win",
        "error",
    ] {
        reads(&format!("{slip}\n44"), &["bad 1: ..", "44"]);
    }
    reads("44\n\"\"\n45", &["44", "bad 2: ..missing", "45"]);
    reads("44\nmoves", &["44", "bad 2: .."]);
    reads("Only words here", &["note 1: ..", "refused ..no position"]);
}

#[test]
fn a_link_states_its_board_and_its_move() {
    reads("https://example.org/?view=analyse&pos=445566&at=4", &["4455"]);
    reads("?view=play&pos=445566&at=4", &["445566"]);
    reads("?view=play&pos=445&game=44&tree=4Y4C5A_1.3A", &["445"]);
    reads("?view=analyse&pos=4453&given=4", &["board"]);
    reads("?pos=aabb&size=10x4&connect=3", &["note 1: this board is 10x4, connect 3", "aabb"]);
    reads_with(
        "--size 8x7",
        "?view=analyse&pos=44\n?pos=88",
        &["note 1: this board is 7x6", "44", "88"],
    );
    for link in ["?pos=44&size=big", "?pos=44&connect=9", "?pos=44&at=3"] {
        reads(link, &["bad 1: ..not understood"]);
    }
    reads("https://example.org/", &["bad 1: ..no ?pos="]);
}

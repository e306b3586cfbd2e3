//! Connect Four files as people have them.

mod support;

use cf_core::Size;
use cf_core::notation::{Numbering, Setup, parse_on};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Options, read};
use support::{expect, told};

/// The board after 4453, with equal counts, and `#` where the first player's discs are.
const BOARD: [&str; 6] = [".......", ".......", ".......", ".......", "...%...", "..%##.."];

fn read_with(file: &str, first: Option<&str>, columns: &[&str]) -> Vec<String> {
    let usual = *parse_on("4453", Size::STANDARD, Numbering::FromOne).unwrap().position();
    let show = |setup: &Setup| match setup {
        Setup::Board(position) if *position == usual => "board".to_owned(),
        Setup::Board(position) if position.size() != Size::STANDARD => position.size().to_string(),
        Setup::Board(_) => "another board".to_owned(),
        Setup::Moves(game) => game.to_string(),
    };
    let options =
        Options { columns: columns.iter().map(ToString::to_string).collect(), keep_cells: false };
    told(show, |sink| {
        read(
            file.as_bytes(),
            ConnectFour::new(Numbering::FromOne, first, &|_| Some(2)),
            &options,
            sink,
        )
    })
}

#[track_caller]
fn reads(file: &str, expected: &[&str]) {
    expect(file, &read_with(file, None, &[]), expected);
}

/// The board with these symbols for empty, first and second.
fn rows([empty, first, second]: [&str; 3], between: &str) -> Vec<String> {
    let symbol = |cell| match cell {
        '#' => first,
        '%' => second,
        _ => empty,
    };
    BOARD.iter().map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(between)).collect()
}

fn drawn(symbols: [&str; 3], between: &str) -> String {
    rows(symbols, between).join("\n")
}

fn flat(between: &str) -> String {
    rows(["0", "1", "2"], between).join(between)
}

#[test]
fn a_header_says_which_column_holds_the_moves() {
    for table in [
        "game,result,moves\n1,win,4453",
        "gameId;Zugfolge;Wert\r\n7;4453;-2\r\n;;\r\n",
        "name\tscore\tMoves\nfirst try\t-2\t4453",
        "name,moves\n\"round 2,\n game 3\",\"4,4,5,3\"",
        ",num_moves,moves,best_move\n0,4,4453,3",
        "partida,jogadas,resultado\n2,d1 d2 e1 c1,derrota",
        "| id | position |\n|---|---|\n| 1 | 4453 |",
        "id  moves  score\n 1   4453     -2",
        "# id,moves\n1,4453",
        "id,moves\n#12,4453\n# 13,44",
        "id,m1,m2,m3,m4,m5\n1,4,4,5,3,",
        "\"moves\",\"score\"\n4453.0,",
    ] {
        reads(table, &["4453"]);
    }
    reads("Games of week 3, with moves\n\nid,moves\n1,4453", &["note 1: ..title", "4453"]);
    reads("moves,score\n\"4,4\",\n7,2", &["44", "7"]);
    reads("foo,bar\n1,4453", &["note 1: ..from \"bar\"", "4453"]);
    reads(
        "moves,score\n4,4,5,3,-2\n44",
        &["note 2: ..without quotes", "4453", "note 3: ..first cell", "44"],
    );
}

#[test]
fn a_doubt_is_refused_with_its_candidates_and_a_choice_decides_it() {
    let table = "position,moves\n1,4453";
    reads(table, &["refused: ..\"position\" or \"moves\" [Columns]"]);
    expect(table, &read_with(table, None, &["MOVES"]), &["4453"]);
    expect(table, &read_with(table, None, &["mvoes"]), &["refused: ..\"position\", \"moves\""]);
    reads("game,result\n1,win", &["refused: ..[Columns]"]);
    reads("foo,bar\n1,2", &["refused: ..[Columns]"]);
    expect("", &read_with("4453", None, &["moves"]), &["refused: ..no header"]);
}

#[test]
fn no_row_vanishes() {
    reads(
        "moves,score\n#N/A,-2\n,1\n44,#DIV/0!\nNaN,1",
        &["bad 2: ..#N/A", "bad 3: ..missing", "44", "bad 5: .."],
    );
    reads("#WERT!\n4,4,#N/A,3\n44 #N/A\n# a comment", &["bad 1: ..", "bad 2: ..", "44"]);
    reads("id,moves\n1,44,5555\n2", &["bad 2: ..3 cells", "bad 3: ..1 cells"]);
    reads("moves,name\n44,\"ann\n45,bo\n46,cy\n", &["refused: ..never closed"]);
    reads(
        "```csv\nid,moves\n-,-\n1,44\nTotal,44\n2,''\n```",
        &["note 3: ..dashes", "44", "note 5: ..totals", "bad 6: ..missing"],
    );
    reads("Gevefo report,,\ngame,moves\n1,44", &["bad 1: ..", "44"]);
    reads("45\ngame,moves\n1,44", &["45", "bad 2: ..", "refused: ..one form"]);
    reads("id,moves\n1,44\nid,moves\n1,45", &["44", "note 3: ..repeats", "45"]);
}

#[test]
fn a_run_of_cells_is_a_board_without_its_index_and_label() {
    let names = |name: fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    for header in [
        names(|i| format!("c{i}")),
        names(|i| format!("Feld_{:02}", i + 1)),
        names(|i| i.to_string()),
        names(|i| format!("r{}c{}", i / 7, i % 7)),
    ] {
        reads(&format!(",{header},winner\n1,{},2", flat(",")), &["board"]);
    }
    reads(
        &format!("{}\n{}", names(|i| format!("p{i}")), rows(["0.0", "1.0", "-1.0"], ",").join(",")),
        &["note 2: ..1 is taken", "board"],
    );
    reads(&format!("id,board\n1,\"[{}]\"", flat(", ")), &["board"]);

    let uci =
        Setup::Board(*parse_on("4453", Size::STANDARD, Numbering::FromOne).unwrap().position())
            .to_string();
    let squares = names(|i| format!("{}{}", char::from(b'a' + i as u8 / 6), i % 6 + 1));
    reads(&format!("{squares},class\n{uci},loss"), &["board"]);
    let attributes: Vec<_> = squares
        .split(',')
        .chain(["'the class'"])
        .map(|name| format!("@ATTRIBUTE {name} {{x,o,b}}\n"))
        .collect();
    reads(
        &format!("% remark\n@relation c4\n{}@data\n{uci},loss\n% end", attributes.concat()),
        &["board"],
    );
}

#[test]
fn a_board_on_one_line_has_42_cells_and_at_most_a_label() {
    for line in [
        flat(","),
        flat(" ") + " 1",
        flat(""),
        format!("[{}] 1 2 1", flat(", ")),
        flat(",") + " 0 0 1 1 0 1 2",
    ] {
        reads(&line, &["board"]);
    }
    reads(&format!("[{}, {}]", flat(", "), ["0"; 30].join(", ")), &["bad 1: ..has 72 [Size]"]);
    reads(&format!("0,0,{}", flat(",")), &["bad 1: ..has 44"]);
    reads(&flat(",")[2..], &["bad 1: ..has 41"]);
    for small in [format!("{}1,2,0", "0,".repeat(17)), format!("[{}1. 2. 0.]", "0. ".repeat(17))] {
        reads(&small, &["bad 1: ..has 20 [Size]"]);
    }
}

#[test]
fn a_drawn_board_may_have_any_frame() {
    let guess = ["note ..taken to have moved first [First]", "board"];
    for board in [
        drawn([".", "x", "o"], ""),
        format!("\n  {}\n", rows(["_", "X", "O"], "  ").join("\n  ")),
        format!("-------\n{}\n-------\n1234567", drawn([".", "X", "O"], "")),
        format!("{}\n0 1 2 3 4 5 6", drawn(["-", "R", "Y"], " ")),
        drawn(["⚪\u{fe0f}", "🔴", "🟡"], "")
            + "\n1\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}3\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}5\u{fe0f}\u{20e3}6\u{fe0f}\u{20e3}7\u{fe0f}\u{20e3}",
        drawn(["0", "1", "2"], ";"),
        format!("[{}]", rows(["' '", "'X'", "'O'"], ", ").join("]\n[")),
        format!("[[{}]]", rows([" 0.", " 1.", "-1."], " ").join("]\n [")),
        format!("array([[{}]], dtype=int8)", rows(["0", "1", "2"], ", ").join("],\n       [")),
        format!(
            "+---+---+\n| {} |\n+---+---+",
            rows(["0", "1", "2"], " | ").join(" |\n+---+---+\n| ")
        ),
    ] {
        reads(&board, &guess);
    }
    let course = format!("|{}|\n 1 2 3 4 5 6 7\n", rows([" ", "O", "X"], "|").join("|\n|"));
    reads(&format!("{course}44\n{course}{course}"), &["board", "44", "board", "board"]);
    reads(&course.replace('|', "│"), &["board"]);
}

#[test]
fn who_started_is_counted_or_said_or_asked_for() {
    let odd = drawn([".", "A", "B"], "");
    reads(&odd, &["bad 1: ..[First]"]);
    expect(&odd, &read_with(&odd, Some("a"), &[]), &["board"]);
    expect(&odd, &read_with(&odd, Some("C"), &[]), &["bad 1: ..no disc"]);
    let swapped = drawn([".", "o", "x"], "");
    expect(&swapped, &read_with(&swapped, Some("O"), &[]), &["board"]);
    reads(
        &odd.replacen("...B", "...A", 1).replace("BAA", "BBA").replace("A..", "AA."),
        &["bad 1: .."],
    );
    reads(&swapped.replace("oo.", "ooo"), &["another board"]);
}

#[test]
fn a_board_that_is_not_read_says_why() {
    let mut upside_down = rows(["0", "1", "2"], " ");
    upside_down.reverse();
    reads(&format!("[[{}]]", upside_down.join("]\n [")), &["bad 1: ..top row must come first"]);
    reads(&"........\n".repeat(7), &["note 1: this board is 8x7", "8x7"]);
    reads(&rows(["0", "1", "2"], " ")[1..].join("\n"), &["bad 1: ..this has 5"]);
    reads("0102010\n44", &["bad 1: ..[ZeroBased]", "44"]);
    reads("\u{1f}\u{8b}\u{8}\0\0\n\n\n", &["refused: ..binary"]);
}

#[test]
fn json_is_read_by_its_keys_and_shapes() {
    let board = format!("[{}]", flat(", "));
    let planes = format!("[[{}]]", rows(["[0, 0]", "[1, 0]", "[0, 1]"], ", ").join("], ["));
    for json in [
        format!(r#"{{"board": {board}, "mark": 1, "step": 4}}"#),
        format!("{{'remainingOverageTime': 60, 'board': {board}, 'mark': 1}}"),
        format!("[\n {{\n  \"id\": 1,\n  \"board\": {board},\n  \"move score\": [1, 2]\n }}\n]"),
        format!(r#"{{"observation": {{"board": {board}}}, "reward": 0}}"#),
        planes.clone(),
        planes.replace(',', "").replace("]] [[", "]]\n\n [["),
    ] {
        reads(&json, &["board"]);
    }
    reads(
        "{\"position\":\"44\",\"score\":1}\n{\"moves\": [4, 4, 5]}\n{\"moves\": oops}\n{\"id\": 4}\n",
        &["44", "445", "bad 3: ..JSON", "bad 4: ..[Columns]"],
    );
    reads(
        "[\"44\", \"45\"]\n[[4, 4], [4, 5, 3]]\n[4, 4, 5, 3] -2",
        &["44", "45", "44", "453", "4453"],
    );
    reads("{\"games\": [\n{\"moves\": \"44\"}, {\"moves\": 45}]}", &["44", "45"]);
    reads("{\"moves\": {\"0\": \"44\"}}", &["bad 1: ..column by column"]);
    reads(
        &format!(r#"{{"board": {board}, "inarow": 5}}"#),
        &["note 1: ..connect 5", "7x6, connect 5"],
    );
    reads(&"[".repeat(1000), &["refused: ..recursion limit"]);
    reads(&format!("{}1 1", "[".repeat(20)), &["bad 1: ..16 deep"]);
    assert_eq!(
        read_with(&format!("[{}\"45\"]", "\"44\",".repeat(50_000)), None, &[]).len(),
        50_001
    );
}

#[test]
fn an_episode_is_one_game_and_ends_where_its_boards_do() {
    let step = |filled: &[(usize, u8)]| {
        let cell = |index| filled.iter().find(|(at, _)| *at == index).map_or(0, |(_, mark)| *mark);
        format!(
            r#"[{{"action": 9, "observation": {{"board": {:?}}}}}, {{}}]"#,
            (0..42).map(cell).collect::<Vec<_>>()
        )
    };
    let steps = [&[][..], &[(38, 1)], &[(38, 1), (31, 2)], &[(38, 1), (31, 2)]].map(step).join(",");
    reads(&format!(r#"{{"configuration": {{"columns": 7}}, "steps": [{steps}]}}"#), &["44"]);
    reads(
        &format!(r#"{{"configuration": {{"columns": 8}}, "steps": [{steps}]}}"#),
        &["bad 1: ..48"],
    );
}

#[test]
fn a_first_move_with_its_score_is_known_by_that_score() {
    reads("7 2\n6 1", &["7", "6"]);
    reads("7 1", &["7"]);
    reads("7 3", &["bad 1: ..could be the moves 73"]);
    reads("moves score\n7 3\n4 4 5 3", &["7", "note 3: ..", "445"]);
    reads(" 1\n 2", &["note 1: ..`start`", "1", "2"]);
}

#[test]
fn a_count_or_a_single_move_is_not_taken_for_the_game() {
    for table in ["id,history,move\n1,4453,4", "game,moves\n4455667,7", "line,move,score\n4453,4,1"]
    {
        reads(table, &["refused: ..[Columns]"]);
    }
    reads("game_id,turn,move\n1,1,4\n1,2,4", &["refused: ..[WholeGames]"]);
    reads("{\"moves\":[{\"player\":1,\"move\":4}]}", &["bad 1: ..[WholeGames]"]);
    reads("1. d1 d2\n2. e1 e2\n3. d3", &["44", "bad 2: ..join", "bad 3: ..join"]);
    reads("1. dd\n2. ee", &["44", "note 2: ..join", "55"]);
}

#[test]
fn each_part_of_a_printed_list_gets_one_answer() {
    for pairs in ["[('4453', -2), ('44', 1)]", "[[1,\"4453\"],[2,\"44\"]]"] {
        reads(pairs, &["note 1: ..only the text", "4453", "44"]);
    }
    reads("[4, 4]\n[]\n[4 4 5\n 3]", &["44", "start", "4453"]);
    reads("[4. 4. 5. 3.]", &["4453"]);
    reads(",0\n0,4453", &["note 1: ..", "4453"]);
}

#[test]
fn parts_of_a_board_are_not_taken_for_games_in_silence() {
    for symbols in [["", "1", "2"], ["", "X", "O"]] {
        reads(&drawn(symbols, ","), &["bad 5: ..blank cells", "bad 6: ..blank cells"]);
    }
    let numbered = format!("1 2 3 4 5 6 7\n|{}|", rows([" ", "O", "X"], "|").join("|\n|"));
    reads(&numbered, &["1234567", "note 1: ..numbers the columns", "board"]);
}

#[test]
fn a_log_of_single_moves_is_no_list_of_games() {
    for table in
        ["game_id,move_number,move\n1,1,4", "game,move\n1,4", "moveNo,col\n1,4", "Partie;Zug\n1;4"]
    {
        reads(table, &["refused: ..[WholeGames]"]);
    }
    let own = ["note 1: ..a game of its own", "4", "5"];
    reads("id,move\n1,4\n2,5", &own);
    expect("", &read_with("game,move\n1,4\n2,5", None, &["move"]), &own);
    reads("game,move\n1,4453", &["4453"]);
}

#[test]
fn a_row_is_on_the_board_that_it_states() {
    for file in [
        "moves,size,connect\n4453,5x4,4",
        "Board Size;moves\n5 × 4;4453",
        "width,height,moves\n5.0,4.0,4453",
        "moves,rows,columns\n4453,4,5",
        r#"{"moves": "4453", "boardWidth": 5, "boardHeight": 4}"#,
    ] {
        reads(file, &["note ..this board is 5x4", "4453"]);
    }
    reads(
        "moves,size,in_a_row\n4453,99x4,4\n4453,7x6,5\n77,5x4,4\n77,,",
        &["bad 2: ..99x4", "note 3: ..connect 5", "4453", "bad 4: ..1 to 5", "77"],
    );
    reads("moves,height,size\n77,2,12", &["77"]);
}

#[test]
fn dashes_between_moves_never_cut_a_game_short() {
    for line in ["4 - 4 - 5 - 3", "d1 - d2 - e1", "4 - 4", "44 - 53", "d1 d2 - e1 c1"] {
        reads(line, &["bad 1: ..\"-\" after"]);
        reads(&format!("id,moves\n1,{line}"), &["bad 2: ..\"-\" after"]);
    }
    reads("44 - 1\n44 -\n44 - a good start\n111111 - 1 2 1 2 1 2", &["44", "44", "44", "111111"]);
    reads("start unsolved -3..5", &["start"]);
}

#[test]
fn the_index_that_pandas_saves_beside_a_board_is_no_cell() {
    for (header, left, between, right) in [
        (",0,1,2,3,4,5,6", "", ",", ""),
        ("|  | 0 | 1 | 2 | 3 | 4 | 5 | 6 |\n|--:|--:|", "| ", " | ", " |"),
    ] {
        let row = |(index, cells)| format!("\n{left}{index}{between}{cells}{right}");
        let body: String = (0..).zip(rows(["0", "1", "2"], between)).map(row).collect();
        reads(&format!("{header}{body}"), &["note ..[First]", "board"]);
    }
    reads(
        ",0,1,2,3,4\n0,0,0,0,0,0\n1,0,0,0,0,0\n2,2,0,0,0,1\n3,1,1,0,0,2",
        &["note 2: ..5x4", "5x4"],
    );
}

#[test]
fn discs_may_be_the_names_of_colours() {
    let board = rows(["null", "\"red\"", "\"Yellow\""], ",").join("],[");
    reads(&format!("[[{board}]]"), &["note 1: ..RED is taken", "board"]);
}

//! Tables with a header.

use cf_formats::{Event, read};

use crate::support::{connect4, expect, flat, reads, reads_with, rows, with_flags};

#[test]
fn a_header_says_which_column_holds_the_moves() {
    for table in [
        "game,result,moves\n1,win,4453",
        "gameId;Zugfolge;Wert\r\n7;4453;-2\r\n;;\r\n",
        "name\tscore\tMoves\nfirst try\t-2\t4453",
        "name,moves\n\"round 2,\n game 3\",\"4,4,5,3\"",
        ",num_moves,move_sequence,best_move,legal_moves\n0,4,4453,3,1234567",
        "partida,jogadas,resultado\n2,d1 d2 e1 c1,derrota",
        "| id | position |\n|---|---|\n| 1 | 4453 |",
        "id  moves  score\n 1   4453     -2",
        "   moves  score\n0   4453     -2",
        "id,moves\n#12,4453\n# 13,44",
        "id,m1,m2,m3,m4,m5\n1,4,4,5,3,",
        "\"moves\",\"score\"\n4453.0,",
        "moves,score\n4,4,5,3,-2",
        "moves,score\n4453",
        "name,opening\nAnn,ddec",
        "name,moves\nSum,4453",
    ] {
        reads(table, &["4453"]);
    }
    reads("Games of week 3, with moves\n\nid,moves\n1,4453", &["note 1: ..title", "4453"]);
    reads("moves,score\n\"4,4\",\n7,2", &["44", "7"]);
    reads_with("--size 9x6", "id,moves\n1,44", &["44"]);
    let latin = b"Nr;Z\xfcge;Gr\xf6\xdfe\n1;44;5x4";
    expect("", &connect4(&latin[..], &with_flags("")), &["note 2: this board is 5x4", "44"]);
}

#[test]
fn without_a_positions_name_the_candidates_are_named() {
    reads("foo,bar,result\n1,4453,win", &["refused 1: ..\"foo\", \"bar\"; use Columns"]);
    for table in [
        "elo,winner\n1544,a",
        "Wertung;Sieger\n1544;a",
        "rating\n1544\n1622",
        "game,result\n123,win",
        "start rating\tname\n1544\tAnn",
        ",0\n0,4453",
        ",0,1,2,3\n0,3,3,4,2",
        "game,moves\n4455667,7",
    ] {
        reads(table, &["refused 1: ..Columns"]);
    }
    let table = "position,moves\n1,4453";
    reads(table, &["refused ..\"position\", \"moves\"; use Columns"]);
    reads_with("--columns MOVES", table, &["4453"]);
    reads_with("--columns mvoes", table, &["refused 1: ..\"position\", \"moves\""]);
    reads_with("--columns b,a,c", "a,b,c\n1,2,3", &["213"]);
    reads_with("--columns moves", "4453", &["refused 1: ..no table"]);
    reads(&format!("moves,board\n4453,{}", flat("")), &["4453"]);
}

#[test]
fn a_log_of_single_moves_is_no_list_of_games() {
    for table in [
        "game_id,move_number,move\n1,1,4",
        "game,move\n1,4",
        "moveNo,col\n1,4",
        "Partie;Zug\n1;4",
        "jogo,jogador,coluna\n1,1,4",
        "column\n4\n4",
        "game,turn,player,position\n1,1,1,4\n1,2,2,4",
        "{\"moves\":[{\"player\":1,\"move\":4}]}",
        "[{\"game\":1,\"action\":4},{\"game\":1,\"action\":4}]",
    ] {
        reads(table, &["refused 1: ..each row here is one move"]);
    }
    reads_with("--columns move", "game,move\n1,4\n2,5", &["4", "5"]);
}

#[test]
fn no_row_vanishes() {
    reads(
        "moves,score\n#N/A,-2\n,1\n44,#DIV/0!\nNaN,1",
        &["bad 2: ..#N/A", "bad 3: ..missing", "44", "bad 5: ..missing"],
    );
    reads("id,moves\n1,44,5555\n2", &["bad 2: ..3 cells", "bad 3: ..1 cells"]);
    reads("moves,name\n44,\"ann\n45,bo\n46,cy\n", &["refused 2: ..never closed"]);
    reads(
        "```csv\nid,moves\n-,-\n1,44\nTotal,\nid,moves\n```",
        &["note 3: ..dashes", "44", "note 5: ..totals", "note 6: ..repeats"],
    );
    reads("45\ngame,moves\n1,44", &["refused 2: ..one form"]);
}

#[test]
fn a_run_of_cells_is_a_board_in_the_order_of_its_names() {
    let names = |name: fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    let by_rows = names(|i| format!("{}{}", char::from(b'a' + i as u8 / 7), i % 7 + 1));
    for header in [
        names(|i| format!("c{i}")),
        names(|i| format!("Feld_{:02}", i + 1)),
        names(|i| i.to_string()),
        names(|i| format!("r{}c{}", i / 7, i % 7)),
        names(|i| format!("c{}r{}", i % 7, i / 7)),
        names(|i| format!("col{}_row{}", i % 7, 5 - i / 7)),
        names(|i| format!("{}{}", char::from(b'A' + i as u8 % 7), 6 - i / 7)),
        by_rows,
    ] {
        reads(&format!(",{header},winner\n1,{},2", flat(",")), &["board"]);
    }
    let signed = rows(["0.0", "1.0", "-1.0"], ",").join(",");
    reads(&format!("{}\n{signed}", names(|i| format!("p{i}"))), &["board"]);
    reads(
        &format!("{}\n,{}", names(|i| format!("p{i}")), &flat(",")[2..]),
        &["bad 2: ..empty cell"],
    );
    reads(&format!("id,board\n1,\"[{}]\"", flat(", ")), &["board"]);
    let attributes = names(|i| format!("@ATTRIBUTE c{i} {{0;1;2}}\n")).replace(',', "");
    reads(
        &format!(
            "% remark\n@relation c4\n{attributes}@attribute 'the class' {{a}}\n@data\n{},a\n% end",
            flat(",")
        ),
        &["board"],
    );
}

#[test]
fn a_row_is_on_the_board_that_it_states() {
    for file in [
        "moves,size,connect\n4453,5x4,4",
        "Board Size;moves\n5 × 4;4453",
        "width,height,moves\n5.0,4.0,4453",
        "moves,n_rows,num_columns\n4453,4,5",
        r#"{"moves": "4453", "boardWidth": 5, "boardHeight": 4}"#,
        r#"{"size": "5x4", "games": ["4453"]}"#,
    ] {
        reads(file, &["note ..this board is 5x4", "4453"]);
    }
    reads(
        "moves,size,in_a_row\n4453,99x4,4\n4453,7x6,5\n77,5x4,4\n77,,",
        &["bad 2: ..99x4", "note 3: ..connect 5", "4453", "bad 4: ..1 to 5", "77"],
    );
    for stated in [
        "size\n77,large",
        "size\n77,42",
        "height\n77,2",
        "connect\n77,four",
        "width,height\n77,7.5,6",
    ] {
        reads(&format!("moves,{stated}"), &["bad 2: ..not understood"]);
    }
}

#[test]
fn a_table_is_written_back_byte_for_byte() {
    let written = |table: &[u8]| {
        let ((dialect, mut options), mut writer, mut bytes) = (with_flags(""), None, Vec::new());
        options.keep_cells = true;
        let done = read(table, &dialect, &options, |record| {
            let (row, added) = (record.row.unwrap(), ["x".to_owned()]);
            bytes.extend(match record.event {
                Event::Header(header) => writer.insert(header).header(&row, &added),
                _ => writer.unwrap().line(&row, &added),
            });
            Ok(())
        });
        done.map(|()| bytes).unwrap()
    };
    let latin = b"\"name\";moves\r\nM\xfcller ;44\r\n\"a\r\n\"\"b\"\"\";\"44\"\r\n\"=\xe9\";44\r\nTotal;\r\n";
    assert_eq!(written(latin), b"\"name\";moves;x\nM\xfcller ;44;x\n\"a\r\n\"\"b\"\"\";\"44\";x\n\"'=\xe9\";44;x\nTotal;;x\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(
        written(&utf16("\u{feff}name\tmoves\nJosé\t44")),
        utf16("\u{feff}name\tmoves\tx\nJosé\t44\tx\n")
    );
}

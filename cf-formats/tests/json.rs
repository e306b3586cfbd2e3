//! JSON, and Python's way of printing the same.

use crate::support::{alone, flat, reads, reads_with, rows};

#[test]
fn a_record_is_read_by_its_keys() {
    let board = format!("[{}]", flat(", "));
    let mut from_the_bottom = rows(["\".\"", "\"x\"", "\"o\""], ",");
    from_the_bottom.reverse();
    for json in [
        format!(r#"{{"board": {board}, "mark": 1, "step": 4, "reward": NaN}}"#),
        format!("{{'remainingOverageTime': 60, 'board': {board}, 'mark': 1}}"),
        format!("[\n {{\n  \"id\": 1,\n  \"board\": {board},\n  \"move score\": [1, 2]\n }}\n]"),
        format!(r#"{{"observation": {{"board": {board}}}, "note": "a \"]}}\" b"}}"#),
        format!("{{'observation': array({board}, dtype=int8), 'action_mask': array([1, 1])}}"),
        format!(
            r#"{{"board":[[{}]],"current_player":"x","is_terminal":false,"winner":""}}"#,
            from_the_bottom.join("],[")
        ),
    ] {
        reads(&json, &["board"]);
        alone(&json, "board");
    }
    reads(
        &format!(r#"{{"board": {board}, "inarow": 5}}"#),
        &["note 1: ..connect 5", "7x6, connect 5"],
    );
    reads_with("--columns line", "{\"line\": \"44\", \"moves\": 2}", &["44"]);
    reads("{\"moves\": {\"0\": \"44\"}}", &["bad 1: ..column by column"]);
    reads("{\"id\": 4}\n{\"id\": 5}", &["refused 1: ..Columns"]);
}

#[test]
fn a_broken_record_costs_only_its_line() {
    for broken in [
        "{\"moves\": oops}",
        "{\"id\": 4}",
        "{\"moves\": \"44",
        "{\"moves\": \"44\"",
        "{\"moves\" \"44\"}",
        "{\"moves\": \"4\"} {\"moves\": \"5\"}",
        "{\"line\": 2, \"error\": \"no\"}",
        "[4, 7",
    ] {
        reads(
            &format!("{{\"position\":\"44\"}}\n{broken}\n{{\"moves\": 45}}\n"),
            &["44", "bad 2: ..", "45"],
        );
    }
    reads("[\n\"44\",\n\"45,\n\"46\"\n]", &["refused 3: ..never closed"]);
}

#[test]
fn each_part_of_a_list_gets_one_answer() {
    for list in [
        "[\"dd\",\"de\"]",
        "[\"44\", \"45\"]",
        "[[3, 3], [3, 4]]",
        "{\"games\": [\n{\"moves\": \"44\"}, {\"moves\": 45}]}",
        "{\"positions\": [\"dd\", \"de\"]}",
    ] {
        reads_with(if list.contains("[[") { "--zero-based" } else { "" }, list, &["44", "45"]);
    }
    reads("[\n\"44\",\n\"48\",\n45]", &["bad 1: .."]);
    reads("[\n\"44\",\n\"48\"]", &["44", "bad 3: ..'8'"]);
    reads("[('4453', -2), ('44', 5)]", &["4453", "bad 1: ..could be a move"]);
    reads("[\"4\", \"7\"]", &["bad 1: ..one position, or one in each"]);
    reads("[\"d1\", \"d2\"]", &["44"]);
    reads("{\"moves\": [\"44\", \"53\"]}", &["bad 1: ..more than one position"]);
}

#[test]
fn an_episode_is_one_game_and_ends_where_its_boards_do() {
    let boards = [&[][..], &[(38, 1)], &[(38, 1), (31, 2)], &[(38, 1), (31, 2)]].map(|filled| {
        let cell = |index| filled.iter().find(|(at, _)| *at == index).map_or(0, |(_, mark)| *mark);
        (0..42).map(cell).collect::<Vec<usize>>()
    });
    let step = |board| {
        format!(r#"[{{"action": 9, "observation": {{"board": {board:?}, "mark": 1}}}}, {{}}]"#)
    };
    let steps = boards.iter().map(step).collect::<Vec<_>>().join(",");
    reads(
        &format!(r#"{{"configuration": {{"columns": 7, "rows": 6}}, "steps": [{steps}]}}"#),
        &["44"],
    );
    reads(
        &format!(r#"{{"configuration": {{"columns": 8, "rows": 6}}, "steps": [{steps}]}}"#),
        &["bad 1: ..48"],
    );
    reads(&format!(r#"{{"steps": [{}]}}"#, step(&boards[2])), &["bad 1: ..one more move"]);

    let open_spiel = |board: &Vec<usize>| {
        let rows: Vec<Vec<_>> = board
            .chunks(7)
            .rev()
            .map(|row| row.iter().map(|&cell| [".", "x", "o"][cell]).collect())
            .collect();
        let mover = ["x", "o"][board.iter().filter(|&&cell| cell > 0).count() % 2];
        let state = format!(
            r#"{{"board":{rows:?},"current_player":"{mover}","is_terminal":false,"winner":""}}"#
        );
        format!(r#"[{{"observation": {{"observationString": {state:?}, "currentPlayer": 0}}}}]"#)
    };
    let steps = boards.iter().map(open_spiel).collect::<Vec<_>>().join(",");
    let settings = r#"{"openSpielGameParameters": {"columns": 7, "rows": 6, "x_in_row": 5}}"#;
    reads(
        &format!(
            r#"{{"configuration": {settings}, "steps": [[{{"observation": {{}}}}],{steps}]}}"#
        ),
        &["note 1: ..connect 5", "44"],
    );
}

//! Any position reads back from any form, and a cell too many or too few never goes unnoticed.

mod support;

use cf_core::notation::{Numbering, Setup};
use cf_core::{Column, Game, Player, Row};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Options, read};
use proptest::prelude::*;

type Rows = Vec<Vec<String>>;

fn positions(file: &str) -> Vec<String> {
    let dialect = ConnectFour::new(Numbering::FromOne, None, &|_| None);
    let lines = support::told(
        |setup: &Setup| format!("{:?}", setup.position()),
        |sink| read(file.as_bytes(), dialect, &Options::default(), sink),
    );
    // That note would come with or without the damage, so it proves nothing.
    lines.into_iter().filter(|line| !line.contains("is taken to have moved first")).collect()
}

fn grid(game: &Game, symbols: [&str; 3]) -> Rows {
    let symbol = |column, row| {
        symbols[game.position().board().get(column, row).map_or(0, Player::number) as usize]
            .to_owned()
    };
    Row::ALL
        .into_iter()
        .rev()
        .map(|row| Column::ALL.map(|column| symbol(column, row)).into())
        .collect()
}

/// The rows of cells, and what comes before, between the cells, between the rows and after.
struct Form(Rows, [String; 4]);

impl Form {
    fn text(&self) -> String {
        let Self(rows, [start, between, next, end]) = self;
        format!(
            "{start}{}{end}",
            rows.iter().map(|row| row.join(between)).collect::<Vec<_>>().join(next)
        )
    }
}

/// Drawn boards, and tables with a header.
fn forms(game: &Game) -> Vec<Form> {
    let drawn = |symbols, frame: [&str; 4]| Form(grid(game, symbols), frame.map(str::to_owned));
    let table = |header: String, row: Vec<String>, delimiter: &str| {
        Form(
            vec![row],
            [
                header.replace(',', delimiter) + "\r\n",
                delimiter.to_owned(),
                String::new(),
                "\r\n".to_owned(),
            ],
        )
    };
    let cells = |symbols| {
        [vec!["7".to_owned()], grid(game, symbols).concat(), vec!["1".to_owned()]].concat()
    };
    let numbered: Vec<_> = (1..=42).map(|number| format!("cell{number}")).collect();
    let played = |id: &str| vec![id.to_owned(), game.to_string(), "2".to_owned()];
    vec![
        drawn([" ", "O", "X"], ["|", "|", "|\n|", "|\n 1 2 3 4 5 6 7\n"]),
        drawn(["0", "1", "2"], ["+---+\n| ", " | ", " |\n+---+\n| ", " |\n+---+\n"]),
        drawn([".", "x", "o"], ["", "", "\n", ""]),
        drawn(["_", "X", "O"], ["  ", "  ", "\r\n  ", "\r\n"]),
        drawn(["⚪", "🔴", "🟡"], ["", "", "\n", "\n"]),
        drawn(["0", "1", "2"], ["[[", " ", "]\n [", "]]"]),
        drawn([" 0.", " 1.", "-1."], ["array([[", ", ", "],\n       [", "]], dtype=float32)"]),
        drawn(["0", "1", "2"], ["[\n[", ",", "],\n[", "]\n]"]),
        table(format!(",{},winner", numbered.join(",")), cells(["0", "1", "2"]), ","),
        table(format!("id,{},label", numbered.join(",")), cells(["0", "1", "-1"]), ";"),
        table("game_id,moves,score".to_owned(), played("3"), ","),
        table("name,Stellung,Wert".to_owned(), played("first try"), "\t"),
    ]
}

fn games() -> impl Strategy<Value = Game> {
    prop::collection::vec(0..7_usize, 0..70).prop_map(|columns| {
        let mut game = Game::default();
        for column in columns {
            game.play(Column::ALL[column]).ok();
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 150, ..ProptestConfig::default() })]

    #[test]
    fn every_form_reads_back_the_same(game in games()) {
        let flat = grid(&game, ["0", "1", "2"]).concat().join(", ");
        let planes = if game.position().mover() == Player::One { ["[0 0]", "[1 0]", "[0 1]"] } else { ["[0 0]", "[0 1]", "[1 0]"] };
        let others = [
            game.to_string(),
            Setup::Board(*game.position()).to_string() + " 1 - -2 0 1 1 -",
            format!("{{\"mark\": 1, \"board\": [{flat}]}}"),
            format!("[{{\"moves\": \"{game}\"}}]"),
            Form(grid(&game, planes), ["[[", "\n  ", "]\n\n [", "]]"].map(str::to_owned)).text(),
            flat,
        ];
        for text in forms(&game).iter().map(Form::text).chain(others) {
            prop_assert_eq!(positions(&text), [format!("{:?}", game.position())], "{}", text);
        }
    }

    #[test]
    fn a_cell_more_or_less_brings_a_message(game in games(), row: prop::sample::Index, cell: prop::sample::Index, copied: prop::sample::Index, adds: bool) {
        for mut form in forms(&game) {
            let row = row.get_mut(&mut form.0);
            let (at, copy) = (cell.index(row.len()), copied.get(row).clone());
            if adds { row.insert(at, copy) } else { drop(row.remove(at)) }
            let found = positions(&form.text());
            prop_assert!(found.iter().any(|line| !line.starts_with("Position")), "{}\n{:?}", form.text(), found);
        }
    }
}

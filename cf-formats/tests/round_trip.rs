//! Any position reads back from any form, and a cell too many or too few never goes unnoticed.

mod support;

use cf_core::notation::{Numbering, Setup};
use cf_core::{Game, Player, Size};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Options, read};
use proptest::prelude::*;

type Rows = Vec<Vec<String>>;

fn positions(file: &str, size: Size) -> Vec<String> {
    let dialect =
        ConnectFour::new(Numbering::FromOne, None, &|_| None).on(size, size != Size::STANDARD);
    let lines = support::told(
        |setup: &Setup| format!("{:?}", setup.position()),
        |sink| read(file.as_bytes(), dialect, &Options::default(), sink),
    );
    // That note would come with or without the damage, so it proves nothing.
    lines.into_iter().filter(|line| !line.contains("is taken to have moved first")).collect()
}

fn grid(game: &Game, symbols: [&str; 3]) -> Rows {
    let symbol = |column, row| {
        symbols[game.position().get(column, row).map_or(0, Player::number) as usize].to_owned()
    };
    let size = game.position().size();
    (0..size.height())
        .rev()
        .map(|row| size.columns().map(|column| symbol(column, row)).collect())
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
    let numbered: Vec<_> =
        (1..=game.position().size().cells()).map(|number| format!("cell{number}")).collect();
    let legend: Vec<_> =
        game.position().size().columns().map(|column| column.to_string()).collect();
    let played = |id: &str| vec![id.to_owned(), game.to_string(), "2".to_owned()];
    vec![
        drawn([" ", "O", "X"], ["|", "|", "|\n|", &format!("|\n {}\n", legend.join(" "))]),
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
    let other = (4..=16_usize, 4..=9_usize)
        .prop_filter_map("too large", |(width, height)| Size::new(width, height, 4).ok());
    (prop_oneof![Just(Size::STANDARD), other], prop::collection::vec(0..720_720_usize, 0..70))
        .prop_map(|(size, columns)| {
            let mut game = Game::new(size);
            for column in columns {
                game.play(size.column(column % size.width() + 1).unwrap()).ok();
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
            prop_assert_eq!(positions(&text, game.position().size()), [format!("{:?}", game.position())], "{}", text);
        }
    }

    #[test]
    fn a_drawn_or_nested_board_shows_its_own_size(game in games()) {
        let size = game.position().size();
        // Six by seven in brackets is also how BitBully lists the standard board, and a full top row
        // of 1 and 2 is a list of moves.
        if size.width() == 7 || (size.width(), size.height()) == (6, 7) || size.columns().all(|column| game.position().discs_in(column) == size.height()) {
            return Ok(());
        }
        for text in forms(&game)[..8].iter().map(Form::text) {
            let found = positions(&text, Size::STANDARD);
            prop_assert_eq!(found.last(), Some(&format!("{:?}", game.position())), "{}", text);
            prop_assert!(found.iter().rev().skip(1).all(|note| note.contains(&format!("this board is {size}"))), "{}\n{:?}", text, found);
        }
    }

    #[test]
    fn a_cell_more_or_less_brings_a_message(game in games(), row: prop::sample::Index, cell: prop::sample::Index, copied: prop::sample::Index, adds: bool) {
        for mut form in forms(&game) {
            let row = row.get_mut(&mut form.0);
            let (at, copy) = (cell.index(row.len()), copied.get(row).clone());
            if adds { row.insert(at, copy) } else { drop(row.remove(at)) }
            let found = positions(&form.text(), game.position().size());
            prop_assert!(found.iter().any(|line| !line.starts_with("Position")), "{}\n{:?}", form.text(), found);
        }
    }
}

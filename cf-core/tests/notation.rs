//! One position from one string. `cf-formats` tests the rest through whole files.

use cf_core::notation::{Numbering, Setup, parse, parse_moves, parse_on};
use cf_core::{Board, Game, Position, Size};
use proptest::prelude::*;

const PIECES: &str = "4~53~0~ ~ ~,~\n~#~|~d1~ec~1.~ -2~ win~start~Moves:~pos=~\u{feff}";

#[test]
fn without_a_numbering_only_certain_moves_are_read() {
    let read = |text| parse_moves(text, Size::STANDARD).map(|game| game.to_string());
    assert_eq!(["[3, 0]", "[3, 7]"].map(read), [Some("41".into()), Some("37".into())]);
    assert_eq!(["[3, 3]", "30", "44 5", "?pos=44&size=8x7"].map(read), [const { None }; 4]);
}

#[test]
fn the_smallest_boards_read_back_as_they_print() {
    for (width, height) in [(1, 1), (1, 3), (2, 2), (3, 4), (4, 1)] {
        let size = Size::new(width, height, 3).unwrap();
        let board = Setup::Board(Position::start(size));
        assert_eq!(parse_on(&board.to_string(), size, Numbering::FromOne), Ok(board));
    }
}

#[test]
fn errors_name_their_cause() {
    let uci = |discs: &str| {
        format!("{discs:b<42}").chars().map(String::from).collect::<Vec<_>>().join(",")
    };
    for (text, cause) in [
        ("12121212".to_owned(), "move 8 comes after a win"),
        ("4403".to_owned(), "move 3 is 0, but columns are 1 to 7"),
        ("4.45312E+17,2".to_owned(), "spreadsheet"),
        ("4,45312E+17;2".to_owned(), "spreadsheet"),
        ("4444444".to_owned(), "move 7 goes into column 4, which is full"),
        ("44 5".to_owned(), "could be a move or an answer"),
        (format!("44 {}", "€".repeat(30)), "'€€€€€€€€' after"),
        (uci("bx"), "floats"),
        (uci("xx"), "has 2 discs and the second 0"),
        (uci("ox"), "no order of alternating moves"),
        (uci("xxxxbboooo"), "after a win"),
        (uci("x")[..81].to_owned(), "this has 41"),
        ("| | | | | | | |".to_owned(), "this has 1"),
    ] {
        let error = parse(&text, Numbering::FromOne).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn reading_only_moves_agrees_with_reading_any_position(texts in prop::collection::vec(prop::collection::vec(prop::sample::select(PIECES.split('~').collect::<Vec<_>>()), 0..6), 80)) {
        for text in texts.iter().map(|pieces| pieces.concat()) {
            let expected = match parse(&text, Numbering::FromOne) {
                Ok(Setup::Moves(game)) => Some(game),
                _ => None,
            };
            prop_assert_eq!(parse_moves(&text, Size::STANDARD), expected, "{}", text);
        }
    }

    #[test]
    fn every_game_is_read_back_from_each_form(columns in prop::collection::vec(0..7_usize, 0..60)) {
        let mut game = Game::default();
        for column in columns {
            game.play(Board::COLUMNS[column]).ok();
        }
        let drawn = game.position().to_string();
        let cells = drawn.lines().flat_map(|line| line.chars().skip(1).step_by(2));
        let kaggle = format!("{:?}", cells.map(|cell| " OX".find(cell).unwrap()).collect::<Vec<_>>());
        let uci = Setup::Board(*game.position()).to_string() + ",win";
        for form in [game.to_string(), uci, kaggle, drawn + " 1 2 3 4 5 6 7"] {
            prop_assert_eq!(*parse(&form, Numbering::FromOne).unwrap().to_game().unwrap().position(), *game.position());
        }
    }
}

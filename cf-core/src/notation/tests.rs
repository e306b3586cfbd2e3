use proptest::prelude::*;

use super::{Numbering, Setup, parse, parse_moves, parse_on};
use crate::rules::{Position, Size};

const PIECES: [&str; 20] = [
    "4",
    "53",
    "0",
    " ",
    " ",
    ",",
    "\n",
    "#",
    "|",
    "d1",
    "ec",
    "1.",
    " -2",
    " win",
    "start",
    "Moves:",
    "pos=",
    "\u{feff}",
    " 1 2 3 4 5 6 7",
    " 0 0 0 0 0 0 0 0 0 0 0 0 0 0",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn reading_only_moves_agrees_with_reading_any_position(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..6)) {
        let text = pieces.concat();
        let expected = match parse(&text, Numbering::FromOne) {
            Ok(Setup::Moves(game)) => Some(game),
            _ => None,
        };
        prop_assert_eq!(parse_moves(&text, Size::STANDARD, Numbering::FromOne), expected);
    }
}

#[test]
fn an_error_quotes_twenty_characters_at_most() {
    let error = parse(&format!("44 {}", "€".repeat(30)), Numbering::FromOne).unwrap_err();
    assert!(error.to_string().starts_with(&format!("\"{}\" after", "€".repeat(20))), "{error}");
}

#[test]
fn the_smallest_boards_read_back_as_they_print() {
    for (width, height) in [(1, 1), (1, 3), (2, 2), (3, 4), (4, 1)] {
        let size = Size::new(width, height, 3).unwrap();
        let board = Setup::Board(Position::start(size));
        assert_eq!(parse_on(&board.to_string(), size, Numbering::FromOne), Ok(board));
    }
}

//! Positions as people write and save them.

use cf_core::notation::{Item, Numbering, Reader, Setup, parse};
use cf_core::{Board, Game, Size};
use proptest::prelude::*;

/// Each item of a file: a position's text, `title`, or the line number and the error.
fn read(file: &str) -> Vec<String> {
    let mut reader = Reader::new(Size::STANDARD, Numbering::FromOne);
    let mut items: Vec<_> =
        (1..).zip(file.lines()).flat_map(|(number, line)| reader.read(number, line)).collect();
    items.extend(reader.finish());
    let describe = |(number, item)| match item {
        Item::Position(setup) => setup.to_string(),
        Item::Title => "title".to_owned(),
        Item::Bad(error) => format!("{number}: {error}"),
    };
    items.into_iter().map(describe).collect()
}

#[test]
fn every_list_of_moves_is_read_with_or_without_an_answer() {
    let link = "https://connect4.gamesolver.org/en/?pos=4453";
    for form in [
        "4453",
        "4,4,5,3",
        "4 4 5 3",
        "[4, 4, 5, 3]",
        "\"4,4,5,3\"",
        "ddec",
        "Moves: 4453",
        "D D E C",
        "1. d1 d2 2. e1 c1",
        "1.D1 D2 2.E1 C1",
        link,
    ] {
        for answer in ["", " -2", ";2", "\t11", ",win", " -5 -5 -2 - -4 -2 -2", " # note"] {
            assert_eq!(read(&format!("{form}{answer}")), ["4453"], "{form}{answer}");
        }
    }
    assert_eq!(parse("3 3 4 0", Numbering::FromZero).unwrap().to_string(), "4451");
    assert_eq!(read("start 1\n4 -4 -2 -2 -1 -2 -2 -4"), ["start", "4"]);
}

#[test]
fn two_digits_follow_their_surroundings() {
    assert!(read("7 2")[0].contains("the moves 72, or the move 7 with the score 2"));
    assert_eq!(read("4453 -2\n7 2\n4 4 5"), ["4453", "7", "445"]);
    assert_eq!(read("4 4 5\n7 2"), ["445", "72"]);
    assert_eq!(read("moves score\n7 2\n4 4 5 3"), ["title", "7", "445"]);
    assert_eq!(read("id,moves,score\n1,7,2"), ["title", "7"]);
    assert_eq!(parse("7 2", Numbering::FromOne).unwrap().to_string(), "72");
}

#[test]
fn titles_are_skipped_and_mistyped_positions_are_not() {
    for title in [
        "Positions from class",
        "game",
        "A list of openings",
        "\"moves\";\"score\"",
        "Week 3",
        "Aufgabe 3",
        "m1,m2,m3",
    ] {
        assert_eq!(read(&format!("{title}\n\n44")), ["title", "44"]);
    }
    for slip in [
        "44x3",
        "ddex",
        "strat",
        "x4453",
        "44 53",
        "4453 1 2",
        "d1 d3",
        "4,4,x,3",
        "dd ex",
        "Game 1: 4453",
    ] {
        assert!(read(slip)[0].starts_with("1: "), "{slip}");
    }
    for row in ["NaN,2", ",2"] {
        assert!(read(&format!("moves,score\n{row}"))[1].starts_with("2: "), "{row}");
    }
    assert!(read("44\nmoves")[1].starts_with("2: "));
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
        (uci("bx"), "floats"),
        (uci("xx"), "has 2 discs and the second 0"),
        (uci("ox"), "no order of alternating moves"),
        (uci("xxxxbboooo"), "after a win"),
        (uci("x")[..81].to_owned(), "this has 41"),
        ("| | | | | | | |".to_owned(), "this has 1"),
    ] {
        assert!(read(&text)[0].contains(cause), "{text}: {:?}", read(&text));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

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

//! The rules, against published counts.

use std::collections::HashSet;
use std::iter::successors;

use cf_core::{Column, Game, MoveError, Position, Size, SizeError};

/// How many different positions there are after 0, 1, 2 and so on moves.
fn counts(size: Size) -> impl Iterator<Item = usize> {
    let next = |layer: &HashSet<Position>| {
        let next: HashSet<_> =
            layer.iter().flat_map(Position::moves).map(|(_, next)| next).collect();
        (!next.is_empty()).then_some(next)
    };
    successors(Some(HashSet::from([Position::start(size)])), next).map(|layer| layer.len())
}

#[test]
fn the_first_plies_of_the_standard_board_have_the_published_number_of_positions() {
    let found: Vec<_> = counts(Size::STANDARD).take(9).collect();
    assert_eq!(found, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
}

#[test]
fn small_boards_have_the_published_number_of_positions() {
    for (size, count) in [("4x4", 161_029), ("4x5", 1_706_255), ("5x4", 3_945_711)] {
        assert_eq!(counts(size.parse().unwrap()).sum::<usize>(), count, "{size}");
    }
}

#[test]
fn a_column_is_the_same_on_every_board_and_is_refused_where_there_is_none() {
    let (wide, column) = (Size::new(12, 1, 4).unwrap(), Column::new(10).unwrap());
    assert_eq!(wide.column(3), Size::STANDARD.column(3));
    assert_eq!(Position::START.play(column), Err(MoveError::NoSuchColumn(column)));
    assert_eq!(Game::from_moves(wide, [column]).unwrap().to_string(), "j");
    let full = Game::from_moves(wide, [column; 2]).unwrap_err();
    assert_eq!(full.to_string(), "column j is full");
    assert_eq!([0, 17].map(Column::new), [None; 2]);
}

#[test]
fn a_size_is_read_as_people_write_it() {
    for text in ["8x7", "8X7", "8×7", " 8 x 7 "] {
        assert_eq!(text.parse(), Size::new(8, 7, 4));
    }
    for text in ["", "8", "8x", "8x7x6", "-8x7", "8*7"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Syntax), "{text}");
    }
    assert_eq!("17x3".parse::<Size>(), Err(SizeError::Board));
}

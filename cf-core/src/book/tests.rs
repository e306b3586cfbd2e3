use std::collections::HashMap;

use super::*;
use crate::rules::bitboard::{Standard, mirror};
use crate::rules::geometry::Geometry;
use crate::testing::random_positions;
use crate::{Column, Solver};

#[test]
fn positions_share_a_slot_only_with_their_mirror_images() {
    let mut owners = HashMap::new();
    for plies in 0..=14 {
        for position in random_positions(1, plies).take(30_000) {
            let (slot, key) =
                (slots::of(&position).unwrap(), folded_key(position.own(), position.filled()));
            assert!(slot < slots::count(plies as usize));
            assert_eq!(*owners.entry(slot).or_insert(key), key);
        }
    }
    let mut keys: Vec<u64> = owners.values().copied().collect();
    keys.sort_unstable();
    assert!(keys.is_sorted_by(|a, b| a != b));
}

fn small_book() -> (Position, Book) {
    let position = Position::START.play(Column::ALL[0]).unwrap();
    let mut builder = BookBuilder::new(1);
    builder.insert(&position, Score::new(2)).unwrap();
    (position, builder.to_book())
}

#[test]
fn a_version_1_file_reads_and_writes_the_same() {
    const FILE: &[u8] = b"CF4BOOK\n\x01\0\x01\0\x03\x57\x15\x35\x00\x80\x09\x00\x00";
    let (position, book) = small_book();
    assert_eq!(book.as_bytes(), FILE);
    assert_eq!(Book::read(FILE).unwrap().get(&position), Some(Score::new(2)));
    assert_eq!(book.get(&Position::START), None);
}

#[test]
fn any_cut_or_flipped_bit_is_refused() {
    let bytes = small_book().1.as_bytes().to_vec();
    for at in 0..bytes.len() {
        assert!(matches!(Book::read(&bytes[..at]), Err(BookError::Truncated)));
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1 << bit;
            assert!(Book::read(&damaged[..]).is_err());
        }
    }
}

#[test]
fn a_journal_is_replayed_up_to_its_tear_and_contradictions_are_refused() {
    let (position, book) = small_book();
    let record = BookBuilder::record(&position, Score::new(2)).unwrap();
    let mut builder = BookBuilder::new(1);
    assert_eq!(builder.replay(&[&record[..], &[0; 8], &record[..5]].concat()).unwrap(), 8);
    assert_eq!(builder.to_book(), book);
    assert!(matches!(builder.insert(&position, Score::new(3)), Err(BookError::Contradiction)));
}

#[test]
#[cfg(feature = "book")]
fn the_built_in_book_is_whole_and_agrees_with_the_search() {
    let book = Book::read(Book::built_in().unwrap().as_bytes()).unwrap();
    assert!(book.as_bytes().len() <= 8_000_000);
    let solver = Solver::new(64).unwrap().with_book(None);
    let held = random_positions(2, book.plies())
        .take(20_000)
        .filter_map(|position| Some((position, book.get(&position)?)));
    let held: Vec<_> = held.take(100).collect();
    assert_eq!(held.len(), 100);
    for (position, score) in held {
        assert_eq!(solver.solve(&position), Ok(score), "{position:?}");
    }
}

#[test]
#[cfg(feature = "book")]
fn the_built_in_book_lacks_no_position_up_to_12_discs() {
    let mut builder = BookBuilder::new(12);
    builder.merge(&Book::built_in().unwrap()).unwrap();
    for plies in 0..=12 {
        let layer = BookBuilder::layer(&Position::START, plies);
        assert!(!layer.is_empty());
        assert_eq!(layer.iter().find(|position| builder.lacks(position)), None);
    }
}

fn folded_key(own: u64, filled: u64) -> u64 {
    Standard.key(own, filled).min(mirror(Standard.key(own, filled)))
}

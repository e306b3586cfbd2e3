use std::collections::HashMap;
use std::io::Read;

use super::code::Code;
use super::list::List;
use super::{Book, BookBuilder, BookError, slots};
use crate::rules::{Geometry, Position, Score, Size, Standard};
use crate::testing::{after, random_positions};

#[test]
fn positions_share_a_slot_only_with_their_mirror_images() {
    let mut owners = HashMap::new();
    for plies in 0..=14 {
        for position in random_positions(1, plies).take(30_000) {
            let (slot, key) = (slots::of(&position).unwrap(), folded_key(position.bits()));
            assert!(slot < slots::count(plies as usize));
            assert_eq!(*owners.entry(slot).or_insert(key), key);
        }
    }
    let mut keys: Vec<u64> = owners.values().copied().collect();
    keys.sort_unstable();
    assert!(keys.is_sorted_by(|a, b| a != b));
}

fn small_book() -> (Position, Book) {
    let position = after("1");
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
fn a_position_on_another_board_is_never_taken_for_a_standard_one() {
    let (start, mut builder) = (Position::start(Size::new(7, 6, 5).unwrap()), BookBuilder::new(1));
    builder.insert(&Position::START, Score::new(1)).unwrap();
    builder.insert(&start, Score::new(0)).unwrap();
    assert_eq!(builder.to_book().get(&start), None);
    assert_eq!(BookBuilder::record(&start, Score::new(0)), None);
    assert_eq!(BookBuilder::layer(&start, 1), []);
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
fn a_file_that_goes_on_after_its_book_is_refused_at_the_first_extra_byte() {
    let plain = small_book().1;
    for book in [plain.trimmed(0, 1), plain] {
        let mut extra = &[0; 100][..];
        assert!(matches!(Book::read(book.as_bytes().chain(&mut extra)), Err(BookError::Damaged)));
        assert_eq!(extra.len(), 99);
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
    assert!(book.as_bytes().len() <= 15_000_000);
    let solver = crate::Solver::new(64).unwrap().with_book(None);
    let held = (12..=14)
        .flat_map(|plies| random_positions(2, plies).take(80))
        .filter_map(|position| Some((position, book.get(&position)?)));
    let held: Vec<_> = held.collect();
    assert!((12..=14).all(|discs| held.iter().any(|(one, _)| one.disc_count() == discs)));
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

#[test]
fn a_list_gives_back_its_entries_and_nothing_between_them() {
    let slots = [0, 1, 256, 511, 1023, 1024, 3000, slots::count(14) - 1];
    let entries: Vec<_> = slots.into_iter().zip((2..).map(Code)).collect();
    let bytes = List::write(&entries);
    let list = List::within(&bytes);
    assert_eq!(list.entries().collect::<Vec<_>>(), entries);
    for slot in (0..4000).chain(slots) {
        let listed = entries.iter().find(|&&(listed, _)| listed == slot);
        assert_eq!(list.code(slot), listed.map_or(Code::MISSING, |&(_, code)| code));
    }
}

#[test]
fn trimming_keeps_the_likely_and_costly_and_survives_a_file_and_a_merge() {
    // Four orders of moves lead to the first two, and only one to the third.
    let scores = [("1234", 0), ("2345", 12), ("4444", 0), ("44", 1)];
    let mut builder = BookBuilder::new(4);
    for (moves, score) in scores {
        builder.insert(&after(moves), Score::new(score)).unwrap();
    }
    let held = |book: &Book| scores.map(|(moves, _)| book.get(&after(moves)).map(Score::get));
    let trimmed = |most| Book::read(builder.to_book().trimmed(2, most).as_bytes()).unwrap();
    assert_eq!(held(&trimmed(1)), [Some(0), None, None, Some(1)]);
    assert_eq!(held(&trimmed(2)), [Some(0), None, Some(0), Some(1)]);

    let (all, mut again) = (trimmed(9), BookBuilder::new(0));
    again.merge(&all).unwrap();
    assert_eq!((all.chosen_count(), held(&again.to_book())), (3, held(&builder.to_book())));
    let bytes = all.as_bytes();
    assert!(matches!(Book::read(&bytes[..bytes.len() - 1]), Err(BookError::Truncated)));
    assert!(matches!(Book::read(&[bytes, &[0]].concat()[..]), Err(BookError::Damaged)));
}

#[test]
fn the_likeliest_part_of_a_layer_is_what_most_orders_of_moves_reach() {
    // Of the 49 games of two moves only 44 is its own mirror image, and so half as likely.
    let count = |percent| BookBuilder::likeliest(&Position::START, 2, percent).len();
    assert_eq!([50, 97, 99, 100].map(count), [24, 24, 25, 25]);
}

fn folded_key((own, filled): (u64, u64)) -> u64 {
    Standard.key(own, filled).min(Standard.mirror(Standard.key(own, filled)))
}

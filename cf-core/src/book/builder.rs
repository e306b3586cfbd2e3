//! A book in the making.

use super::code::Code;
use super::file::{Book, BookError, PLAIN};
use super::{layers, slots};
use crate::rules::{Geometry, Position, Score, Standard};

/// Collects scores. The caller does the solving, and so chooses threads, shards and storage.
#[derive(Debug)]
pub struct BookBuilder {
    book: Book,
}

/// Whether the score takes a search. The other positions are decided within two plies.
fn needs_entry(position: &Position) -> bool {
    let has_safe_move = |(own, filled): (u64, u64)| {
        Standard.safe_moves(Standard.playable(filled), Standard.threats(own ^ filled, filled)) != 0
    };
    !position.is_over()
        && !position.can_win_now()
        && position.standard_bits().is_some_and(has_safe_move)
}

impl BookBuilder {
    /// An empty book of positions with up to `plies` discs, or [`Book::MAX_PLIES`] if that is less.
    pub fn new(plies: u32) -> Self {
        Self { book: Book::empty(PLAIN, plies.min(Book::MAX_PLIES) as usize) }
    }

    /// Adds every score of `other`, and grows to its number of plies if that is larger.
    ///
    /// # Errors
    /// If the two disagree. Some scores of `other` may then have been added.
    pub fn merge(&mut self, other: &Book) -> Result<(), BookError> {
        if other.plies() > self.book.plies() {
            let smaller = std::mem::replace(self, Self::new(other.plies()));
            self.merge(&smaller.book)?;
        }
        other.entries().try_for_each(|(slot, code)| self.book.fill(slot, code))
    }

    /// Every position from `root` on with exactly `plies` discs that a book would hold, without
    /// mirror images. The order never changes, and neighbours in it share much of their search.
    pub fn layer(root: &Position, plies: u32) -> Vec<Position> {
        Self::likeliest(root, plies, 100)
    }

    /// The positions of a [`layer`](Self::layer) that random moves reach most often. Together they
    /// account for `percent` of the random games that reach the layer.
    pub fn likeliest(root: &Position, plies: u32, percent: u8) -> Vec<Position> {
        let mut found: Vec<layers::Reached> = Vec::new();
        layers::walk(root, plies, |discs, layer| {
            if discs == plies {
                found.extend(
                    layer.iter().filter(|reached| needs_entry(&reached.position())).copied(),
                );
            }
        });
        if percent < 100 {
            let mut chances: Vec<f32> = found.iter().map(|reached| reached.chance).collect();
            chances.sort_unstable_by(|a, b| b.total_cmp(a));
            let total: f64 = chances.iter().copied().map(f64::from).sum();
            let mut wanted = total * f64::from(percent) / 100.0;
            let least = chances.into_iter().find(|&chance| {
                wanted -= f64::from(chance);
                wanted <= 0.0
            });
            found.retain(|reached| Some(reached.chance) >= least);
        }
        found.iter().map(layers::Reached::position).collect()
    }

    /// Whether the position is still to be solved.
    pub fn lacks(&self, position: &Position) -> bool {
        needs_entry(position)
            && self.slot(position).is_none_or(|slot| self.book.code(slot) == Code::MISSING)
    }

    /// Stores a score, and ignores a position that is beyond the book.
    ///
    /// # Errors
    /// If the book has another score for it.
    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), BookError> {
        self.slot(position).map_or(Ok(()), |slot| self.book.fill(slot, Code::of(score)))
    }

    /// The same as [`insert`](Self::insert), as bytes to append to a journal.
    pub fn record(position: &Position, score: Score) -> Option<[u8; 8]> {
        let slot = slots::of(position)?;
        let entry = (slot as u32) << Code::BITS | u32::from(Code::of(score).0);
        let check = crc32fast::hash(&entry.to_le_bytes());
        Some((u64::from(check) << 32 | u64::from(entry)).to_le_bytes())
    }

    /// Stores the records of a journal, and returns how many of its bytes were whole records.
    ///
    /// # Errors
    /// If the book has another score for one of them.
    pub fn replay(&mut self, journal: &[u8]) -> Result<usize, BookError> {
        let mut length = 0;
        for record in journal.as_chunks::<4>().0.chunks_exact(2) {
            let entry = u32::from_le_bytes(record[0]) as usize;
            let (slot, code) = (entry >> Code::BITS, Code(entry as u8 % (1 << Code::BITS)));
            if crc32fast::hash(&record[0]).to_le_bytes() != record[1]
                || slot >= self.book.slot_count()
            {
                break;
            }
            self.book.fill(slot, code)?;
            length += 8;
        }
        Ok(length)
    }

    /// The book as it stands.
    pub fn to_book(&self) -> Book {
        self.book.clone().with_checksum()
    }

    fn slot(&self, position: &Position) -> Option<usize> {
        slots::of(position).filter(|&slot| slot < self.book.slot_count())
    }
}

//! A book in the making.

use super::{Book, BookError, CHECKSUM_AT, Code, HEADER, slots};
use crate::{Position, Score};

/// Collects scores. The caller does the solving, and so chooses threads, shards and storage.
#[derive(Debug)]
pub struct BookBuilder {
    book: Book,
}

/// Whether the score takes a search. The rest are won or lost within two plies.
fn needs_entry(position: &Position) -> bool {
    !position.is_over() && !position.can_win_now() && position.safe_moves() != 0
}

impl BookBuilder {
    /// An empty book of positions with up to `plies` discs, or [`Book::MAX_PLIES`] if that is less.
    pub fn new(plies: u32) -> Self {
        Self { book: Book::empty(plies.min(Book::MAX_PLIES) as usize) }
    }

    /// Takes over all that `other` has, and grows to its plies if those are more.
    ///
    /// # Errors
    /// If the two disagree. Part of `other` has then been taken over.
    pub fn merge(&mut self, other: &Book) -> Result<(), BookError> {
        if other.plies() > self.book.plies() {
            let smaller = std::mem::replace(&mut self.book, other.clone());
            return self.merge(&smaller);
        }
        let known = (0..other.slot_count()).map(|slot| (slot, other.code(slot)));
        known
            .filter(|&(_, code)| code != Code::MISSING)
            .try_for_each(|(slot, code)| self.book.fill(slot, code))
    }

    /// Every position from `root` on with exactly `plies` discs that a book would hold, without
    /// mirror images. The order never changes, and neighbours in it share much of their search.
    pub fn layer(root: &Position, plies: u32) -> Vec<Position> {
        let (mut found, mut stack) = (Vec::new(), vec![*root]);
        let mut seen = vec![false; slots::count(plies.min(Book::MAX_PLIES) as usize)];
        while let Some(position) = stack.pop() {
            let slot =
                slots::of(&position).filter(|_| position.fits_a_game() && !position.is_over());
            if slot
                .and_then(|slot| seen.get_mut(slot))
                .is_none_or(|seen| std::mem::replace(seen, true))
            {
                continue;
            }
            if position.board().disc_count() < plies {
                let first = stack.len();
                stack.extend(position.moves().map(|(_, next)| next));
                stack[first..].reverse();
            } else if needs_entry(&position) {
                found.push(position);
            }
        }
        found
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
        let slot = slots::of(position).filter(|_| position.fits_a_game())?;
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
        let mut book = self.book.clone();
        book.bytes.to_mut()[CHECKSUM_AT..HEADER].copy_from_slice(&self.book.checksum());
        book
    }

    fn slot(&self, position: &Position) -> Option<usize> {
        slots::of(position).filter(|&slot| slot < self.book.slot_count() && position.fits_a_game())
    }
}

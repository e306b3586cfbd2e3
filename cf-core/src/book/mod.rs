//! The opening book: five bits for each position, read in place. `docs/book.md` has the format.

mod builder;
mod slots;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};

use crate::{Position, Score};
pub use builder::BookBuilder;

const MAGIC: &[u8; 8] = b"CF4BOOK\n";
const VERSION: u16 = 1;
/// The magic, the version, the plies, and the checksum of everything else.
const HEADER: usize = 16;
const PLIES_AT: usize = 10;
const CHECKSUM_AT: usize = 12;

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Code(u8);

impl Code {
    const BITS: usize = 5;
    const MISSING: Self = Self(0);
    /// A score that does not fit. The game then ends within 14 plies, which a search sees at once.
    const QUICK: Self = Self(1);
    const DRAW: i32 = 17;

    fn of(score: Score) -> Self {
        u8::try_from(score.get() + Self::DRAW)
            .ok()
            .filter(|code| (2..32).contains(code))
            .map_or(Self::QUICK, Self)
    }

    fn score(self) -> Option<Score> {
        (self.0 >= 2).then(|| Score::new(i32::from(self.0) - Self::DRAW))
    }
}

/// Exact scores of early positions. It may lack any of them, and the solver then searches.
///
/// ```
/// use cf_core::{Book, Position, Score};
///
/// # #[cfg(feature = "book")] {
/// let book = Book::built_in().unwrap();
/// assert_eq!(book.get(&Position::START).map(Score::get), Some(1));
/// assert_eq!(Book::read(book.as_bytes())?, book);
/// # }
/// # Ok::<(), cf_core::BookError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    bytes: Cow<'static, [u8]>,
}

/// Why a book cannot be read or built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// It does not start as a book does.
    #[error("not an opening book of this program")]
    Foreign,
    /// It has a later format.
    #[error("the book has format version {0}, which needs a newer release")]
    Version(u16),
    /// It ends early.
    #[error("the book is truncated")]
    Truncated,
    /// Its checksum or length is wrong.
    #[error("the book is damaged")]
    Damaged,
    /// Two books give a position different scores.
    #[error("the books contradict each other")]
    Contradiction,
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One spare byte lets every slot be read as two bytes.
fn file_size(plies: usize) -> usize {
    HEADER + (slots::count(plies) * Code::BITS).div_ceil(8) + 1
}

impl Book {
    /// The most discs that a book's positions can have.
    pub const MAX_PLIES: u32 = slots::MAX_PLIES as u32;

    /// The book that is part of the library, or `None` without the `book` feature.
    pub fn built_in() -> Option<Self> {
        // A test checks the file, so that using it costs nothing at start-up.
        #[cfg(feature = "book")]
        static FILE: Option<&[u8]> = Some(include_bytes!("../../data/opening.book"));
        #[cfg(not(feature = "book"))]
        static FILE: Option<&[u8]> = None;
        FILE.map(|bytes| Self { bytes: Cow::Borrowed(bytes) })
    }

    /// Reads and checks a book.
    ///
    /// # Errors
    /// If it is not a whole, undamaged book.
    pub fn read(mut file: impl Read) -> Result<Self, BookError> {
        let mut bytes = Vec::new();
        file.by_ref().take(HEADER as u64).read_to_end(&mut bytes)?;
        if !bytes.starts_with(MAGIC) {
            return Err(if MAGIC.starts_with(&bytes) {
                BookError::Truncated
            } else {
                BookError::Foreign
            });
        }
        let [.., v0, v1, p0, p1, _, _, _, _] =
            *bytes.first_chunk::<HEADER>().ok_or(BookError::Truncated)?;
        let size = match (u16::from_le_bytes([v0, v1]), usize::from(u16::from_le_bytes([p0, p1]))) {
            (VERSION, plies @ ..=slots::MAX_PLIES) => file_size(plies),
            (..=VERSION, _) => return Err(BookError::Damaged),
            (version, _) => return Err(BookError::Version(version)),
        };
        file.take((size - HEADER + 1) as u64).read_to_end(&mut bytes)?;
        let book = Self { bytes: Cow::Owned(bytes) };
        if book.bytes.len() < size {
            Err(BookError::Truncated)
        } else if book.bytes.len() > size || book.bytes[CHECKSUM_AT..HEADER] != book.checksum() {
            Err(BookError::Damaged)
        } else {
            Ok(book)
        }
    }

    /// The contents of the book's file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The most discs that its positions have.
    pub fn plies(&self) -> u32 {
        self.bytes[PLIES_AT].into()
    }

    /// The score, if the book has it.
    pub fn get(&self, position: &Position) -> Option<Score> {
        self.find(position.own(), position.filled()).filter(|_| position.fits_a_game())
    }

    /// `own` are the mover's discs. The search asks at every node, so the refusal is quick.
    #[inline(always)]
    pub(crate) fn find(&self, own: u64, filled: u64) -> Option<Score> {
        if filled.count_ones() > self.plies() || own.count_ones() != filled.count_ones() / 2 {
            return None;
        }
        self.code(slots::of(&Position::from_bits(crate::Player::One, own, filled))?).score()
    }

    fn empty(plies: usize) -> Self {
        let mut bytes = vec![0; file_size(plies)];
        bytes[..CHECKSUM_AT]
            .copy_from_slice(&[&MAGIC[..], &VERSION.to_le_bytes(), &[plies as u8, 0]].concat());
        Self { bytes: Cow::Owned(bytes) }
    }

    fn slot_count(&self) -> usize {
        slots::count(self.plies() as usize)
    }

    fn checksum(&self) -> [u8; 4] {
        let mut crc = crc32fast::Hasher::new();
        crc.update(&self.bytes[..CHECKSUM_AT]);
        crc.update(&self.bytes[HEADER..]);
        crc.finalize().to_le_bytes()
    }

    fn code(&self, slot: usize) -> Code {
        let (byte, shift) = (HEADER + slot * Code::BITS / 8, slot * Code::BITS % 8);
        Code(
            (u16::from_le_bytes([self.bytes[byte], self.bytes[byte + 1]]) >> shift) as u8
                % (1 << Code::BITS),
        )
    }

    /// Fills a slot that is missing or already agrees.
    fn fill(&mut self, slot: usize, code: Code) -> Result<(), BookError> {
        if ![Code::MISSING, code].contains(&self.code(slot)) {
            return Err(BookError::Contradiction);
        }
        let bits = (u16::from(code.0) << (slot * Code::BITS % 8)).to_le_bytes();
        let bytes = &mut self.bytes.to_mut()[HEADER + slot * Code::BITS / 8..];
        bytes[0] |= bits[0];
        bytes[1] |= bits[1];
        Ok(())
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("plies", &self.plies()).finish_non_exhaustive()
    }
}

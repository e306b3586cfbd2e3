//! A book's bytes: checking them, and looking a position up.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};

use super::code::Code;
use super::list::{self, List};
use super::slots;
use crate::rules::{Position, Score};

const MAGIC: &[u8; 8] = b"CF4BOOK\n";
/// The version of the format that has only slots.
pub(super) const PLAIN: u8 = 1;
/// The version that adds a [`List`].
pub(super) const LISTING: u8 = 2;
/// The magic, the version, the plies, and the checksum of everything else.
const HEADER: usize = 16;
const VERSION_AT: usize = 8;
const PLIES_AT: usize = 10;
const CHECKSUM_AT: usize = 12;

/// Exact scores of early positions on the standard board. It may lack any of them, and the solver then searches.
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
    pub(super) bytes: Cow<'static, [u8]>,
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

/// Where the slots end. One spare byte lets every slot be read as two bytes.
fn slots_end(plies: usize) -> usize {
    HEADER + (slots::count(plies) * Code::BITS).div_ceil(8) + 1
}

/// The length that a book announces in its first bytes. If those end before the index of its list
/// does, the entries of the list are not included.
fn announced_length(bytes: &[u8]) -> Result<usize, BookError> {
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(BookError::Foreign);
    }
    let [.., v0, v1, p0, p1, _, _, _, _] =
        *bytes.first_chunk::<HEADER>().ok_or(BookError::Truncated)?;
    let (version, plies) = (u16::from_le_bytes([v0, v1]), u16::from_le_bytes([p0, p1]).into());
    if version > LISTING.into() {
        return Err(BookError::Version(version));
    }
    if version == 0 || plies > slots::MAX_PLIES {
        return Err(BookError::Damaged);
    }
    let end = slots_end(plies);
    let entries = List::announced(bytes.get(end..).unwrap_or_default());
    Ok(if version == LISTING.into() { end.saturating_add(list::size(entries)) } else { end })
}

/// Like [`Book::read`], but it makes no copy.
impl TryFrom<Vec<u8>> for Book {
    type Error = BookError;

    fn try_from(bytes: Vec<u8>) -> Result<Self, BookError> {
        let length = announced_length(&bytes)?;
        if bytes.len() < length {
            return Err(BookError::Truncated);
        }
        let book = Self { bytes: Cow::Owned(bytes) };
        if book.bytes.len() > length || book.bytes[CHECKSUM_AT..HEADER] != book.checksum() {
            return Err(BookError::Damaged);
        }
        Ok(book)
    }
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
        // The header says where the index ends, and the index says where the entries end. Asking
        // for one more byte reveals a file that is too long.
        for _ in 0..2 {
            let missing = announced_length(&bytes)?.saturating_add(1).saturating_sub(bytes.len());
            file.by_ref().take(missing as u64).read_to_end(&mut bytes)?;
        }
        bytes.try_into()
    }

    /// The contents of the book's file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The most discs that its positions have.
    pub fn plies(&self) -> u32 {
        if self.bytes[VERSION_AT] == LISTING { Self::MAX_PLIES } else { self.whole_plies() }
    }

    /// It has a slot for every position with up to this many discs. Only a [trimmed](Self::trimmed)
    /// book also holds deeper ones.
    pub fn whole_plies(&self) -> u32 {
        self.bytes[PLIES_AT].into()
    }

    /// How many positions it has beyond its [whole plies](Self::whole_plies).
    pub fn chosen_count(&self) -> usize {
        self.list().entries().count()
    }

    /// The score, if the book has it.
    pub fn get(&self, position: &Position) -> Option<Score> {
        self.code(slots::of(position).filter(|_| position.disc_count() as u32 <= self.plies())?)
            .score()
    }

    /// The same for bitboards, where `own` are the mover's discs. The search calls this at every
    /// large node, so positions with too many discs are turned away first.
    #[inline(always)]
    pub(crate) fn find(&self, own: u64, filled: u64) -> Option<Score> {
        if filled.count_ones() > self.plies() || own.count_ones() != filled.count_ones() / 2 {
            return None;
        }
        self.code(slots::of_bits(own, filled)?).score()
    }

    pub(super) fn empty(version: u8, plies: usize) -> Self {
        let mut bytes = vec![0; slots_end(plies)];
        bytes[..CHECKSUM_AT].copy_from_slice(&[&MAGIC[..], &[version, 0, plies as u8, 0]].concat());
        Self { bytes: Cow::Owned(bytes) }
    }

    pub(super) fn with_checksum(mut self) -> Self {
        let checksum = self.checksum();
        self.bytes.to_mut()[CHECKSUM_AT..HEADER].copy_from_slice(&checksum);
        self
    }

    pub(super) fn slot_count(&self) -> usize {
        slots::count(self.whole_plies() as usize)
    }

    fn list(&self) -> List<'_> {
        List::within(&self.bytes[slots_end(self.whole_plies() as usize)..])
    }

    /// All that it holds, in the order of the slots.
    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, Code)> {
        let slots = (0..self.slot_count()).map(|slot| (slot, self.code(slot)));
        slots.filter(|&(_, code)| code != Code::MISSING).chain(self.list().entries())
    }

    fn checksum(&self) -> [u8; 4] {
        let mut crc = crc32fast::Hasher::new();
        crc.update(&self.bytes[..CHECKSUM_AT]);
        crc.update(&self.bytes[HEADER..]);
        crc.finalize().to_le_bytes()
    }

    pub(super) fn code(&self, slot: usize) -> Code {
        if slot >= self.slot_count() {
            return self.list().code(slot);
        }
        let (byte, shift) = (HEADER + slot * Code::BITS / 8, slot * Code::BITS % 8);
        Code(
            (u16::from_le_bytes([self.bytes[byte], self.bytes[byte + 1]]) >> shift) as u8
                % (1 << Code::BITS),
        )
    }

    /// Fills a slot that is missing or already agrees.
    pub(super) fn fill(&mut self, slot: usize, code: Code) -> Result<(), BookError> {
        if ![Code::MISSING, code].contains(&self.code(slot)) {
            return Err(BookError::Contradiction);
        }
        self.write(slot, code);
        Ok(())
    }

    pub(super) fn write(&mut self, slot: usize, code: Code) {
        let bits = (u16::from(code.0) << (slot * Code::BITS % 8)).to_le_bytes();
        let bytes = &mut self.bytes.to_mut()[HEADER + slot * Code::BITS / 8..];
        bytes[0] |= bits[0];
        bytes[1] |= bits[1];
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("plies", &self.plies()).finish_non_exhaustive()
    }
}

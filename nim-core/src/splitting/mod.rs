//! Games in which a move may leave two heaps in place of one.

mod induction;
mod lasker;
mod sparse;

use std::fmt;
use std::str::FromStr;

use crate::Error;
pub(crate) use induction::{Values, Watcher};

/// The bits of an octal digit. Each lets a move that takes the digit's amount leave so many heaps.
const LEAVES_NONE: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

const MOST_DIGITS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Octal,
    /// The two heaps must differ.
    Grundy,
    /// A move may also take any amount.
    Lasker,
}

/// An octal game, Grundy's game or Lasker's Nim, in normal play. It parses from a name or a code.
///
/// The *n*th digit of a code says what a move that takes *n* may leave of the heap. It is the sum of
/// 1 for nothing, 2 for one heap, and 4 for two heaps.
///
/// ```
/// use nim_core::any::Splitting;
///
/// assert_eq!("kayles".parse::<Splitting>()?, "0.77".parse()?);
/// assert!("0.8".parse::<Splitting>().is_err());
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splitting {
    family: Family,
    /// By the amount that is taken, from 0.
    digits: [u8; MOST_DIGITS + 1],
    /// The place of the last digit that is not 0.
    length: usize,
}

/// Moves on one heap that differ in one number.
#[derive(Clone, Copy)]
pub(crate) enum Run {
    /// Taking `first`, or one of the `count - 1` amounts after it, without a split.
    Takes { first: u64, count: u64 },
    /// Taking `take`, and splitting 1 to `count` off the rest. The part split off is the smaller.
    Splits { take: u64, count: u64 },
}

impl Run {
    pub fn count(self) -> u64 {
        let (Self::Takes { count, .. } | Self::Splits { count, .. }) = self;
        count
    }

    /// What the move with this index takes and splits off.
    pub fn nth(self, index: u64) -> (u64, u64) {
        match self {
            Self::Takes { first, .. } => (first + index, 0),
            Self::Splits { take, .. } => (take, 1 + index),
        }
    }
}

impl Splitting {
    /// The games that have a name.
    pub const NAMES: &[&str] = &["kayles", "dawson", "grundy", "lasker"];

    /// The game with an octal code, such as `0.77`.
    ///
    /// # Errors
    /// If the code is not `0.` and 1 to 32 digits from 0 to 7.
    pub fn octal(code: &str) -> Result<Self, Error> {
        let given = code.strip_prefix("0.").or(code.strip_prefix('.')).unwrap_or_default();
        if !(1..=MOST_DIGITS).contains(&given.len()) || !given.chars().all(|c| c.is_digit(8)) {
            return Err(Error::UnknownGame);
        }
        let mut digits = [0; MOST_DIGITS + 1];
        digits[1..].iter_mut().zip(given.bytes()).for_each(|(digit, byte)| *digit = byte - b'0');
        Ok(Self { family: Family::Octal, digits, length: given.trim_end_matches('0').len() })
    }

    fn splitting_for_free(family: Family) -> Self {
        let mut digits = [0; MOST_DIGITS + 1];
        digits[0] = LEAVES_TWO;
        Self { family, digits, length: 0 }
    }

    /// All moves on a heap, by the amount taken. No run is empty.
    #[inline(always)]
    #[allow(clippy::range_plus_one, reason = "an inclusive range is slower")]
    pub(crate) fn runs(&self, size: u64) -> impl Iterator<Item = Run> {
        let Self { family, ref digits, .. } = *self;
        let by_digit = (0..size.min(self.length as u64) + 1).flat_map(move |take| {
            let (digit, rest) = (digits[take as usize], size - take);
            let whole = digit & if rest == 0 { LEAVES_NONE } else { LEAVES_ONE } != 0;
            let splits = rest.saturating_sub(u64::from(family == Family::Grundy)) / 2;
            [
                Run::Takes { first: take, count: whole.into() },
                Run::Splits { take, count: if digit & LEAVES_TWO == 0 { 0 } else { splits } },
            ]
        });
        let any_amount = (family == Family::Lasker).then_some(Run::Takes { first: 1, count: size });
        any_amount.into_iter().chain(by_digit).filter(|run| run.count() > 0)
    }

    /// No game on a heap that still has a move is shorter than this.
    pub(crate) fn fewest_moves(&self, size: u64) -> u64 {
        // A move takes at most 32, and leaves at most two heaps without a move, of up to 33 each.
        if self.family == Family::Lasker { 1 } else { size.div_ceil(100) }
    }
}

impl FromStr for Splitting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text)) {
            Some(0) => Self::octal("0.77"),
            Some(1) => Self::octal("0.07"),
            Some(2) => Ok(Self::splitting_for_free(Family::Grundy)),
            Some(_) => Ok(Self::splitting_for_free(Family::Lasker)),
            None => Self::octal(text),
        }
    }
}

/// The name and the moves in words.
impl fmt::Display for Splitting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LEFT: [&str; 7] = [
            "nothing",
            "one heap",
            "at most one heap",
            "two heaps",
            "nothing or two heaps",
            "one or two heaps",
            "at most two heaps",
        ];
        match self.family {
            Family::Grundy => {
                return f.write_str("Grundy's game: split a heap into two unequal heaps");
            }
            Family::Lasker => {
                return f
                    .write_str("Lasker's Nim: take any amount from a heap, or split it in two");
            }
            Family::Octal => f.write_str("octal game 0.")?,
        }
        let code = &self.digits[1..=self.length.max(1)];
        code.iter().try_for_each(|digit| digit.fmt(f))?;
        f.write_str(match code {
            [7, 7] => " (Kayles)",
            [0, 7] => " (Dawson's Kayles)",
            [0] => ", which has no move",
            _ => "",
        })?;
        let mut before = ": from one heap,";
        for (take, &digit) in (1..).zip(code).filter(|&(_, &digit)| digit > 0) {
            write!(f, "{before} take {take} leaving {}", LEFT[usize::from(digit) - 1])?;
            before = ", or";
        }
        Ok(())
    }
}

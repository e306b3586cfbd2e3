//! The moves of octal games, Grundy's game and Lasker's Nim.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::limits::MAX_DIGITS;

/// The bits of an octal digit say how many heaps may be left by a move that takes its amount.
const LEAVES_NONE: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Octal,
    /// A move splits a heap into two heaps of different sizes.
    Grundy,
    /// A move splits a heap in two, or takes any amount.
    Lasker,
}

/// An octal game, Grundy's game or Lasker's Nim, in normal play. It parses from a name or a code.
///
/// The *n*th digit of a code says what a move that takes *n* may leave of the heap. It is the sum of
/// 1 for nothing, 2 for one heap, and 4 for two heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splitting {
    pub(super) family: Family,
    /// The index is the amount that is taken, so `digits[0]` is for a split that takes nothing.
    digits: [u8; MAX_DIGITS + 1],
    /// The index of the last digit that is not 0.
    pub(super) length: usize,
}

/// Consecutive moves on one heap. A heap can have 2^64 moves, so they are never listed one by one.
#[derive(Clone, Copy)]
pub(crate) enum MoveRange {
    /// Taking `first`, or one of the `count - 1` amounts after it, without a split.
    Takes { first: u64, count: u64 },
    /// Taking `take`, and splitting 1 to `count` off the rest. The part split off is the smaller.
    Splits { take: u64, count: u64 },
}

impl MoveRange {
    pub fn count(self) -> u64 {
        let (Self::Takes { count, .. } | Self::Splits { count, .. }) = self;
        count
    }

    /// How much the move with this index takes, and how much it splits off.
    pub fn nth(self, index: u64) -> (u64, u64) {
        match self {
            Self::Takes { first, .. } => (first + index, 0),
            Self::Splits { take, .. } => (take, 1 + index),
        }
    }
}

impl Splitting {
    /// The names that can be parsed.
    pub const NAMES: &[&str] = &["kayles", "dawson", "grundy", "lasker"];
    /// Grundy's game, in which a move splits a heap into two unequal heaps.
    pub const GRUNDY: Self = Self::splitting_without_taking(Family::Grundy);
    /// The most digits in a code, and so the most that a move of an octal game takes.
    pub const MAX_DIGITS: usize = MAX_DIGITS;

    /// The game with an octal code, such as `0.77`.
    ///
    /// # Errors
    /// If the code is not `0.` and 1 to 32 digits from 0 to 7.
    pub fn octal(code: &str) -> Result<Self, Error> {
        let given = code.strip_prefix("0.").or(code.strip_prefix('.')).unwrap_or_default();
        if !(1..=MAX_DIGITS).contains(&given.len()) || !given.chars().all(|c| c.is_digit(8)) {
            return Err(Error::UnknownGame);
        }
        let mut digits = [0; MAX_DIGITS + 1];
        digits[1..].iter_mut().zip(given.bytes()).for_each(|(digit, byte)| *digit = byte - b'0');
        Ok(Self { family: Family::Octal, digits, length: given.trim_end_matches('0').len() })
    }

    const fn splitting_without_taking(family: Family) -> Self {
        let mut digits = [0; MAX_DIGITS + 1];
        digits[0] = LEAVES_TWO;
        Self { family, digits, length: 0 }
    }

    /// All moves on a heap, ordered by the amount taken. No range is empty.
    #[inline(always)]
    #[allow(clippy::range_plus_one, reason = "an inclusive range is slower")]
    pub(crate) fn move_ranges(&self, size: u64) -> impl Iterator<Item = MoveRange> {
        let Self { family, ref digits, .. } = *self;
        let by_digit = (0..size.min(self.length as u64) + 1).flat_map(move |take| {
            let (digit, rest) = (digits[take as usize], size - take);
            let whole = digit & if rest == 0 { LEAVES_NONE } else { LEAVES_ONE } != 0;
            let splits = rest.saturating_sub(u64::from(family == Family::Grundy)) / 2;
            [
                MoveRange::Takes { first: take, count: whole.into() },
                MoveRange::Splits { take, count: if digit & LEAVES_TWO == 0 { 0 } else { splits } },
            ]
        });
        let any_amount =
            (family == Family::Lasker).then_some(MoveRange::Takes { first: 1, count: size });
        any_amount.into_iter().chain(by_digit).filter(|range| range.count() > 0)
    }

    /// A lower bound on the number of moves that a game on this heap lasts, if it has a move.
    pub(crate) fn fewest_moves(&self, size: u64) -> u64 {
        // One move puts fewer than 100 counters out of play: it takes at most 32, and leaves at most
        // two heaps that have no move, each of at most 33.
        if self.family == Family::Lasker { 1 } else { size.div_ceil(100) }
    }
}

impl FromStr for Splitting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text)) {
            Some(0) => Self::octal("0.77"),
            Some(1) => Self::octal("0.07"),
            Some(2) => Ok(Self::GRUNDY),
            Some(_) => Ok(Self::splitting_without_taking(Family::Lasker)),
            None => Self::octal(text),
        }
    }
}

/// Names the game, and describes its moves in words.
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

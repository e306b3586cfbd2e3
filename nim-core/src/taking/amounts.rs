//! How much a move may take.

use std::fmt;

use crate::error::Error;
use crate::{limits, memory};

/// The amounts that a move may take from one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amounts(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Any,
    UpTo(u64),
    /// The amounts in ascending order. A set of the form 1 to n is always stored as `UpTo`.
    Set(Vec<u64>),
}

impl Amounts {
    /// Any amount from 1 to the whole heap.
    pub const ANY: Self = Self(Kind::Any);
    /// The most amounts that a set may have, which is 255.
    pub const MAX_COUNT: usize = limits::MAX_COUNT;
    /// The largest amount that a set may have, which is ten million.
    pub const MAX_AMOUNT: u64 = limits::MAX_AMOUNT;

    /// Any amount from 1 to `max`.
    ///
    /// # Errors
    /// If `max` is 0.
    pub fn up_to(max: u64) -> Result<Self, Error> {
        if max == 0 { Err(Error::NothingToTake) } else { Ok(Self(Kind::UpTo(max))) }
    }

    /// Exactly these amounts, in any order.
    ///
    /// # Errors
    /// If the list is empty or has a 0, if memory runs out, or if the set exceeds [`Self::MAX_COUNT`]
    /// or [`Self::MAX_AMOUNT`]. Those limits do not apply to a set of all amounts from 1 to n.
    pub fn set(amounts: &[u64]) -> Result<Self, Error> {
        let mut amounts = memory::copy(amounts)?;
        amounts.sort_unstable();
        amounts.dedup();
        match amounts[..] {
            [] | [0, ..] => Err(Error::NothingToTake),
            [.., largest] if largest == amounts.len() as u64 => Self::up_to(largest),
            [.., largest] if largest > Self::MAX_AMOUNT || amounts.len() > Self::MAX_COUNT => {
                Err(Error::SetTooLarge)
            }
            _ => Ok(Self(Kind::Set(amounts))),
        }
    }

    /// The amounts of a set in ascending order. The other kinds keep no list.
    pub(crate) fn listed(&self) -> &[u64] {
        if let Kind::Set(amounts) = &self.0 { amounts } else { &[] }
    }

    pub(crate) fn largest(&self) -> u64 {
        self.nth(self.count_within(u64::MAX) - 1)
    }

    pub(crate) fn contains(&self, take: u64) -> bool {
        take > 0 && self.count_within(take) > self.count_within(take - 1)
    }

    /// How many different amounts can be taken from `heap`.
    pub(crate) fn count_within(&self, heap: u64) -> u64 {
        match &self.0 {
            Kind::Any => heap,
            Kind::UpTo(max) => heap.min(*max),
            Kind::Set(amounts) => amounts.partition_point(|&take| take <= heap) as u64,
        }
    }

    /// The amount at this index, where index 0 is the smallest amount.
    pub(crate) fn nth(&self, index: u64) -> u64 {
        match &self.0 {
            Kind::Any | Kind::UpTo(_) => index + 1,
            Kind::Set(amounts) => amounts[index as usize],
        }
    }
}

/// Completes the phrase "take ...", as in "1 to 3" or "1, 3 or 4".
impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Any => f.write_str("any amount"),
            Kind::UpTo(1) => f.write_str("1"),
            Kind::UpTo(max) => write!(f, "1 to {max}"),
            Kind::Set(amounts) => amounts.iter().enumerate().try_for_each(|(i, take)| match i {
                0 => write!(f, "{take}"),
                _ if i + 1 == amounts.len() => write!(f, " or {take}"),
                _ => write!(f, ", {take}"),
            }),
        }
    }
}

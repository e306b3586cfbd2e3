//! The Grundy values of a game whose moves only take from a heap.

use crate::amounts::Kind;
use crate::sequence::{Sequence, Terms};
use crate::{Ending, Error, Period, Rules};

/// One heap as the pairing strategy sees it: whatever one player takes from a group, the other
/// can take the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Groups {
    /// One more than the largest move.
    pub size: u64,
    /// How many groups are complete.
    pub full: u64,
    /// What the mover should take to leave only complete groups. With 0 the mover loses.
    pub rest: u64,
    /// In misère play 1, the last one, which is left for the opponent. Otherwise 0.
    pub reserved: u64,
}

impl Groups {
    pub(crate) fn of(rules: &Rules, heap: u64) -> Option<Self> {
        let Kind::UpTo(max) = rules.amounts.0 else { return None };
        let reserved = u64::from(rules.ending == Ending::Misere);
        let (size, grouped) = (max.checked_add(1)?, heap.checked_sub(reserved)?);
        Some(Self { size, full: grouped / size, rest: grouped % size, reserved })
    }
}

/// Like a [`Sequence`], it is given the listed amounts with each question.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each game")]
pub(crate) enum Values {
    /// A heap's value is its size modulo this. That is a period unless a move takes any amount.
    Modulo {
        modulus: u128,
        is_period: bool,
    },
    Induction {
        values: Sequence,
        outcomes: Sequence,
    },
}

impl Values {
    pub fn new(Rules { amounts, ending }: &Rules) -> Self {
        match amounts.0 {
            Kind::Any | Kind::UpTo(_) => Self::Modulo {
                modulus: u128::from(amounts.largest()) + 1,
                is_period: amounts.0 != Kind::Any,
            },
            Kind::Set(_) => Self::Induction {
                values: Sequence::new(Terms::GrundyValues),
                outcomes: Sequence::new(Terms::Outcomes(*ending)),
            },
        }
    }

    pub fn get(&mut self, amounts: &[u64], heap: u64) -> Result<u64, Error> {
        match self {
            Self::Modulo { modulus, .. } => Ok((u128::from(heap) % *modulus) as u64),
            Self::Induction { values, .. } => values.get(amounts, heap).map(u64::from),
        }
    }

    pub fn table<'a>(
        &'a mut self,
        amounts: &[u64],
        count: usize,
    ) -> Result<impl Iterator<Item = u64> + use<'a>, Error> {
        let (table, formula, modulus) = match self {
            Self::Modulo { modulus, .. } => (&[][..], count as u128, *modulus),
            Self::Induction { values, .. } => (values.table(amounts, count)?, 0, 1),
        };
        let by_formula = (0..formula).map(move |heap| (heap % modulus) as u64);
        Ok(table.iter().map(|&value| u64::from(value)).chain(by_formula))
    }

    pub fn period(&mut self, amounts: &[u64]) -> Result<Option<Period>, Error> {
        match self {
            Self::Modulo { modulus, is_period } => {
                Ok(is_period.then_some(Period { preperiod: 0, period: *modulus }))
            }
            Self::Induction { values, .. } => values.period(amounts).map(Some),
        }
    }

    pub fn outcome_period(&mut self, amounts: &[u64]) -> Result<Option<Period>, Error> {
        match self {
            Self::Modulo { .. } => self.period(amounts),
            Self::Induction { outcomes, .. } => outcomes.period(amounts).map(Some),
        }
    }

    /// Gives `found` each amount that takes a heap of `size` to one whose value is `target`.
    pub fn takes_to(
        &mut self,
        amounts: &[u64],
        size: u64,
        target: u128,
        mut found: impl FnMut(u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self {
            Self::Induction { values, .. } => values.takes_to(amounts, size, target, found),
            Self::Modulo { modulus, .. } if target < *modulus => {
                let take = ((u128::from(size) + *modulus - target) % *modulus) as u64;
                if (1..=size).contains(&take) { found(take) } else { Ok(()) }
            }
            Self::Modulo { .. } => Ok(()),
        }
    }
}

//! The Grundy values of a subtraction game, by a formula or by backward induction.

use crate::ending::Ending;
use crate::error::Error;
use crate::period::Period;
use crate::taking::amounts::{Amounts, Kind};
use crate::taking::sequence::{Sequence, Terms};

/// Like a [`Sequence`], this keeps no copy of the amounts, and is given them with each question.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each game")]
pub(crate) enum TakingValues {
    /// A heap's value is its size modulo `modulus`, which is also the period. If a move may take
    /// any amount, the modulus is 2^64 and so changes no size, and there is no period.
    Modulo { modulus: u128, is_period: bool },
    /// Any other set of amounts needs tables.
    Induction { values: Sequence, outcomes: Sequence },
}

impl TakingValues {
    pub fn new(amounts: &Amounts, ending: Ending) -> Self {
        match amounts.0 {
            Kind::Any | Kind::UpTo(_) => Self::Modulo {
                modulus: u128::from(amounts.largest()) + 1,
                is_period: amounts.0 != Kind::Any,
            },
            Kind::Set(_) => Self::Induction {
                values: Sequence::new(Terms::GrundyValues),
                outcomes: Sequence::new(Terms::Outcomes(ending)),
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

    /// Calls `found` with each amount that takes a heap of `size` to an option of value `target`.
    pub fn moves_to(
        &mut self,
        amounts: &[u64],
        size: u64,
        target: u128,
        mut found: impl FnMut(u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self {
            Self::Induction { values, .. } => values.moves_to(amounts, size, target, found),
            Self::Modulo { modulus, .. } if target < *modulus => {
                let take = ((u128::from(size) + *modulus - target) % *modulus) as u64;
                if (1..=size).contains(&take) { found(take) } else { Ok(()) }
            }
            Self::Modulo { .. } => Ok(()),
        }
    }
}

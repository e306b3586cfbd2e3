//! Who wins a position, and how.

use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::ending::Outcome;
use crate::error::Error;
use crate::memory;
use crate::moves::{Move, WinningMoves};
use crate::period::Period;
use crate::rules::Rules;
use crate::splitting::values::{SplittingValues, Watcher};
use crate::sum::{NimSum, Total};
use crate::taking::amounts::{Amounts, Kind};
use crate::taking::groups::Groups;
use crate::taking::sequence::{Sequence, Terms};
use crate::variant::Variant;

/// How the Grundy values are found.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each game")]
enum Values {
    /// If a move takes 1 to *n*, a heap's value is its size modulo *n* + 1. If a move takes any
    /// amount, the modulus is 2^64, which leaves every size as it is.
    Modulo(u128),
    /// Any other set of amounts needs backward induction.
    Induction {
        values: Sequence,
        outcomes: Sequence,
    },
    Splitting(SplittingValues),
}

/// Answers questions about any position under one set of rules. It keeps the Grundy values that it
/// has worked out, which is why the questions take `&mut self`.
///
/// # Errors
/// Any question can fail with [`Error::OutOfMemory`]. Where the rules need a table of values, it can
/// also fail with [`Error::WorkLimit`], [`Error::HeapTooLarge`] or [`Error::Stopped`].
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    values: Values,
}

#[allow(clippy::missing_errors_doc, reason = "the errors are documented once, on the type")]
impl Game {
    /// The most winning splits of one heap that are listed. A large heap can have billions.
    pub const LISTED_SPLITS: usize = 16;

    /// A game under these rules. No work is done until a question needs it.
    pub fn new(rules: Rules) -> Self {
        let values = match rules.variant() {
            Variant::Taking(Amounts(Kind::Set(_))) => Values::Induction {
                values: Sequence::new(Terms::GrundyValues),
                outcomes: Sequence::new(Terms::Outcomes(rules.ending())),
            },
            Variant::Taking(amounts) => Values::Modulo(u128::from(amounts.largest()) + 1),
            Variant::Splitting(game) => Values::Splitting(SplittingValues::new(*game)),
        };
        Self { rules, values }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Reports the progress of long work on a game that splits heaps. `watcher` is called many times
    /// a second with the number of heap sizes that are done, and with `None` at the end. If it returns
    /// `Break`, the question fails with [`Error::Stopped`], and the work so far is kept.
    pub fn watch(
        &mut self,
        watcher: impl Fn(Option<u64>) -> ControlFlow<()> + Send + Sync + RefUnwindSafe + 'static,
    ) {
        if let Values::Splitting(values) = &mut self.values {
            values.watcher = Some(Watcher(Arc::new(watcher)));
        }
    }

    /// The Grundy value of one heap. It does not depend on the ending. In Lasker's Nim it reaches 2^64.
    pub fn grundy(&mut self, heap: u64) -> Result<u128, Error> {
        let amounts = self.rules.variant().listed_amounts();
        match &mut self.values {
            Values::Modulo(modulus) => Ok(u128::from(heap) % *modulus),
            Values::Induction { values, .. } => values.get(amounts, heap).map(u128::from),
            Values::Splitting(values) => values.get(heap),
        }
    }

    /// The Grundy values of the heaps below `count`.
    pub fn grundy_table(&mut self, count: usize) -> Result<impl Iterator<Item = u64>, Error> {
        // The three kinds have different iterators, so all three are chained, and two are empty.
        let (mut table, mut modulo, mut splitting) = (&[][..], None, None);
        let (amounts, heaps) = (self.rules.variant().listed_amounts(), 0..count as u64);
        match &mut self.values {
            &mut Values::Modulo(modulus) => {
                modulo = Some(heaps.map(move |heap| (u128::from(heap) % modulus) as u64))
            }
            Values::Induction { values, .. } => table = values.table(amounts, count)?,
            Values::Splitting(values) => {
                // Once the last value is known, none of the earlier ones can fail.
                values.get(heaps.end.saturating_sub(1))?;
                splitting = Some(heaps.map_while(|heap| Some(values.get(heap).ok()? as u64)));
            }
        }
        let others = modulo.into_iter().flatten().chain(splitting.into_iter().flatten());
        Ok(table.iter().map(|&value| u64::from(value)).chain(others))
    }

    /// The period of the Grundy values. It is `None` if a move may take any amount, as in Lasker's
    /// Nim, since the values then never repeat. It is also `None` for Grundy's game, where none is known.
    pub fn value_period(&mut self) -> Result<Option<Period>, Error> {
        let variant = self.rules.variant();
        match &mut self.values {
            Values::Modulo(_) if *variant == Variant::Taking(Amounts::ANY) => Ok(None),
            &mut Values::Modulo(period) => Ok(Some(Period { preperiod: 0, period })),
            Values::Induction { values, .. } => values.period(variant.listed_amounts()).map(Some),
            Values::Splitting(values) => values.period(),
        }
    }

    /// The period of win and loss for one heap. It is `None` for [`Amounts::ANY`] and Grundy's game.
    pub fn outcome_period(&mut self) -> Result<Option<Period>, Error> {
        let amounts = self.rules.variant().listed_amounts();
        match &mut self.values {
            Values::Modulo(_) => self.value_period(),
            Values::Induction { outcomes, .. } => outcomes.period(amounts).map(Some),
            Values::Splitting(values) => values.outcome_period(),
        }
    }

    /// Divides a heap into groups for the pairing strategy. That works only if a move takes 1 to a maximum,
    /// and in misère play only while the heap is not empty.
    pub fn groups(&self, heap: u64) -> Option<Groups> {
        let Variant::Taking(Amounts(Kind::UpTo(max))) = self.rules.variant() else { return None };
        Groups::of(*max, self.rules.ending(), heap)
    }

    /// The Grundy values of the heaps, and their XOR. For a single huge heap this can exceed the
    /// limit on work even though [`Self::outcome`] succeeds.
    pub fn nim_sum(&mut self, heaps: &[u64]) -> Result<NimSum, Error> {
        let mut values = Vec::new();
        heaps.iter().try_for_each(|&heap| memory::push(&mut values, self.grundy(heap)?))?;
        let total = values.iter().copied().fold(Total::default(), Total::with);
        Ok(NimSum { values, xor: total.xor, losing_xor: total.losing_xor(self.rules.ending()) })
    }

    fn total(&mut self, heaps: &[u64]) -> Result<Total, Error> {
        heaps.iter().try_fold(Total::default(), |total, &heap| Ok(total.with(self.grundy(heap)?)))
    }

    /// Whether the player to move wins or loses.
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        let is_p_position = match (self.only_heap(heaps), &mut self.values) {
            (Some((_, size)), Values::Induction { outcomes, .. }) => {
                outcomes.get(self.rules.variant().listed_amounts(), size)? == 0
            }
            _ => self.total(heaps)?.balancing_value(self.rules.ending()) == 0,
        };
        Ok(if is_p_position { Outcome::Loss } else { Outcome::Win })
    }

    /// The moves after which the opponent loses: all that only take, and for each heap the first
    /// [`Self::LISTED_SPLITS`] that split it.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Result<WinningMoves, Error> {
        self.winning_moves_with(heaps, Self::LISTED_SPLITS)
    }

    /// The winning moves, with at most `splits` of those that split each heap.
    pub fn winning_moves_with(
        &mut self,
        heaps: &[u64],
        splits: usize,
    ) -> Result<WinningMoves, Error> {
        let (mut moves, mut is_complete) = (Vec::new(), true);
        if let (Some((heap, size)), Values::Induction { outcomes, .. }) =
            (self.only_heap(heaps), &mut self.values)
        {
            let add = |take| memory::push(&mut moves, Move { heap, take, split: 0 });
            outcomes.moves_to(self.rules.variant().listed_amounts(), size, 0, add)?;
            return Ok(WinningMoves { moves, is_complete });
        }
        let total = self.total(heaps)?;
        for (heap, &size) in heaps.iter().enumerate() {
            let target = total.without(self.grundy(size)?).balancing_value(self.rules.ending());
            let amounts = self.rules.variant().listed_amounts();
            let mut add = |take, split| memory::push(&mut moves, Move { heap, take, split });
            match &mut self.values {
                &mut Values::Modulo(modulus) if target < modulus => {
                    let take = ((u128::from(size) + modulus - target) % modulus) as u64;
                    if (1..=size).contains(&take) {
                        add(take, 0)?;
                    }
                }
                Values::Modulo(_) => {}
                Values::Induction { values, .. } => {
                    values.moves_to(amounts, size, target, |take| add(take, 0))?
                }
                Values::Splitting(values) => {
                    is_complete &= values.moves_to(size, target, splits, add)?
                }
            }
        }
        moves.sort_unstable();
        Ok(WinningMoves { moves, is_complete })
    }

    /// The index and size of the only heap that has a move, if there is exactly one. In a subtraction
    /// game the table of outcomes decides such a position, and it can repeat far sooner than the values.
    fn only_heap(&self, heaps: &[u64]) -> Option<(usize, u64)> {
        let mut playable = self.rules.variant().playable(heaps);
        playable.next().filter(|_| playable.next().is_none())
    }
}

//! Who wins a position, and how.

use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Move, Rules, Sum};
use crate::splitting::{self, Watcher};
use crate::{Error, Groups, Outcome, Period, memory, taking};

/// Moves that leave the opponent a loss, by heap and then by amount.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Winning {
    /// All that only take, and for each heap up to [`Game::LISTED_SPLITS`] that split it.
    pub moves: Vec<Move>,
    /// Whether there are no others.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each game")]
enum Values {
    Taking(taking::Values),
    Splitting(splitting::Values),
}

/// Answers questions under one set of rules, and keeps what it has worked out.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    values: Values,
}

#[allow(clippy::missing_errors_doc, reason = "the errors are the same for all, see below")]
/// A question can fail when memory runs out, when the watcher stops it, or past the limits on work.
impl Game {
    /// The most winning splits of one heap that are listed. A large heap can have billions.
    pub const LISTED_SPLITS: usize = 16;

    /// A game under these rules. No work is done until a question needs it.
    pub fn new(rules: Rules) -> Self {
        let values = match &rules {
            Rules::Taking(rules) => Values::Taking(taking::Values::new(rules)),
            Rules::Splitting(rules) => Values::Splitting(splitting::Values::new(*rules)),
        };
        Self { rules, values }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// During long work on a game that splits, `watcher` hears many times a second how many heaps are
    /// done, and then `None`. If it breaks, the question fails with [`Error::Stopped`], and the work so
    /// far is kept.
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
        let amounts = self.rules.listed();
        match &mut self.values {
            Values::Taking(values) => values.get(amounts, heap).map(u128::from),
            Values::Splitting(values) => values.get(heap),
        }
    }

    /// The Grundy values of the heaps below `count`.
    pub fn grundy_table(&mut self, count: usize) -> Result<impl Iterator<Item = u64>, Error> {
        let (taking, splitting) = match &mut self.values {
            Values::Taking(values) => (Some(values.table(self.rules.listed(), count)?), None),
            Values::Splitting(values) => {
                // After the last, no value can fail.
                values.get((count as u64).saturating_sub(1))?;
                (
                    None,
                    Some((0..count as u64).map_while(|heap| Some(values.get(heap).ok()? as u64))),
                )
            }
        };
        Ok(taking.into_iter().flatten().chain(splitting.into_iter().flatten()))
    }

    /// The period of the Grundy values. It is `None` if a move may take any amount, where there is
    /// none, and for Grundy's game, where none is known.
    pub fn value_period(&mut self) -> Result<Option<Period>, Error> {
        match &mut self.values {
            Values::Taking(values) => values.period(self.rules.listed()),
            Values::Splitting(values) => values.period(),
        }
    }

    /// The period of win and loss for one heap, or `None` as for the values.
    pub fn outcome_period(&mut self) -> Result<Option<Period>, Error> {
        match &mut self.values {
            Values::Taking(values) => values.outcome_period(self.rules.listed()),
            Values::Splitting(values) => values.outcome_period(),
        }
    }

    /// The pairing strategy's view of a heap. There is one only if a move takes 1 to a maximum,
    /// and in misère play only while the heap is not empty.
    pub fn groups(&self, heap: u64) -> Option<Groups> {
        if let Rules::Taking(rules) = &self.rules { Groups::of(rules, heap) } else { None }
    }

    /// The heaps' Grundy values, taken together.
    pub fn sum(&mut self, heaps: &[u64]) -> Result<Sum, Error> {
        let empty = Sum::empty(self.rules.ending());
        heaps.iter().try_fold(empty, |sum, &heap| Ok(sum.with(self.grundy(heap)?)))
    }

    /// Who wins.
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        let lost = match (self.only_heap(heaps), &mut self.values) {
            (Some((_, size)), Values::Taking(taking::Values::Induction { outcomes, .. })) => {
                outcomes.get(self.rules.listed(), size)? == 0
            }
            _ => self.sum(heaps)?.losing_value() == 0,
        };
        Ok(if lost { Outcome::Loss } else { Outcome::Win })
    }

    /// The moves that leave the opponent a loss.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Result<Winning, Error> {
        self.winning_moves_with(heaps, Self::LISTED_SPLITS)
    }

    pub(crate) fn winning_moves_with(
        &mut self,
        heaps: &[u64],
        splits: usize,
    ) -> Result<Winning, Error> {
        let (mut moves, mut is_complete) = (Vec::new(), true);
        if let (Some((heap, size)), Values::Taking(taking::Values::Induction { outcomes, .. })) =
            (self.only_heap(heaps), &mut self.values)
        {
            let add = |take| memory::push(&mut moves, Move { heap, take, split: 0 });
            outcomes.takes_to(self.rules.listed(), size, 0, add)?;
            return Ok(Winning { moves, is_complete });
        }
        let total = self.sum(heaps)?;
        for (heap, &size) in heaps.iter().enumerate() {
            let target = total.without(self.grundy(size)?).losing_value();
            let mut add = |take, split| memory::push(&mut moves, Move { heap, take, split });
            match &mut self.values {
                Values::Taking(values) => {
                    values.takes_to(self.rules.listed(), size, target, |take| add(take, 0))?
                }
                Values::Splitting(values) => {
                    is_complete &= values.moves_to(size, target, splits, add)?
                }
            }
        }
        moves.sort_unstable();
        Ok(Winning { moves, is_complete })
    }

    /// The heap with a move left, if there is just one. Where moves only take, it can be judged
    /// without Grundy values.
    fn only_heap(&self, heaps: &[u64]) -> Option<(usize, u64)> {
        let mut playable = self.rules.playable(heaps);
        playable.next().filter(|_| playable.next().is_none())
    }
}

//! Who wins a position, and how.

use std::fmt;

use crate::amounts::Kind;
use crate::sequence::{Sequence, Terms};
use crate::{Ending, Error, Move, Period, Rules, memory};

/// The result for the player to move, when both play perfectly. It prints as `win` or `loss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The mover wins.
    Win,
    /// The mover loses.
    Loss,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Win { "win" } else { "loss" })
    }
}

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

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each game")]
enum Method {
    /// A heap's Grundy value is its size modulo this.
    Modulo(u128),
    Induction {
        values: Sequence,
        outcomes: Sequence,
    },
}

/// Answers questions under one set of rules, and keeps what it has worked out.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    method: Method,
}

#[allow(clippy::missing_errors_doc, reason = "the errors are the same for all, see below")]
/// A question can fail with [`Error::OutOfMemory`], and under a move set that is not 1 to a
/// maximum also with [`Error::WorkLimit`].
impl Game {
    /// A game under these rules. No work is done until a question needs it.
    pub fn new(rules: Rules) -> Self {
        let method = match &rules.amounts.0 {
            Kind::Any | Kind::UpTo(_) => Method::Modulo(u128::from(rules.amounts.largest()) + 1),
            Kind::Set(_) => Method::Induction {
                values: Sequence::new(Terms::GrundyValues),
                outcomes: Sequence::new(Terms::Outcomes(rules.ending)),
            },
        };
        Self { rules, method }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The Grundy value of one heap. It does not depend on the ending.
    pub fn grundy(&mut self, heap: u64) -> Result<u64, Error> {
        match &mut self.method {
            Method::Modulo(modulus) => Ok((u128::from(heap) % *modulus) as u64),
            Method::Induction { values, .. } => {
                values.get(self.rules.amounts.listed(), heap).map(u64::from)
            }
        }
    }

    /// The Grundy values of the heaps below `count`, by backward induction without any period.
    pub fn grundy_table(&mut self, count: usize) -> Result<impl Iterator<Item = u64>, Error> {
        let (table, formula, modulus) = match &mut self.method {
            Method::Modulo(modulus) => (&[][..], count as u128, *modulus),
            Method::Induction { values, .. } => {
                (values.table(self.rules.amounts.listed(), count)?, 0, 1)
            }
        };
        let by_formula = (0..formula).map(move |heap| (heap % modulus) as u64);
        Ok(table.iter().map(|&value| u64::from(value)).chain(by_formula))
    }

    /// The period of the Grundy values, or `None` if a move may take any amount.
    pub fn value_period(&mut self) -> Result<Option<Period>, Error> {
        match &mut self.method {
            Method::Modulo(_) if self.rules.amounts.0 == Kind::Any => Ok(None),
            Method::Modulo(period) => Ok(Some(Period { preperiod: 0, period: *period })),
            Method::Induction { values, .. } => {
                values.period(self.rules.amounts.listed()).map(Some)
            }
        }
    }

    /// The period of win and loss for one heap, or `None` if a move may take any amount.
    pub fn outcome_period(&mut self) -> Result<Option<Period>, Error> {
        match &mut self.method {
            Method::Modulo(_) => self.value_period(),
            Method::Induction { outcomes, .. } => {
                outcomes.period(self.rules.amounts.listed()).map(Some)
            }
        }
    }

    /// The pairing strategy's view of a heap. There is one only if a move takes 1 to a maximum,
    /// and in misère play only while the heap is not empty.
    pub fn groups(&self, heap: u64) -> Option<Groups> {
        let Kind::UpTo(max) = self.rules.amounts.0 else { return None };
        let reserved = u64::from(self.rules.ending == Ending::Misere);
        let (size, grouped) = (max.checked_add(1)?, heap.checked_sub(reserved)?);
        Some(Groups { size, full: grouped / size, rest: grouped % size, reserved })
    }

    /// Who wins.
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        let lost = match (self.only_heap(heaps), &mut self.method) {
            (Some((_, size)), Method::Induction { outcomes, .. }) => {
                outcomes.get(self.rules.amounts.listed(), size)? == 0
            }
            _ => self.sum(heaps)?.losing_value(self.rules.ending) == 0,
        };
        Ok(if lost { Outcome::Loss } else { Outcome::Win })
    }

    /// Every move that leaves the opponent a loss, by heap and then by amount.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        if let (Some((heap, size)), Method::Induction { outcomes, .. }) =
            (self.only_heap(heaps), &mut self.method)
        {
            let add = |take| memory::push(&mut moves, Move { heap, take });
            each_take_that_leaves(&self.rules, outcomes, size, 0, add)?;
            return Ok(moves);
        }
        let total = self.sum(heaps)?;
        for (heap, &size) in heaps.iter().enumerate() {
            let value = self.grundy(size)?;
            let target = total.without(value).losing_value(self.rules.ending);
            let mut add = |take| memory::push(&mut moves, Move { heap, take });
            match &mut self.method {
                Method::Induction { values, .. } => {
                    each_take_that_leaves(&self.rules, values, size, target, add)?
                }
                Method::Modulo(modulus) if u128::from(target) < *modulus => {
                    let take =
                        ((u128::from(value) + *modulus - u128::from(target)) % *modulus) as u64;
                    if (1..=size).contains(&take) {
                        add(take)?;
                    }
                }
                Method::Modulo(_) => {}
            }
        }
        Ok(moves)
    }

    /// The heap with a move left, if there is just one. It can be judged without Grundy values.
    fn only_heap(&self, heaps: &[u64]) -> Option<(usize, u64)> {
        let mut playable = self.rules.playable(heaps);
        playable.next().filter(|_| playable.next().is_none())
    }

    fn sum(&mut self, heaps: &[u64]) -> Result<Sum, Error> {
        heaps.iter().try_fold(Sum { xor: 0, large: 0 }, |sum, &heap| {
            let value = self.grundy(heap)?;
            Ok(Sum { xor: sum.xor ^ value, large: sum.large + usize::from(value >= 2) })
        })
    }
}

/// Gives `found` each amount that takes a heap of `size` to one whose term is `target`.
fn each_take_that_leaves(
    rules: &Rules,
    terms: &mut Sequence,
    size: u64,
    target: u64,
    mut found: impl FnMut(u64) -> Result<(), Error>,
) -> Result<(), Error> {
    let amounts = rules.amounts.listed();
    for &take in amounts.iter().take_while(|&&take| take <= size) {
        if u64::from(terms.get(amounts, size - take)?) == target {
            found(take)?;
        }
    }
    Ok(())
}

/// All that matters about the Grundy values of several heaps.
#[derive(Clone, Copy)]
struct Sum {
    xor: u64,
    /// How many of them are 2 or more.
    large: usize,
}

impl Sum {
    fn without(self, value: u64) -> Self {
        Self { xor: self.xor ^ value, large: self.large - usize::from(value >= 2) }
    }

    /// The value that one more heap must have for the mover to lose. Misère play differs only
    /// when no value is 2 or more (Ferguson's rule for subtraction games).
    fn losing_value(self, ending: Ending) -> u64 {
        self.xor ^ u64::from(ending == Ending::Misere && self.large == 0)
    }
}

//! A game whose moves only take from a heap. [`any::Game`] does the work.

use std::fmt;

use crate::{Error, Groups, Move, Period, Rules, any, memory};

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

/// Answers questions under one set of rules, and keeps what it has worked out.
#[derive(Clone, Debug)]
pub struct Game(pub(crate) any::Game);

#[allow(clippy::missing_errors_doc, reason = "the errors are the same for all, see below")]
/// A question can fail with [`Error::OutOfMemory`], and under a move set that is not 1 to a
/// maximum also with [`Error::WorkLimit`].
impl Game {
    /// A game under these rules. No work is done until a question needs it.
    pub fn new(rules: Rules) -> Self {
        Self(any::Game::new(any::Rules::Taking(rules)))
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        let any::Rules::Taking(rules) = self.0.rules() else {
            unreachable!("`new` takes no others")
        };
        rules
    }

    /// The Grundy value of one heap. It does not depend on the ending.
    pub fn grundy(&mut self, heap: u64) -> Result<u64, Error> {
        self.0.grundy(heap).map(|value| value as u64)
    }

    /// The Grundy values of the heaps below `count`, by backward induction without any period.
    pub fn grundy_table(&mut self, count: usize) -> Result<impl Iterator<Item = u64>, Error> {
        self.0.grundy_table(count)
    }

    /// The period of the Grundy values, or `None` if a move may take any amount.
    pub fn value_period(&mut self) -> Result<Option<Period>, Error> {
        self.0.value_period()
    }

    /// The period of win and loss for one heap, or `None` if a move may take any amount.
    pub fn outcome_period(&mut self) -> Result<Option<Period>, Error> {
        self.0.outcome_period()
    }

    /// The pairing strategy's view of a heap. There is one only if a move takes 1 to a maximum,
    /// and in misère play only while the heap is not empty.
    pub fn groups(&self, heap: u64) -> Option<Groups> {
        self.0.groups(heap)
    }

    /// Who wins.
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        self.0.outcome(heaps)
    }

    /// Every move that leaves the opponent a loss, by heap and then by amount.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        for any::Move { heap, take, .. } in self.0.winning_moves(heaps)?.moves {
            memory::push(&mut moves, Move { heap, take })?;
        }
        Ok(moves)
    }
}

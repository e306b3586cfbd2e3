//! Which moves are legal, and when a game is over.

use std::fmt;

use crate::ending::{Ending, Outcome};
use crate::error::Error;
use crate::memory;
use crate::moves::Move;
use crate::taking::amounts::{Amounts, Kind};
use crate::variant::Variant;

/// What a move may do, and who wins at the end. By default a move takes 1 to 3, in normal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    variant: Variant,
    ending: Ending,
}

impl Default for Rules {
    fn default() -> Self {
        Self { variant: Amounts(Kind::UpTo(3)).into(), ending: Ending::Normal }
    }
}

impl Rules {
    /// The rules with these moves and this ending.
    ///
    /// # Errors
    /// [`Error::MisereSplitting`] for misère play of a game that splits heaps.
    pub fn new(variant: impl Into<Variant>, ending: Ending) -> Result<Self, Error> {
        match (variant.into(), ending) {
            (Variant::Splitting(_), Ending::Misere) => Err(Error::MisereSplitting),
            (variant, ending) => Ok(Self { variant, ending }),
        }
    }

    /// These rules, changed by optional settings such as a program's options. `variants` has an
    /// item for each setting that says what a move may do. Whatever is not stated is kept.
    ///
    /// # Errors
    /// [`Error::SeveralVariants`] if there is more than one variant, and otherwise as [`Self::new`].
    pub fn with_settings(
        self,
        variants: impl IntoIterator<Item = Variant>,
        ending: Option<Ending>,
    ) -> Result<Self, Error> {
        let mut variants = variants.into_iter();
        let variant = variants.next().unwrap_or(self.variant);
        if variants.next().is_some() {
            return Err(Error::SeveralVariants);
        }
        Self::new(variant, ending.unwrap_or(self.ending))
    }

    /// What a move may do.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Who wins at the end.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether the variant is [`Variant::Splitting`].
    pub fn is_splitting(&self) -> bool {
        matches!(self.variant, Variant::Splitting(_))
    }

    /// Whether no move is left.
    pub fn is_over(&self, heaps: &[u64]) -> bool {
        self.variant.playable(heaps).next().is_none()
    }

    /// The result for the player whose turn it is if the game is over, and otherwise `None`.
    pub fn final_outcome(&self, heaps: &[u64]) -> Option<Outcome> {
        let outcome = if self.ending == Ending::Misere { Outcome::Win } else { Outcome::Loss };
        self.is_over(heaps).then_some(outcome)
    }

    /// Whether a move is legal.
    pub fn allows(&self, heaps: &[u64], chosen: Move) -> bool {
        heaps.get(chosen.heap).is_some_and(|&size| self.variant.allows(size, chosen))
    }

    /// The heaps after a move. A new heap comes right after the one that it was split from.
    ///
    /// # Errors
    /// If the move is illegal, or memory runs out.
    pub fn after(&self, heaps: &[u64], chosen: Move) -> Result<Vec<u64>, Error> {
        if !self.allows(heaps, chosen) {
            return Err(Error::IllegalMove);
        }
        let mut next = memory::copy(heaps)?;
        next[chosen.heap] = chosen.leaves(heaps[chosen.heap]);
        if chosen.split > 0 {
            memory::push(&mut next, chosen.split)?;
            next[chosen.heap + 1..].rotate_right(1);
        }
        Ok(next)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.variant {
            Variant::Taking(amounts) => write!(f, "take {amounts} from one heap")?,
            Variant::Splitting(game) => write!(f, "{game}")?,
        }
        f.write_str(match self.ending {
            Ending::Normal => "; a player who cannot move loses (normal play)",
            Ending::Misere => "; a player who cannot move wins (misère play)",
        })
    }
}

//! Assembles rules from the separate settings that a user gives.

use crate::ending::Ending;
use crate::error::Error;
use crate::rules::Rules;
use crate::splitting::rules::Splitting;
use crate::taking::amounts::Amounts;

/// What a move may do. Together with an [`Ending`], this makes the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    /// A move takes one of these amounts.
    Taking(Amounts),
    /// A move may split a heap.
    Splitting(Splitting),
}

impl Rules {
    /// The rules for a variant and an ending that were chosen separately.
    ///
    /// # Errors
    /// [`Error::MisereSplitting`] if a game that splits heaps is to have misère play.
    pub fn new(variant: Variant, ending: Ending) -> Result<Self, Error> {
        match (variant, ending) {
            (Variant::Taking(amounts), ending) => Ok(Self::Taking { amounts, ending }),
            (Variant::Splitting(game), Ending::Normal) => Ok(Self::Splitting(game)),
            (Variant::Splitting(_), Ending::Misere) => Err(Error::MisereSplitting),
        }
    }

    /// These rules, changed by optional settings such as a program's options or a table's cells.
    /// `variants` has an item for each setting that names a variant. What is not stated is kept.
    ///
    /// # Errors
    /// [`Error::SeveralVariants`] if there is more than one variant, and otherwise as [`Self::new`].
    pub fn with_settings(
        self,
        variants: impl IntoIterator<Item = Variant>,
        ending: Option<Ending>,
    ) -> Result<Self, Error> {
        let (mut variants, ending) = (variants.into_iter(), ending.unwrap_or(self.ending()));
        let variant = variants.next().unwrap_or(match self {
            Self::Taking { amounts, .. } => Variant::Taking(amounts),
            Self::Splitting(game) => Variant::Splitting(game),
        });
        variants.next().map_or_else(|| Self::new(variant, ending), |_| Err(Error::SeveralVariants))
    }
}

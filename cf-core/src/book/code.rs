//! The five bits that a book stores for a position.

use crate::rules::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(pub u8);

impl Code {
    pub const BITS: usize = 5;
    pub const MISSING: Self = Self(0);
    /// This stands for any score that does not fit. The game then ends within 14 plies, which a
    /// search finds at once.
    const QUICK: Self = Self(1);
    const DRAW: i32 = 17;

    pub fn of(score: Score) -> Self {
        u8::try_from(score.get() + Self::DRAW)
            .ok()
            .filter(|code| (2..32).contains(code))
            .map_or(Self::QUICK, Self)
    }

    pub fn score(self) -> Option<Score> {
        (self.0 >= 2).then(|| Score::new(i32::from(self.0) - Self::DRAW))
    }
}

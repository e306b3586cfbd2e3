//! The two sides.

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Starts an ordinary game, and is drawn as `O`.
    One,
    /// Drawn as `X`.
    Two,
}

impl Player {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The letter that stands for this side's discs.
    pub const fn symbol(self) -> char {
        match self {
            Self::One => 'O',
            Self::Two => 'X',
        }
    }
}

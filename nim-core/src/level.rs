//! The four levels of the computer opponent.

use std::str::FromStr;

use crate::error::Error;

/// How well the computer plays. It parses from its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Level 1 plays a random legal move.
    Random,
    /// Level 2 wins if it needs no further move to do so, and otherwise plays at random.
    WinInOne,
    /// Level 3 plays like level 2, but also finds the wins that need one further move.
    WinInTwo,
    /// Level 4 plays a winning move whenever there is one, and otherwise a smallest move.
    Perfect,
}

impl Level {
    /// The level with this number, which may be of any integer type.
    ///
    /// # Errors
    /// If the number is not 1 to 4.
    pub fn new(number: impl TryInto<u8>) -> Result<Self, Error> {
        match number.try_into() {
            Ok(1) => Ok(Self::Random),
            Ok(2) => Ok(Self::WinInOne),
            Ok(3) => Ok(Self::WinInTwo),
            Ok(4) => Ok(Self::Perfect),
            _ => Err(Error::UnknownLevel),
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse::<u8>().map_or(Err(Error::UnknownLevel), Self::new)
    }
}

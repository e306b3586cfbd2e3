//! The 16 functions, and sets of them.

use std::fmt;
use std::ops::{BitOr, Sub};
use std::str::FromStr;

/// In the header's order, which the harness shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    NextPlayer,
    NewCF,
    DeleteCF,
    ShowCF,
    ShowCFIn,
    IsMove,
    MakeMove,
    MkNextGeneration,
    NextGeneration,
    DeleteGeneration,
    HasWinner,
    Finished,
    State,
    EvalState,
    BestMove,
    AlphaBeta,
}

impl Function {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::NextPlayer, Self::NewCF, Self::DeleteCF, Self::ShowCF, Self::ShowCFIn, Self::IsMove,
        Self::MakeMove, Self::MkNextGeneration, Self::NextGeneration, Self::DeleteGeneration,
        Self::HasWinner, Self::Finished, Self::State, Self::EvalState, Self::BestMove, Self::AlphaBeta,
    ];

    /// What the header demands, in a sentence.
    pub fn rule(self) -> &'static str {
        match self {
            Self::NextPlayer => "One and Two swap, and None stays None.",
            Self::NewCF => {
                "A new game has its own board of 7 columns with 6 empty cells each, One to move, movesDone 0, and lastRow and lastColumn -1."
            }
            Self::DeleteCF => "It frees every block of the board, each of them once.",
            Self::ShowCF => {
                "It returns a new string from malloc: 6 lines of 15 characters and a newline, and a closing '\\0', which makes 97 bytes."
            }
            Self::ShowCFIn => {
                "It writes 6 lines such as \"|O| |X| | | | |\\n\", the top row first and O for One, and a closing '\\0' into 97 bytes."
            }
            Self::IsMove => {
                "A move is legal if its column is 1 to 7 and not full; the array counts columns from 0."
            }
            Self::MakeMove => {
                "It returns a state with a board of its own, the disc in the lowest empty cell, the other player to move, one more move done, and lastRow and lastColumn counted from 0."
            }
            Self::MkNextGeneration => {
                "It returns a new array of 7 pointers, each to a CF of its own with the state after that move, or NULL for a full column."
            }
            Self::NextGeneration => {
                "It fills the caller's array of 7 pointers with the state after each move, or NULL for a full column."
            }
            Self::DeleteGeneration => {
                "It frees each state's board, each CF and then the array, and skips the NULL of a full column."
            }
            Self::HasWinner => {
                "It is true if four discs of one player lie in a row, a column or either diagonal."
            }
            Self::Finished => "It is true if all 42 cells have a disc, and false otherwise.",
            Self::State => {
                "It gives points for the player's twos and threes that can still become four, in rows, columns and both diagonals alike, minus the same for the opponent."
            }
            Self::EvalState => {
                "If the last move won, the player to move has lost, which is a large negative value; any other state is rated with cfState."
            }
            Self::BestMove => {
                "It returns a new state after the move that a search of the given depth values highest, and frees the other states."
            }
            Self::AlphaBeta => {
                "At depth 0 or the end of the game it is cfEvalState, and otherwise the greatest -cfAlphaBeta(next, tiefe - 1, -beta, -alpha) over all moves."
            }
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cf{self:?}")
    }
}

impl FromStr for Function {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|function| function.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("{name:?} is none of the 16 functions, such as cfShowCF"))
    }
}

/// One bit for each function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Functions(pub u16);

impl Functions {
    pub fn contains(self, function: Function) -> bool {
        self.intersects(function.into())
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Function> {
        Function::ALL.into_iter().filter(move |&function| self.contains(function))
    }
}

impl From<Function> for Functions {
    fn from(function: Function) -> Self {
        Self(1 << function as u16)
    }
}

impl<T: Into<Self>> BitOr<T> for Functions {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Functions {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl FromIterator<Function> for Functions {
    fn from_iter<I: IntoIterator<Item = Function>>(functions: I) -> Self {
        functions.into_iter().fold(Self::default(), Self::bitor)
    }
}

impl fmt::Display for Functions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.iter().map(|function| function.to_string()).collect::<Vec<_>>().join(", "),
        )
    }
}

//! What the exercise sheet fixes.

use serde::{Serialize, Serializer};

use crate::running::Assignment;

#[rustfmt::skip]
pub static ASSIGNMENT: Assignment = Assignment {
    title: "Nim",
    checker: "nim-game",
    is_program: true,
    file: "nim.c",
    headers: &[],
    functions: &[
        "spiele", "menue", "inputStart", "inputMax", "inputGegner", "inputSchwierigkeit", "inputMisere",
    ],
    parts: &[
        "spiele", "menue", "inputStart", "inputMax", "main",
        "gegner", "stufe1", "stufe2", "stufe3", "stufe4", "misere",
    ],
    supplied: &["main"],
};

/// In the order of [`ASSIGNMENT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Function {
    Spiele,
    Menue,
    InputStart,
    InputMax,
    InputGegner,
    InputSchwierigkeit,
    InputMisere,
}

impl Function {
    #[rustfmt::skip]
    pub const ALL: [Self; 7] = [
        Self::Spiele, Self::Menue, Self::InputStart, Self::InputMax,
        Self::InputGegner, Self::InputSchwierigkeit, Self::InputMisere,
    ];
    /// Those whose keys and answers are the student's choice.
    pub const SETTINGS: [Self; 3] =
        [Self::InputGegner, Self::InputSchwierigkeit, Self::InputMisere];

    pub fn name(self) -> &'static str {
        ASSIGNMENT.functions[self as usize]
    }
}

impl Serialize for Function {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// How many matches there are at first, and how many a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sizes {
    pub start: i32,
    pub max: i32,
}

impl Sizes {
    pub const DEFAULT: Self = Self::new(13, 3);
    /// Every program must take these. It may refuse or replace any others.
    pub const REQUIRED: [Self; 2] = [Self::new(15, 4), Self::new(20, 2)];

    pub const fn new(start: i32, max: i32) -> Self {
        Self { start, max }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One = 1,
    Two = 2,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}

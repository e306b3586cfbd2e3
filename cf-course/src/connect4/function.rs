//! The 16 functions, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize, Serializer};

use crate::language::Message;
use crate::running::Assignment;
use crate::running::build::Build;

#[rustfmt::skip]
const NAMES: [&str; 16] = [
    "cfNextPlayer", "cfNewCF", "cfDeleteCF", "cfShowCF", "cfShowCFIn", "cfIsMove", "cfMakeMove",
    "cfMkNextGeneration", "cfNextGeneration", "cfDeleteGeneration", "cfHasWinner", "cfFinished",
    "cfState", "cfEvalState", "cfBestMove", "cfAlphaBeta",
];

pub static ASSIGNMENT: Assignment = Assignment {
    title: "Connect Four",
    checker: "connect4",
    is_program: false,
    file: "CF.c",
    headers: &["CF.h", "MemoryTest.h"],
    functions: &NAMES,
    parts: &NAMES,
    supplied: &["main", "speicherAlloc", "speicherFree", "printStorage"],
};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    Rule { function: &'static str },
}

/// In the header's order, which the harness shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn name(self) -> &'static str {
        ASSIGNMENT.functions[self as usize]
    }

    /// What the header demands, in a sentence.
    pub fn rule(self) -> Message {
        Message::of(Words::Rule { function: self.name() })
    }

    pub fn takes_a_state(self) -> bool {
        !matches!(self, Self::NextPlayer | Self::NewCF)
    }
}

/// One bit for each function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Functions(pub u16);

impl Functions {
    pub const SEARCHES: Self =
        Self(1 << Function::BestMove as u16 | 1 << Function::AlphaBeta as u16);

    /// Those that the student has written.
    pub fn of(build: &Build) -> Self {
        Function::ALL
            .into_iter()
            .filter(|function| build.defined.contains(function.name()))
            .collect()
    }

    pub fn contains(self, function: Function) -> bool {
        self.intersects(function.into())
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Function> {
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

impl BitAnd for Functions {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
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

/// A message lists the names.
impl Serialize for Functions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Function::name))
    }
}

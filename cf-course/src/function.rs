//! The 16 functions, and sets of them.

use std::fmt;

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
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cf{self:?}")
    }
}

/// One bit for each function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Functions(pub u16);

impl Functions {
    pub fn contains(self, function: Function) -> bool {
        self.0 >> function as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Function> {
        Function::ALL.into_iter().filter(move |&function| self.contains(function))
    }
}

impl FromIterator<Function> for Functions {
    fn from_iter<I: IntoIterator<Item = Function>>(functions: I) -> Self {
        Self(functions.into_iter().fold(0, |bits, function| bits | 1 << function as u16))
    }
}

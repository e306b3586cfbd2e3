//! What can end a call before it has given an answer.

use serde::{Deserialize, Serialize};

use super::function::Functions;
use crate::running::crash::Crash;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Fault {
    IsNull {
        what: Thing,
    },
    NotFromMalloc {
        what: Thing,
    },
    TooSmall {
        what: Thing,
        needed: u64,
        bytes: u64,
    },
    ColumnsOverlap,
    SharedBoard {
        between: Pair,
    },
    MustBeNull {
        index: u8,
    },
    FreesOldEntries,
    FreesArgument,
    ChangesArgument,
    Unterminated {
        bytes: u64,
    },
    PastBuffer {
        bytes: u64,
    },
    Leak {
        blocks: u64,
        bytes: u64,
    },
    AllocatesTooMuch {
        megabytes: u64,
    },
    DeletesTwice,
    Circle {
        members: Functions,
    },
    #[serde(untagged)]
    Crash(Crash),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Thing {
    AColumn,
    TheColumns,
    TheString,
    TheGeneration,
    ACfInTheGeneration,
    TheCallersArray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Pair {
    ResultAndEarlier,
    ChildAndArgument,
    TwoChildren,
}

impl From<Crash> for Fault {
    fn from(crash: Crash) -> Self {
        Self::Crash(crash)
    }
}

impl Fault {
    /// Whether each further try would cost a whole limit of time or memory.
    pub fn is_costly(&self) -> bool {
        match self {
            Self::Crash(crash) => crash.is_costly(),
            other => matches!(other, Self::AllocatesTooMuch { .. }),
        }
    }

    pub fn is_a_crash(&self) -> bool {
        use Crash::{Crashes, DividesByZero, InvalidPointer, NullPointer};
        matches!(self, Self::Crash(NullPointer | InvalidPointer | DividesByZero | Crashes { .. }))
    }
}

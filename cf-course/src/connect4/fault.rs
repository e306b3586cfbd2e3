//! What can end a call before it has given an answer.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::function::Functions;
use crate::language::Message;
use crate::running::process::{Ending, Excess};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Fault {
    NotLoaded {
        text: String,
    },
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
    Outside {
        access: Access,
    },
    BeforeStart {
        access: Access,
        place: String,
        bytes: u64,
        text: String,
    },
    PastEnd {
        access: Access,
        place: String,
        bytes: u64,
        needed: u64,
        text: String,
    },
    UseAfterFree {
        access: Access,
    },
    DeadLocal {
        access: Access,
    },
    DoubleFree,
    DeletesTwice,
    BadFree,
    Sanitizer {
        text: String,
    },
    NullPointer,
    InvalidPointer,
    DividesByZero,
    Aborts,
    StackOverflow,
    Circle {
        members: Functions,
    },
    EndlessLoop,
    Waits,
    TooSlow,
    FileTooLarge,
    CallsExit,
    Exits {
        status: i32,
    },
    Crashes {
        signal: i32,
    },
    Garbled,
    #[serde(skip_deserializing)]
    Exceeds {
        excess: Message,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Access {
    Reads,
    Writes,
}

impl Fault {
    /// Reads what `fault` in `harness.h` wrote. The student's code may have written over it.
    pub fn read(line: &str) -> Self {
        let (line, text) = line.split_once(" text=").unwrap_or((line, ""));
        let mut words = line.split(' ');
        let mut fields = Map::new();
        fields.insert("id".to_owned(), json!(words.next()));
        fields.insert("text".to_owned(), json!(format!("{text:.300}")));
        for word in words {
            let variant = word.split_once(':').map(|(name, id)| (name, json!({"id": id})));
            let value = word.split_once('=').map(|(name, value)| {
                (name, value.parse::<u64>().map_or_else(|_| value.into(), Value::from))
            });
            fields.extend(variant.or(value).map(|(name, value)| (name.to_owned(), value)));
        }
        serde_json::from_value(fields.into()).unwrap_or(Self::Garbled)
    }

    /// For a process that ended without saying why.
    pub fn of(ending: Ending) -> Self {
        match ending {
            Ending::Exited(status) => Self::Exits { status },
            Ending::Signalled(signal) => Self::Crashes { signal },
            Ending::Exceeded(Excess::TimeLimit { .. }) => Self::TooSlow,
            Ending::Exceeded(excess) => Self::Exceeds { excess: Message::of(excess) },
            Ending::OutOfPatience => Self::Waits,
        }
    }

    /// Whether each further try would cost a whole limit of time or memory.
    pub fn is_costly(&self) -> bool {
        use Fault::{AllocatesTooMuch, EndlessLoop, Exceeds, TooSlow, Waits};
        matches!(self, EndlessLoop | Waits | TooSlow | AllocatesTooMuch { .. } | Exceeds { .. })
    }

    pub fn is_a_crash(&self) -> bool {
        use Fault::{Crashes, DividesByZero, InvalidPointer, NullPointer};
        matches!(self, NullPointer | InvalidPointer | DividesByZero | Crashes { .. })
    }
}

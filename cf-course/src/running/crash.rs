//! What can go wrong in any C code, as `harness/faults.c` reports it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Error;
use super::build::Build;
use super::places::Stack;
use super::process::{Ending, Excess};
use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "id")]
pub enum Crash {
    NotLoaded {
        text: String,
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
    BadFree,
    Sanitizer {
        text: String,
    },
    NullPointer,
    InvalidPointer,
    DividesByZero,
    Aborts,
    StackOverflow,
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
pub enum Access {
    Reads,
    Writes,
}

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    WhileLoading { fault: Message },
}

/// Reads a fault without its first sign, and its call stacks. The student's code may have written over it.
pub fn read<Fault: DeserializeOwned + From<Crash>>(report: &str) -> (Fault, Vec<Stack>) {
    let mut parts = report.trim_end_matches('\n').split("\n@");
    let line = parts.next().unwrap_or_default();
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
    let stack = |line: &str| {
        let mut words = line.split(' ');
        let role = serde_json::from_value(words.next()?.into()).ok()?;
        Some((role, words.flat_map(str::parse).collect()))
    };
    let fault = serde_json::from_value(fields.into()).unwrap_or_else(|_| Crash::Garbled.into());
    (fault, parts.take(3).filter_map(stack).collect())
}

/// The error for code that goes wrong before any of its functions is called.
pub fn while_loading(build: &Build, fault: impl Serialize, crash: Option<&Crash>) -> Error {
    let undefined = match crash {
        Some(Crash::NotLoaded { text }) => build.undefined(text),
        _ => None,
    };
    let cause = Some(Message::of(Words::WhileLoading { fault: Message::of(fault) }));
    undefined.unwrap_or(Error::Code { output: String::new(), cause })
}

impl Crash {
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
        matches!(self, Self::EndlessLoop | Self::Waits | Self::TooSlow | Self::Exceeds { .. })
    }
}

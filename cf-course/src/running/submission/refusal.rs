//! Why a submission, or one of its files, cannot be used.

use serde::Serialize;

use crate::running::Error;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "id")]
pub enum Refusal {
    NoCFile,
    TooManyFiles { files: usize, sources: usize },
    Unreadable { name: String, cause: String },
    SourceTooLarge { name: String, megabytes: u64 },
    Utf16 { name: String },
    Document { name: String },
    Binary { name: String },
    Cpp { name: String },
    AnotherVersion { name: String },
    OtherArchive { name: String },
    BadArchive { name: String, fault: ArchiveFault },
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "id")]
pub enum ArchiveFault {
    CannotUnpack { cause: String },
    NameTwice,
    Damaged { cause: String },
    MisstatesSize,
    Locked,
    ArchiveTooLarge { megabytes: u64 },
    HoldsTooMuch { entries: usize, megabytes: u64 },
    NestedTooDeep { most: usize },
}

impl Refusal {
    /// Whether the file may be in order, and it is we who cannot read it.
    pub fn is_ours(&self) -> bool {
        use ArchiveFault::{CannotUnpack, NameTwice};
        matches!(
            self,
            Self::Unreadable { .. }
                | Self::OtherArchive { .. }
                | Self::BadArchive { fault: CannotUnpack { .. } | NameTwice, .. }
        )
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        if refusal.is_ours() { Self::setup(refusal) } else { Self::no_code(refusal) }
    }
}

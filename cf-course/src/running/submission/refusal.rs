//! Why a submission, or one of its files, cannot be used.

use serde::Serialize;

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
    BadZip { name: String, fault: ZipFault },
}

#[allow(clippy::enum_variant_names, reason = "each is also the name of a message")]
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "id")]
pub enum ZipFault {
    ZipUnreadable { cause: String },
    ZipDamaged { cause: String },
    ZipMisstatesSize,
    ZipLocked,
    ZipTooLarge { megabytes: u64 },
    ZipHoldsTooMuch { entries: usize, megabytes: u64 },
    ZipTooDeep { most: usize },
}

//! Zip files, unpacked within limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::refusal::ZipFault;

/// No file of a submission can be used beyond this size.
pub const MOST_BYTES_EACH: u64 = 256 << 20;

/// What may still be unpacked.
pub struct Allowance {
    entries: usize,
    bytes: u64,
    beyond: ZipFault,
}

impl Allowance {
    pub fn new(entries: usize, megabytes: u64) -> Self {
        let beyond = ZipFault::ZipHoldsTooMuch { entries, megabytes };
        Self { entries, bytes: megabytes << 20, beyond }
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}

/// Where an entry goes, or `None` if it would leave the folder.
fn place(name: &str) -> Option<PathBuf> {
    // Some Windows programs write backslashes.
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    parts.map(|part| (part != "..").then_some(part)).collect()
}

/// Unpacks into `folder`. A file that is not `wanted` is left empty, so that only its name shows.
pub fn unpack(
    zip: &Path,
    folder: &Path,
    left: &mut Allowance,
    wanted: impl Fn(&Path) -> bool,
) -> Result<(), ZipFault> {
    let damaged = |error: &dyn std::error::Error| ZipFault::ZipDamaged { cause: error.to_string() };
    let unreadable = |error: io::Error| ZipFault::ZipUnreadable { cause: error.to_string() };
    let file = File::open(zip).map_err(unreadable)?;
    let mut archive = ZipArchive::new(io::BufReader::new(file)).map_err(|error| damaged(&error))?;
    left.entries = left.entries.checked_sub(archive.len()).ok_or_else(|| left.beyond.clone())?;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| damaged(&error))?;
        // macOS writes UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => entry.name().map_err(|error| damaged(&error))?.into_owned(),
        };
        let (is_folder, is_link) = (entry.is_dir() || name.ends_with('\\'), entry.is_symlink());
        let (size, is_locked) = (entry.size(), entry.encrypted());
        drop(entry);
        let Some(relative) = place(&name).filter(|_| !is_link) else { continue };
        let path = folder.join(&relative);
        let parent = if is_folder { &path } else { path.parent().unwrap_or(folder) };
        // A name that the file system refuses costs only that file.
        let made = fs::create_dir_all(parent).ok().filter(|()| !is_folder);
        let Some(mut file) = made.and_then(|()| File::create(&path).ok()) else { continue };
        if !wanted(&relative) {
            continue;
        }
        if is_locked {
            return Err(ZipFault::ZipLocked);
        }
        if size > MOST_BYTES_EACH {
            // A hole of that size takes no room, and gets this file refused instead of the whole zip.
            file.set_len(MOST_BYTES_EACH + 1).map_err(unreadable)?;
            continue;
        }
        left.bytes = left.bytes.checked_sub(size).ok_or_else(|| left.beyond.clone())?;
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        // One byte more than stated shows a size that is a lie, and lets the checksum be tested.
        if io::copy(&mut entry.take(size + 1), &mut file).map_err(|error| damaged(&error))? > size {
            return Err(ZipFault::ZipMisstatesSize);
        }
    }
    Ok(())
}

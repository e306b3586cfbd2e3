//! Temporary folders, and whether there is room in them.
//!
//! All of a process's folders lie in one, which it keeps locked. If the process is killed, the lock
//! goes with it, and the next one removes the folder.

use std::env;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde::Serialize;
use tempfile::TempDir;

use super::Error;

const PREFIX: &str = "connect4-work-";
/// A compiler removes its half-written files when it fails, so a disk that was full is rarely found so.
const LEAST_FREE_BYTES: u64 = 4 << 20;
const LEAST_FREE_FILES: u64 = 16;

/// How often the disk has been found nearly full.
static SHORTAGES: AtomicU64 = AtomicU64::new(0);

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    DiskFull { folder: String },
}

struct Root {
    folder: TempDir,
    _lock: File,
}

/// A folder that other users cannot look into. Dropping it removes it.
pub struct Scratch {
    folder: TempDir,
    _root: Arc<Root>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        static ROOT: Mutex<Weak<Root>> = Mutex::new(Weak::new());
        let mut shared = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
        let root = shared.upgrade().map_or_else(|| Root::new().map(Arc::new), Ok)?;
        *shared = Arc::downgrade(&root);
        Ok(Self { folder: TempDir::new_in(&root.folder)?, _root: root })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Root {
    fn new() -> io::Result<Self> {
        // Compilers and debugging information name files by their real paths.
        let place = fs::canonicalize(env::temp_dir())?;
        remove_abandoned(&place);
        loop {
            let mut builder = tempfile::Builder::new();
            builder.prefix(PREFIX).permissions(Permissions::from_mode(0o700));
            let folder = builder.tempdir_in(&place)?;
            let lock = File::open(&folder);
            // Where folders cannot be locked, nobody can take this one for abandoned either.
            let _ = lock.as_ref().map(File::lock);
            // Until it was locked, another process could.
            if folder.path().exists() {
                return Ok(Self { folder, _lock: lock? });
            }
        }
    }
}

fn remove_abandoned(place: &Path) {
    let user = rustix::process::getuid().as_raw();
    for entry in fs::read_dir(place).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.metadata().is_ok_and(|found| found.is_dir() && found.uid() == user);
        if is_ours
            && let Ok(folder) = File::open(entry.path())
            && folder.try_lock().is_ok()
        {
            // What cannot be removed now is tried again next time.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Notes it if the disk is nearly full. Every process's folder is looked at before it is removed,
/// so a shortage that one submission causes is seen by all that ran beside it.
pub fn look_at_room(folder: &Path) {
    let is_short = rustix::fs::statvfs(folder).is_ok_and(|disk| {
        let lacks = |all: u64, free: u64, least: u64| all > 0 && free < least;
        lacks(disk.f_blocks, disk.f_bavail.saturating_mul(disk.f_frsize), LEAST_FREE_BYTES)
            || lacks(disk.f_files, disk.f_favail, LEAST_FREE_FILES)
    });
    SHORTAGES.fetch_add(is_short.into(), SeqCst);
}

/// The result of `work`, unless the disk was short meanwhile. A full disk looks like any other fault
/// of a student's code, so then no result can be trusted.
pub fn with_room<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let before = SHORTAGES.load(SeqCst);
    let result = work();
    // A quota shows only when it is tried.
    let tried = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; 1 << 20]));
    let is_full = |error: io::Error| {
        matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    };
    let was_short = tried.is_err_and(is_full) || SHORTAGES.load(SeqCst) != before;
    if was_short && !matches!(result, Err(Error::Interrupted)) {
        return Err(Error::setup(Words::DiskFull {
            folder: env::temp_dir().display().to_string(),
        }));
    }
    result
}

//! What a running process has used of the things for which the system has no fitting limit.
//!
//! The sanitizer reserves terabytes of addresses, so memory is counted as resident pages. The
//! system's limit on threads is shared by all processes of a user, and the one on files is for each
//! file alone.

use std::fs;
use std::path::Path;

/// The resident megabytes and the threads of a process. Only Linux tells.
pub fn of_process(id: u32) -> (u64, u64) {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let field = |name: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(name));
        value.and_then(|value| value.split_whitespace().next()?.parse().ok()).unwrap_or(0_u64)
    };
    (field("VmRSS:") >> 10, field("Threads:"))
}

/// The megabytes and the number of the files in a folder. Confined code cannot make folders.
pub fn of_folder(folder: &Path) -> (u64, u64) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries.flat_map(|entry| entry.metadata()).map(|file| file.len());
    let (bytes, files) = sizes.fold((0, 0), |(bytes, files), size| (bytes + size, files + 1));
    (bytes >> 20, files)
}

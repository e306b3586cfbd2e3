//! What a running process has used, with the processes that it has started.
//!
//! The system's own limits do not fit. The sanitizer reserves terabytes of addresses. The limit on
//! threads is shared by all processes of a user, and the one on files is for each file alone. And a
//! compiler that meets one of them fails just as it does when the computer is at fault.

use std::fs;
use std::path::Path;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of resident memory.
    pub megabytes: u64,
    pub threads: u64,
    /// Of processor time.
    pub seconds: u64,
}

/// Only Linux tells.
pub fn of_process(id: u32) -> Usage {
    let read = |file: &str| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
    let stat = read("stat");
    // The fields are numbered from 1, and the second is a name in brackets.
    let fields: Vec<_> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
    let field =
        |number: usize| fields.get(number - 3).and_then(|text| text.parse().ok()).unwrap_or(0_u64);
    let own = Usage {
        megabytes: (field(24) * rustix::param::page_size() as u64) >> 20,
        threads: field(20),
        seconds: (field(14) + field(15)) / rustix::param::clock_ticks_per_second(),
    };
    let children = read(&format!("task/{id}/children"));
    children.split_whitespace().flat_map(str::parse).map(of_process).fold(own, |sum, child| Usage {
        megabytes: sum.megabytes + child.megabytes,
        threads: sum.threads + child.threads,
        seconds: sum.seconds + child.seconds,
    })
}

/// The megabytes and the number of the files in a folder. Confined code cannot make folders.
pub fn of_folder(folder: &Path) -> (u64, u64) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries.flat_map(|entry| entry.metadata()).map(|file| file.len());
    let (bytes, files) = sizes.fold((0, 0), |(bytes, files), size| (bytes + size, files + 1));
    (bytes >> 20, files)
}

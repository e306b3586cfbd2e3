//! From addresses in the student's compiled code to the lines that the student wrote.

use std::fs;
use std::path::Path;

use addr2line::Loader;

use crate::compile::{Build, Mode};
use crate::runner::Fault;
use crate::{printable, process};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// `at`, `allocated` or `freed`, or `from` for the caller of the place before.
    pub role: String,
    pub file: String,
    pub line: u32,
    pub function: String,
    pub code: String,
}

pub fn of(build: &Build, mode: Mode, fault: &Fault) -> Vec<Place> {
    let Ok(loader) = Loader::new(build.library(mode)) else { return Vec::new() };
    let stack = |(role, addresses): &(String, Vec<u64>)| {
        let mut places: Vec<_> =
            addresses.iter().filter_map(|&address| find(build, &loader, address)).collect();
        places.dedup();
        // Of a long chain of calls, the two ends say most.
        if places.len() > 4 {
            places.drain(2..places.len() - 2);
        }
        if let Some(first) = places.first_mut() {
            first.role = printable(role);
        }
        places
    };
    fault.stacks.iter().flat_map(stack).collect()
}

fn find(build: &Build, loader: &Loader, address: u64) -> Option<Place> {
    let frame = loader.find_frames(address).ok()?.next().ok()??;
    let (location, function) = (frame.location?, frame.function?);
    let (path, line) = (fs::canonicalize(Path::new(location.file?)).ok()?, location.line?);
    // With #line, code can claim to come from any file. Only the student's own are quoted.
    let is_own = build.submission.readable().any(|own| path.starts_with(own));
    if !is_own || !path.is_file() || path.ends_with("MemoryTest.h") {
        return None;
    }
    let text = process::read_text(&fs::File::open(&path).ok()?, 16 << 20).ok()?;
    let code = text.lines().nth(line.checked_sub(1)? as usize).unwrap_or_default().trim();
    Some(Place {
        role: "from".to_owned(),
        file: build.submission.show(&path.to_string_lossy()),
        line,
        function: printable(&function.raw_name().ok()?),
        code: printable(&format!("{code:.120}")),
    })
}

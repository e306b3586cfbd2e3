//! From addresses in the student's compiled code to the lines that the student wrote.

use std::fs;
use std::path::Path;

use addr2line::Loader;
use serde::{Deserialize, Serialize};

use super::build::{Build, Mode};
use super::process;
use crate::language::printable;

/// What happened at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    At,
    Allocated,
    Freed,
    /// It called the place before.
    From,
}

/// The addresses of a call stack in the student's shared object, the innermost first.
pub type Stack = (Role, Vec<u64>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub role: Role,
    pub file: String,
    pub line: u32,
    pub function: String,
    #[serde(skip)]
    pub code: String,
}

pub fn of(build: &Build, mode: Mode, stacks: &[Stack]) -> Vec<Place> {
    let Ok(loader) = Loader::new(build.library(mode)) else { return Vec::new() };
    let stack = |(role, addresses): &Stack| {
        let mut places: Vec<_> =
            addresses.iter().filter_map(|&address| find(build, &loader, address)).collect();
        places.dedup();
        // Of a long chain of calls, the two ends say most.
        if places.len() > 4 {
            places.drain(2..places.len() - 2);
        }
        if let Some(first) = places.first_mut() {
            first.role = *role;
        }
        places
    };
    stacks.iter().flat_map(stack).collect()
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
        role: Role::From,
        file: build.submission.show(&path.to_string_lossy()),
        line,
        function: printable(&function.raw_name().ok()?),
        code: printable(&format!("{code:.120}")),
    })
}

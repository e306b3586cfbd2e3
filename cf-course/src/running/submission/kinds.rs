//! What a file is, judged by its name.

use std::ffi::OsStr;
use std::path::Path;

pub const CPP_ENDINGS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
/// In a name, these mark a version that was not meant to be handed in.
#[rustfmt::skip]
const ASIDE: [&str; 15] = [
    "old", "alt", "backup", "backups", "bak", "copy", "kopie", "orig", "sicherung", "template",
    "vorlage", "starter", "skeleton", "tmp", "txt",
];

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|end| endings.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

pub fn is_code(path: &Path) -> bool {
    // Notepad saves `CF.c` as `CF.c.txt`, and Windows hides that.
    let is_from_notepad =
        has_ending(path, &["txt"]) && has_ending(&path.with_extension(""), &["c"]);
    has_ending(path, &["c"]) || has_ending(path, &CPP_ENDINGS) || is_from_notepad
}

/// A platform that numbers an upload makes `work.tar-1.gz` of it.
pub fn is_tar(path: &Path) -> bool {
    let has_tar = || {
        path.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase().contains(".tar"))
    };
    has_ending(path, &["tar", "tgz"]) || (has_ending(path, &["gz"]) && has_tar())
}

/// One that we can unpack.
pub fn is_archive(path: &Path) -> bool {
    has_ending(path, &["zip"]) || is_tar(path)
}

pub fn is_other_archive(path: &Path) -> bool {
    has_ending(path, &["gz", "xz", "bz2", "zst", "rar", "7z"]) && !is_tar(path)
}

/// What tools leave in a folder: `.git`, macOS's companion files, and a build system's test programs.
pub fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "CMakeFiles"
}

/// A folder in which a build puts what it makes.
pub fn is_build_folder(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["build", "bin", "obj", "out", "debug", "release", "x64"].contains(&&*name)
        || name.starts_with("cmake-build")
}

/// How many words of a name mark it as a version that was put aside.
pub fn words_aside(name: &str) -> usize {
    name.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| ASIDE.contains(word))
        .count()
}

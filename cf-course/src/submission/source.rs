//! One file that may hold code, judged by its looks.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::function::{Function, Functions};

const MOST_BYTES: u64 = 16 << 20;
const CPP_ENDINGS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
/// In a name, these mark a version that was not meant to be handed in.
const ASIDE: [&str; 15] = [
    "old",
    "alt",
    "backup",
    "backups",
    "bak",
    "copy",
    "kopie",
    "orig",
    "sicherung",
    "template",
    "vorlage",
    "starter",
    "skeleton",
    "tmp",
    "txt",
];

pub struct Source {
    pub path: PathBuf,
    /// As the user knows it.
    pub name: String,
    /// Why it is no C source, in words that follow its name.
    pub problem: Option<String>,
    pub is_cpp: bool,
    /// The functions that it seems to define. Only the compiler knows for sure.
    pub seems_to_define: Functions,
    pub text: String,
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|end| endings.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

pub fn is_code(path: &Path) -> bool {
    // Notepad saves `CF.c` as `CF.c.txt`, and Windows hides that.
    let is_from_notepad =
        has_ending(path, &["txt"]) && has_ending(&path.with_extension(""), &["c"]);
    has_ending(path, &["c"]) || has_ending(path, &CPP_ENDINGS) || is_from_notepad
}

/// How many words of a name mark it as a version that was put aside.
pub fn words_aside(name: &str) -> usize {
    name.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| ASIDE.contains(word))
        .count()
}

/// Whether the name is followed by its parameters and then a brace or a comment.
fn seems_to_define(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let parameters = text[at + name.len()..].trim_start().strip_prefix('(');
        let after = parameters.and_then(|rest| rest.split_once([')', ';']));
        after.is_some_and(|(_, after)| after.trim_start().starts_with(['{', '/']))
    })
}

fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot be read: {error}"))?;
    Err(match bytes[..] {
        _ if bytes.len() as u64 > MOST_BYTES => format!("is larger than {} MB", MOST_BYTES >> 20),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] => {
            "is saved as UTF-16, which C compilers do not read; save it as UTF-8".to_owned()
        }
        _ if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF") => {
            "is a formatted document, not C source; save it as plain text".to_owned()
        }
        _ if bytes.iter().take(1024).any(|&byte| byte == 0) => {
            "is an archive or another binary file, not C source; of archives, only .zip is read"
                .to_owned()
        }
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    })
}

impl Source {
    pub fn read(path: PathBuf, name: String) -> Self {
        let (text, problem) =
            read(&path).map_or_else(|why| (String::new(), Some(why)), |text| (text, None));
        let is_cpp = has_ending(&path, &CPP_ENDINGS)
            || ["<iostream>", "<vector>", "<cstdlib>", "<cstdio>", "using namespace", "std::"]
                .iter()
                .any(|sign| text.contains(sign));
        let defined = Function::ALL.into_iter().filter(|f| seems_to_define(&text, &f.to_string()));
        Self { path, name, problem, is_cpp, seems_to_define: defined.collect(), text }
    }

    /// Which of the 16 functions a line seems to lie in, if it is not in a helper.
    pub fn function_at(&self, line: usize) -> Option<Function> {
        let is_heading = |line: &&str| line.starts_with(char::is_alphabetic) && line.contains('(');
        let (name, _) = self.text.lines().take(line).filter(is_heading).last()?.split_once('(')?;
        name.trim_end().rsplit([' ', '*']).next()?.parse().ok()
    }

    pub fn has_the_usual_name(&self) -> bool {
        self.path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("CF.c"))
    }

    /// Of two versions of the same code, the lesser is the one to check.
    pub fn rank(&self) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let digits = name.split(|c: char| !c.is_ascii_digit());
        let version: Vec<u64> = digits.filter_map(|number| number.parse().ok()).collect();
        let amount = Reverse((self.seems_to_define.iter().count(), version, self.text.len()));
        (
            words_aside(&name),
            !self.has_the_usual_name(),
            name.matches('/').count(),
            amount,
            name.clone(),
        )
    }
}

//! One file that may hold code, judged by its looks.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::kinds::{CPP_ENDINGS, has_ending, is_litter, words_aside};
use super::refusal::Refusal;
use crate::running::assignment::{Assignment, Functions};

const MOST_BYTES: u64 = 16 << 20;

pub struct Source {
    pub path: PathBuf,
    /// As the user knows it.
    pub name: String,
    /// Why it is no C source, if it is none.
    pub problem: Option<Refusal>,
    pub is_cpp: bool,
    pub has_the_usual_name: bool,
    /// The functions that it seems to define. Only the compiler knows for sure.
    pub seems_to_define: Functions,
    pub text: String,
}

/// The words of a text that could be names in C.
pub fn identifiers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !is_of_a_name(c)).filter(|word| !word.is_empty())
}

fn is_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether the name is followed by its parameters and then a brace or a comment.
pub fn seems_to_define(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let parameters = text[at + name.len()..].trim_start().strip_prefix('(');
        let after = parameters.and_then(|rest| rest.split_once([')', ';']));
        !text[..at].ends_with(is_of_a_name)
            && after.is_some_and(|(_, after)| after.trim_start().starts_with(['{', '/']))
    })
}

/// What a text includes.
pub fn included_names(text: &str) -> impl Iterator<Item = &str> {
    let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    let includes = directives.filter(|line| line.trim_start().starts_with("include"));
    includes.filter_map(|line| line.split(['"', '<', '>']).nth(1))
}

/// The files that the text of `file` includes, as far as they lie where it says.
pub fn included<'a>(file: &'a Path, text: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
    included_names(text).flat_map(|name| fs::canonicalize(file.with_file_name("").join(name)))
}

/// All that a file includes from its own `folder`, directly or not, as far as it `may_use` them.
pub fn included_within(
    file: &Path,
    folder: &Path,
    may_use: &dyn Fn(&Path) -> bool,
) -> Vec<PathBuf> {
    let (mut found, mut next) = (vec![file.to_owned()], 0);
    while let Some(file) = found.get(next).cloned() {
        for path in included(&file, &read(&file, "").unwrap_or_default()) {
            let is_inside = path.strip_prefix(folder).is_ok_and(|rest| !rest.iter().any(is_litter));
            if is_inside && path.is_file() && may_use(&path) && !found.contains(&path) {
                found.push(path);
            }
        }
        next += 1;
    }
    found.split_off(1)
}

pub fn read(path: &Path, name: &str) -> Result<String, Refusal> {
    let (mut bytes, name) = (Vec::new(), name.to_owned());
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    Err(match (read, &bytes[..]) {
        (Err(error), _) => Refusal::Unreadable { name, cause: error.to_string() },
        _ if bytes.len() as u64 > MOST_BYTES => {
            Refusal::SourceTooLarge { name, megabytes: MOST_BYTES >> 20 }
        }
        (_, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..]) => {
            Refusal::Utf16 { name }
        }
        _ if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF") => {
            Refusal::Document { name }
        }
        _ if bytes.iter().take(1024).any(|&byte| byte == 0) => Refusal::Binary { name },
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    })
}

impl Source {
    pub fn read(assignment: &Assignment, path: PathBuf, name: String) -> Self {
        let (text, problem) =
            read(&path, &name).map_or_else(|why| (String::new(), Some(why)), |text| (text, None));
        let is_cpp = has_ending(&path, &CPP_ENDINGS)
            || ["<iostream>", "<vector>", "<cstdlib>", "<cstdio>", "using namespace", "std::"]
                .iter()
                .any(|sign| text.contains(sign));
        let has_the_usual_name =
            path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(assignment.file));
        let seems_to_define = assignment.functions_that(|name| seems_to_define(&text, name));
        Self { path, name, problem, is_cpp, has_the_usual_name, seems_to_define, text }
    }

    /// The lines that seem to start a function or to declare one, with their numbers from 1: what
    /// stands before the name, and the name.
    pub fn headings(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let lines = (1..).zip(self.text.lines());
        lines.filter(|(_, line)| line.starts_with(char::is_alphabetic)).filter_map(
            |(number, line)| {
                let start = line.split_once('(')?.0.trim_end();
                let name = identifiers(start).next_back()?;
                Some((number, start.strip_suffix(name)?.trim_end(), name))
            },
        )
    }

    /// The function that a line seems to lie in.
    pub fn function_at(&self, line: usize) -> Option<&str> {
        self.headings().take_while(|&(number, ..)| number <= line).last().map(|(.., name)| name)
    }

    /// Of two versions of the same code, the lesser is the one to check.
    pub fn rank(&self, assignment: &Assignment) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let digits = name.split(|c: char| !c.is_ascii_digit());
        let version: Vec<u64> = digits.filter_map(|number| number.parse().ok()).collect();
        let amount = Reverse((self.seems_to_define.len(), version, self.text.len()));
        (
            words_aside(&name),
            // Students keep the earlier steps of a program beside the last.
            Reverse(if assignment.is_program { self.seems_to_define.len() } else { 0 }),
            !self.has_the_usual_name,
            name.matches('/').count(),
            amount,
            name.clone(),
        )
    }
}

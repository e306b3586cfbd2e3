//! The little that the general code must know of an exercise.

use std::collections::BTreeSet;
use std::path::Path;

/// Some of an assignment's functions.
pub type Functions = BTreeSet<&'static str>;

#[derive(Debug)]
pub struct Assignment {
    pub title: &'static str,
    /// Our program that checks it.
    pub checker: &'static str,
    /// Whether students write a whole program with its `main`, or only functions.
    pub is_program: bool,
    /// The file that students are told to write.
    pub file: &'static str,
    /// The headers that they are given.
    pub headers: &'static [&'static str],
    /// The functions that they are told to write, without `main`.
    pub functions: &'static [&'static str],
    /// What gets a verdict and points, in the order of the report.
    pub parts: &'static [&'static str],
    /// Names that the course's own programs define. They are no reason to use such a program.
    pub supplied: &'static [&'static str],
}

impl Assignment {
    /// The part of this name, however it is capitalised.
    pub fn part(&self, name: &str) -> Option<&'static str> {
        self.parts.iter().copied().find(|part| part.eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_header(&self, file: &Path) -> bool {
        file.file_name()
            .is_some_and(|name| self.headers.iter().any(|own| name.eq_ignore_ascii_case(own)))
    }

    pub(crate) fn functions_that(&self, qualify: impl Fn(&str) -> bool) -> Functions {
        self.functions.iter().copied().filter(|function| qualify(function)).collect()
    }
}

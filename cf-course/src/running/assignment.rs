//! The little that the general code must know of an exercise.

use std::collections::BTreeSet;
use std::path::Path;

/// Some of an assignment's functions.
pub type Functions = BTreeSet<&'static str>;

#[derive(Debug)]
pub struct Assignment {
    pub title: &'static str,
    /// The file that students are told to write.
    pub file: &'static str,
    /// The headers that they are given.
    pub headers: &'static [&'static str],
    /// The functions that they are told to write, in the order of the report.
    pub functions: &'static [&'static str],
    /// Names that the course's own programs define. They are no reason to use such a program.
    pub supplied: &'static [&'static str],
}

impl Assignment {
    /// The function of this name, however it is capitalised.
    pub fn function(&self, name: &str) -> Option<&'static str> {
        self.functions.iter().copied().find(|function| function.eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_header(&self, file: &Path) -> bool {
        file.file_name()
            .is_some_and(|name| self.headers.iter().any(|own| name.eq_ignore_ascii_case(own)))
    }

    pub(crate) fn functions_that(&self, qualify: impl Fn(&str) -> bool) -> Functions {
        self.functions.iter().copied().filter(|function| qualify(function)).collect()
    }
}

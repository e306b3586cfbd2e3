//! The start of a word, for an error to quote.

use std::fmt;

const MAX_CHARS: usize = 20;

/// Unlike a `String` it needs no heap, so text can be refused when memory has run out.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Excerpt([Option<char>; MAX_CHARS]);

impl Excerpt {
    pub fn of(text: &str) -> Self {
        let mut chars = text.chars();
        Self(std::array::from_fn(|_| chars.next()))
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flatten().collect::<String>().fmt(f)
    }
}

//! The reader in the types of the standard board.

use super::{Numbering, ParseError, Setup, any};
use crate::any::Size;

/// What a line, or the six lines of a drawn board, turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A position.
    Position(Setup),
    /// A title or header above the first position.
    Title,
    /// Something that should have been a position.
    Bad(ParseError),
}

/// Reads the positions of one file in constant memory.
#[derive(Debug)]
pub struct Reader(any::Reader);

fn standard((line, item): (u64, any::Item)) -> (u64, Item) {
    match item {
        any::Item::Position(setup) => (line, Item::Position(setup.standard())),
        any::Item::Title => (line, Item::Title),
        any::Item::Bad(error) => (line, Item::Bad(error)),
    }
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new(numbering: Numbering) -> Self {
        Self(any::Reader::new(Size::STANDARD, numbering))
    }

    /// Takes the next line, and gives what it completes, each with the line where it began.
    pub fn read(&mut self, number: u64, line: &str) -> impl Iterator<Item = (u64, Item)> + use<> {
        self.0.read(number, line).map(standard)
    }

    /// Ends the file, and reports a drawn board that was cut short.
    pub fn finish(&mut self) -> Option<(u64, Item)> {
        self.0.finish().map(standard)
    }
}

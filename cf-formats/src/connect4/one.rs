//! The one position in an argument, a string or a cell.

use cf_core::Game;
use cf_core::notation::steps::{Line, Settings, Written};
use cf_core::notation::{Numbering, Setup};

use super::evidence::Evidence;
use crate::dialect::{Dialect, Options, Within};
use crate::fault::{Error, Fault};
use crate::file::{Event, read_text};
use crate::literal;
use crate::text::{MAX_VALUE, Text};

#[derive(Clone, Copy, Default)]
pub struct ConnectFour {
    pub settings: Settings,
    /// The numbering of printed lists where the settings have none. Python's own count from 0.
    pub lists: Option<Numbering>,
}

impl ConnectFour {
    /// No text at all is the empty board.
    pub fn one(&self, text: &str) -> Result<Setup, Fault> {
        self.settle(&Evidence::default(), self.alone(text)?.into())
    }

    /// The same before its numbering is settled, so that a file can still show that.
    pub(super) fn alone(&self, text: &str) -> Result<Written, Fault> {
        let text = literal::text(text);
        let is_whole = |(value, rest): (&str, &str)| literal::is_list(value) && rest.is_empty();
        let is_simple =
            !text.contains(['\n', '\r', '|']) || literal::split_first(&text).is_some_and(is_whole);
        if text.is_empty() {
            return Ok(Written::Setup(Setup::Moves(Game::new(self.settings.size))));
        } else if text.len() > MAX_VALUE {
            return Err(Fault::TooLong("text", MAX_VALUE));
        } else if is_simple && let Some(draft) = self.text(&text, Within::Alone) {
            return draft.map(|line: Line| line.written);
        }
        // Anything else is read as a file is, so that it means the same.
        let mut found = None;
        let read = read_text(Text::of(&text), self, &Options::default(), Within::Alone, |record| {
            found = match (found.take(), record.event) {
                (None, Event::Position(setup)) => Some(Ok(Written::Setup(setup))),
                (Some(Ok(_)), Event::Position(_)) => Some(Err(Fault::SeveralPositions)),
                (None | Some(Ok(_)), Event::Bad(fault)) => Some(Err(fault)),
                (found, _) => found,
            };
            Ok(())
        });
        match read {
            Err(Error::Refused { fault, .. }) => Err(fault),
            _ => found.unwrap_or(Err(Fault::Missing)),
        }
    }
}

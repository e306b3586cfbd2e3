//! What the lines of a file show about each other: how they count columns, and whether they have answers.

use cf_core::notation::Numbering::{self, FromOne, FromZero};
use cf_core::notation::Setup;
use cf_core::notation::steps::{Answer, Line, Written};

use crate::fault::Fault;

#[derive(Default)]
pub struct Evidence {
    /// Whether typed moves use the highest column, so that a 0 among them is only a slip.
    has_highest: bool,
    /// The numbering of printed lists, from the first moves that showed one.
    lists: Option<Numbering>,
    /// For each kind of [`Answer`], whether a line with only one reading has it.
    answers: [bool; 3],
    /// The same for lines such as `3 0`, which would be moves if the columns counted from 0.
    likely_answers: [bool; 3],
}

impl Evidence {
    pub fn learn(&mut self, line: &Line, stated: Option<Numbering>) {
        match (line.after_first_move, &line.written) {
            (None, Written::Setup(Setup::Board(_))) if line.answer == Answer::None => {}
            (None, _) => self.answers[line.answer as usize] = true,
            (Some(other), written) => {
                self.likely_answers[other as usize] |= !written.is_legal(stated)
            }
        }
        let is_open = !self.has_highest || self.lists.is_none();
        if is_open && let Ok(Written::Numbers(numbers)) = self.chosen(line.clone(), stated) {
            let shown = numbers.shown().filter(|&shown| numbers.is_printed || shown == FromOne);
            self.has_highest |= !numbers.is_printed && shown.is_some();
            self.lists = self.lists.or_else(|| shown.filter(|_| numbers.can_be_a_game()));
        }
    }

    /// `7 2` is a move and its score, or two moves, as the other lines are.
    fn chosen(&self, line: Line, stated: Option<Numbering>) -> Result<Written, Fault> {
        let (Some(other), Written::Numbers(numbers)) = (line.after_first_move, &line.written)
        else {
            return Ok(line.written);
        };
        let seen = if self.answers.contains(&true) { self.answers } else { self.likely_answers };
        match (seen[line.answer as usize], seen[other as usize], numbers.game(stated)) {
            (true, false, _) => Ok(line.written),
            (false, true, _) | (.., Err(_)) => Ok(Written::Numbers(numbers.first_only())),
            (.., Ok(game)) => {
                let digits = numbers.values.iter().map(u8::to_string).collect();
                let joined = if numbers.size.has_letters() { game.to_string() } else { digits };
                Err(Fault::MovesOrAnswer(joined, numbers.values[0]))
            }
        }
    }

    /// The user may have stated the numbering of typed moves, and that of printed lists.
    pub fn settle(&self, line: Line, stated: [Option<Numbering>; 2]) -> Result<Setup, Fault> {
        let numbers = match self.chosen(line, stated[0])? {
            Written::Setup(setup) => return Ok(setup),
            Written::Numbers(numbers) => numbers,
        };
        let is_other = || self.lists.zip(numbers.shown()).is_some_and(|(file, own)| file != own);
        let numbering = match (stated[usize::from(numbers.is_printed)], numbers.is_printed) {
            (None, true) if is_other() => return Err(Fault::TwoNumberings),
            (None, true) => self.lists,
            (None, false) if !self.has_highest && numbers.shown() == Some(FromZero) => {
                return Err(Fault::CountsFromZero(numbers.size.width()));
            }
            (Some(FromZero), true)
                if stated[0].is_none()
                    && numbers.shown() == Some(FromOne)
                    && numbers.can_be_a_game() =>
            {
                return Err(Fault::CountsFromOne(numbers.size.width()));
            }
            (stated, _) => stated,
        };
        Ok(Setup::Moves(numbers.game(numbering)?))
    }
}

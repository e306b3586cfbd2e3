//! Which reader a text goes to.

use cf_core::notation::Setup;
use cf_core::notation::steps::{Drawing, Line, Symbol, Written, labels};

use super::columns::Plan;
use super::evidence::Evidence;
use super::one::ConnectFour;
use super::statements::Statement;
use super::{arrays, drawn, episode, names};
use crate::dialect::{Dialect, Drawn, Heading, Within};
use crate::fault::{Error, Fault, Note, quoted};
use crate::names::{Name, is_in};
use crate::text::Text;
use crate::{literal, prose};

/// These are common in titles, but have hardly a letter that is no column.
const WORDS: &str = "game data date aufgabe feedback";

impl ConnectFour {
    fn line(&self, text: &str) -> Result<Line, Fault> {
        // After a whole position, a spreadsheet's error is only a missing answer.
        let before =
            || text.split('#').next().map(|text| text.trim_end_matches([' ', ',', ';', '\t']));
        let is_whole = |text: &&str| text.len() > 1 && text.chars().all(char::is_alphanumeric);
        let text =
            prose::without_comment(text).or_else(|fault| before().filter(is_whole).ok_or(fault))?;
        let line = Line::read(text, &self.settings);
        line.map_err(
            |error| if self.tells_the_turn(text) { Fault::TurnInWords } else { error.into() },
        )
    }

    /// Whether a line such as `O to move` may overrule the convention for a board near it.
    fn tells_the_turn(&self, line: &str) -> bool {
        let words = Name::of(line);
        let is_said = words.has("turn next dran vez trait")
            || ["tomove", "toplay", "amzug"].iter().any(|said| words.words.concat().contains(said));
        is_said
            && self.settings.first.is_none()
            && words.words.iter().any(|word| Symbol::of(word).is_usual_disc())
    }

    /// The draft in a list, which `rest` follows on its line.
    fn list(&self, list: &str, rest: &str, within: Within) -> Option<Result<Line, Fault>> {
        let (items, settings) = (|| literal::items(list), &self.settings);
        let first = items().next().unwrap_or_default();
        if episode::is_steps(list) {
            return Some(episode::game(list, *self).map(|game| Setup::Moves(game).into()));
        } else if literal::is_list(first) || literal::is_record(first) {
            return Some(arrays::nested(list, settings)?.map(|board| Setup::Board(board).into()));
        }
        let is_one_value = |item: &str| {
            let (text, symbol) = (literal::text(item), Symbol::of(item));
            let is_square = text.get(1..).is_some_and(|row| row.parse::<u8>().is_ok());
            let is_move = text.len() <= 1 || (is_square && text.starts_with(char::is_alphabetic));
            !literal::is_string(item) || is_move || symbol.may_be_disc()
        };
        let are_texts = !first.is_empty() && items().all(literal::is_string);
        let are_games = || items().all(|item| item.len() > 2 && self.one(item).is_ok());
        if items().all(is_one_value) {
            let may_be_many =
                are_texts && within != Within::Alone && items().count() > 1 && are_games();
            return Some(if may_be_many {
                Err(Fault::OneOrMany)
            } else {
                arrays::flat(list, rest, settings)
            });
        } else if !are_texts {
            // It may be a position and its answer, such as `("4453", -2)`.
            return Some(self.line(list).and_then(|line| Ok(line.alone()?.into())));
        }
        // A text for each row of a board, unless they are games.
        let mut drawing = Drawing::new(settings);
        let are_rows =
            items().all(|row| drawing.push(&literal::text(row))) && drawing.shape().1 > 2;
        let board =
            are_rows.then(|| drawing.position()).filter(|board| board.is_ok() || !are_games())?;
        Some(board.map(|board| Setup::Board(board).into()).map_err(Into::into))
    }

    fn is_position(&self, text: &str) -> bool {
        self.line(text)
            .is_ok_and(|line| line.after_first_move.is_some() || line.written.can_be_legal())
    }

    /// Whether letters are a word, and not moves, cells or `start` with a slip of the finger.
    fn is_word(&self, letters: &str) -> bool {
        let last = char::from(b'a' + self.settings.size.width().max(7) as u8 - 1);
        let others = |known: &dyn Fn(char) -> bool| letters.chars().filter(|&c| !known(c)).count();
        let is_start =
            letters.starts_with("st") && letters.len() < 7 && others(&|c| "start".contains(c)) < 2;
        let is_word =
            others(&|c| ('a'..=last).contains(&c)) > 1 && others(&|c| "xob".contains(c)) > 0;
        (is_word && !is_start) || is_in(letters, WORDS)
    }
}

impl Dialect for ConnectFour {
    type Position = Setup;
    type Draft = Line;
    type Evidence = Evidence;
    type Plan = Plan;

    fn is_data(&self, line: &str, next: &str) -> bool {
        let is_row = |line: &str| Drawing::new(&self.settings).push(line) && !prose::is_rule(line);
        self.is_position(line) || is_row(line) || (labels(line).is_some() && is_row(next))
    }

    fn is_title(&self, line: &str) -> bool {
        let is_game =
            |text: &str| !text.trim().chars().all(char::is_alphabetic) && self.is_position(text);
        let is_long = |word: &&str| word.len() > 2 && word.starts_with(char::is_numeric);
        let has_game = line.split_whitespace().filter(is_long).any(is_game);
        let is_labelled =
            line.contains("pos=") || (line.starts_with("Moves:") && line.trim() != "Moves:");
        let is_in_words = prose::is_title(line, &|letters| self.is_word(letters), &is_game);
        is_in_words
            && !has_game
            && !self.tells_the_turn(line)
            && !is_labelled
            && !self.is_data(line, "")
    }

    fn is_header(&self, names: &[Name]) -> bool {
        !names::sources(names, self.settings.size).is_empty()
    }

    fn is_statement(&self, name: &Name) -> bool {
        Statement::of(name).is_some()
    }

    fn plan(&self, heading: &Heading) -> Result<(Plan, Option<Note>), Fault> {
        Ok((Plan::new(heading, &self.settings)?, None))
    }

    fn row(&self, plan: &Plan, cells: &[&str]) -> Result<Line, Fault> {
        plan.row(cells, self).map(Line::from)
    }

    fn text(&self, text: &str, within: Within) -> Option<Result<Line, Fault>> {
        let is_plain = text.starts_with(|c: char| c.is_ascii_digit());
        let (value, rest) =
            (!is_plain).then(|| literal::split_first(text)).flatten().unwrap_or_default();
        let line = match (literal::unwrapped(value), within) {
            (value, _) if literal::is_record(value) => return None,
            (value, _) if literal::is_list(value) && !rest.contains('[') => {
                self.list(value, prose::without_comment(rest).unwrap_or_default(), within)?
            }
            (value, Within::List) if literal::is_string(value) => self.alone(value).map(Line::from),
            (_, Within::List) => Err(Fault::OutOfPlace(quoted(text))),
            _ => self.line(text),
        };
        Some(if within == Within::Line { line } else { line.and_then(|l| Ok(l.alone()?.into())) })
    }

    fn drawn(&self, first: &str, text: &mut Text) -> Result<Drawn<Line>, Error> {
        drawn::take(first, text, &self.settings)
    }

    fn is_certain(&self, line: &Line) -> bool {
        let Written::Numbers(numbers) = &line.written else { return true };
        let is_counted = self.settings.numbering.is_some()
            || !(numbers.is_printed || numbers.values.contains(&0));
        is_counted && line.after_first_move.is_none()
    }

    fn learn(&self, evidence: &mut Evidence, line: &Line) {
        evidence.learn(line, self.settings.numbering);
    }

    fn settle(&self, evidence: &Evidence, line: Line) -> Result<Setup, Fault> {
        evidence.settle(line, [self.settings.numbering, self.settings.numbering.or(self.lists)])
    }

    fn note(&self, setup: &Setup) -> Option<Note> {
        Some(setup.position().size()).filter(|&size| size != self.settings.size).map(Note::Size)
    }
}

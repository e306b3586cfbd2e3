//! What is on the screen, and how keys and answers change it.

use cf_core::play::{Advice, Match, Move, Review, Verdict};
use cf_core::{Column, Query, SolveError};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

use super::layout::Layout;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Move,
    Hint,
    Scores,
    Review,
}

pub enum Answer {
    Move(Option<Move>),
    Hint(Option<Move>),
    Scores(Advice),
    Review(Review),
}

impl Question {
    pub fn answer(self, game: &Match, query: Query) -> Result<Answer, SolveError> {
        match self {
            Self::Move => game.computers_move(query).map(Answer::Move),
            Self::Hint => Advice::hint(game.position(), query).map(Answer::Hint),
            Self::Scores => Advice::on(game.position(), query).map(Answer::Scores),
            Self::Review => Review::of(game.game(), query, || ()).map(Answer::Review),
        }
    }
}

pub struct State<'a> {
    pub game: &'a mut Match,
    pub cursor: Column,
    pub message: String,
    pub scores: Option<Advice>,
    /// With the number of moves that its board shows.
    pub review: Option<(Review, usize)>,
    pub quit: bool,
    wants_scores: bool,
    asked: Option<Question>,
    /// Counts changes of the game, so that a late answer is never taken for a new position's.
    changes: u64,
}

impl<'a> State<'a> {
    pub fn new(game: &'a mut Match) -> Self {
        let size = game.position().size();
        let cursor = size.column(size.width().div_ceil(2)).expect("a board has a middle");
        Self {
            game,
            cursor,
            message: String::new(),
            scores: None,
            review: None,
            quit: false,
            wants_scores: false,
            asked: None,
            changes: 0,
        }
    }

    /// What should be worked on now.
    pub fn question(&self) -> Option<(Question, u64)> {
        let own_move = self.game.is_computers_turn().then_some(Question::Move);
        let lacks_scores =
            self.wants_scores && self.scores.is_none() && !self.game.position().is_over();
        let scores = lacks_scores.then_some(Question::Scores);
        Some((own_move.or(self.asked).or(scores)?, self.changes))
    }

    pub fn accept(&mut self, answer: Answer) {
        match answer {
            Answer::Move(Some(chosen)) => {
                self.play(chosen.column);
                if chosen.is_estimate {
                    self.message = "Its move was an estimate.".into();
                }
            }
            Answer::Hint(Some(hint)) => {
                (self.cursor, self.message) = (
                    hint.column,
                    format!("Hint: column {}", words::chosen(hint, self.game.position().size())),
                )
            }
            Answer::Move(None) | Answer::Hint(None) => {}
            Answer::Scores(scores) => return self.scores = Some(scores),
            Answer::Review(review) => self.review = Some((review, self.game.game().moves().len())),
        }
        self.asked = None;
    }

    pub fn handle(&mut self, event: &Event, screen: Rect) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.quit = matches!(key.code, KeyCode::Char('c' | 'd'));
            }
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) if self.review.is_none() => {
                let size = self.game.position().size();
                if let Some(column) =
                    Layout::of(size, screen).and_then(|layout| layout.column_at(size, mouse.column))
                {
                    self.cursor = column;
                    if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                        self.drop_disc();
                    }
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        let (size, number) = (self.game.position().size(), usize::from(self.cursor.number()));
        // Where columns have letters, their capitals drop discs, and the small ones stay commands.
        let key = match key {
            KeyCode::Char(letter) if !(size.has_letters() && ('A'..='P').contains(&letter)) => {
                KeyCode::Char(letter.to_ascii_lowercase())
            }
            key => key,
        };
        match key {
            KeyCode::Char('q') => self.quit = true,
            _ if self.review.is_some() => self.step(key),
            KeyCode::Left => self.cursor = size.column(number - 1).unwrap_or(self.cursor),
            KeyCode::Right => self.cursor = size.column(number + 1).unwrap_or(self.cursor),
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => self.drop_disc(),
            KeyCode::Char('h') => self.asked = Some(Question::Hint),
            KeyCode::Char('r') => self.asked = Some(Question::Review),
            KeyCode::Char('e') => (self.wants_scores, self.scores) = (!self.wants_scores, None),
            KeyCode::Char('u') | KeyCode::Backspace => {
                if self.game.undo() {
                    self.changed()
                } else {
                    self.message = "There is no move to take back.".into()
                }
            }
            KeyCode::Char('n') => {
                self.game.restart();
                self.changed();
            }
            KeyCode::Char(name @ ('0'..='9' | 'A'..='P')) => match size
                .column(name as usize - if name < 'A' { '0' } else { '@' } as usize)
            {
                Some(column) => {
                    self.cursor = column;
                    self.drop_disc();
                }
                None => self.message = format!("The columns are {}.", words::range(size, " to ")),
            },
            _ => {}
        }
    }

    /// Moves through the review, or with any other key leaves it.
    fn step(&mut self, key: KeyCode) {
        self.review = self.review.take().and_then(|(review, at)| {
            let mistakes = || review.mistakes().map(Verdict::number);
            let next = match key {
                KeyCode::Left => at.saturating_sub(1),
                KeyCode::Right => review.verdicts.len().min(at + 1),
                KeyCode::Up => mistakes().filter(|&number| number < at).last().unwrap_or(at),
                KeyCode::Down => mistakes().find(|&number| number > at).unwrap_or(at),
                _ => return None,
            };
            Some((review, next))
        });
    }

    fn drop_disc(&mut self) {
        if !self.game.is_computers_turn() && !self.game.position().is_over() {
            self.play(self.cursor);
        }
    }

    fn play(&mut self, column: Column) {
        match self.game.play(column) {
            Ok(()) => self.changed(),
            Err(error) => self.message = format!("Try another: {error}."),
        }
    }

    fn changed(&mut self) {
        (self.scores, self.asked) = (None, None);
        self.message.clear();
        self.changes += 1;
    }
}

//! What is on the screen, and how keys and answers change it.

use cf_core::play::{Match, Review};
use cf_core::{Column, Query, Score, SolveError};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

use super::layout;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Move,
    Hint,
    Scores,
    Review,
}

pub enum Answer {
    Move(Option<Column>),
    Hint(Option<Column>),
    Scores([Option<Score>; Column::ALL.len()]),
    Review(Review),
}

impl Question {
    pub fn answer(self, game: &Match, query: Query) -> Result<Answer, SolveError> {
        match self {
            Self::Move => game.computers_move(query).map(Answer::Move),
            Self::Hint => query.best_move(game.position()).map(Answer::Hint),
            Self::Scores => query.column_scores(game.position()).map(Answer::Scores),
            Self::Review => Review::of(game.game(), query, || ()).map(Answer::Review),
        }
    }
}

pub struct State<'a> {
    pub game: &'a mut Match,
    pub cursor: Column,
    pub message: String,
    pub scores: Option<[Option<Score>; Column::ALL.len()]>,
    pub review: Option<Review>,
    pub quit: bool,
    wants_scores: bool,
    asked: Option<Question>,
    /// Counts changes of the game, so that a late answer is never taken for a new position's.
    changes: u64,
}

impl<'a> State<'a> {
    pub fn new(game: &'a mut Match) -> Self {
        let cursor = Column::ALL[Column::ALL.len() / 2];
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
            Answer::Move(Some(column)) => self.play(column),
            Answer::Hint(Some(column)) => {
                (self.cursor, self.message) = (column, format!("Hint: column {column}"))
            }
            Answer::Move(None) | Answer::Hint(None) => {}
            Answer::Scores(scores) => return self.scores = Some(scores),
            Answer::Review(review) => self.review = Some(review),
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
                if let Some(column) = layout::column_at(screen, mouse.column) {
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
        let key = if let KeyCode::Char(letter) = key {
            KeyCode::Char(letter.to_ascii_lowercase())
        } else {
            key
        };
        let number = u32::from(self.cursor.number());
        match key {
            KeyCode::Char('q') => self.quit = true,
            _ if self.review.is_some() => self.review = None,
            KeyCode::Left => self.cursor = Column::new(number - 1).unwrap_or(self.cursor),
            KeyCode::Right => self.cursor = Column::new(number + 1).unwrap_or(self.cursor),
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
            KeyCode::Char(digit @ '0'..='9') => match digit.to_digit(10).and_then(Column::new) {
                Some(column) => {
                    self.cursor = column;
                    self.drop_disc();
                }
                None => self.message = "The columns are 1 to 7.".into(),
            },
            _ => {}
        }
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

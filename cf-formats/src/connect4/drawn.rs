//! Finding where a drawn board begins and ends among other lines.

use cf_core::Position;
use cf_core::notation::steps::{Drawing, Line, Settings, Written, labels};
use cf_core::notation::{ParseError, Setup};

use crate::dialect::Drawn;
use crate::fault::{Error, Fault, Scope};
use crate::prose::without_comment;
use crate::text::{Need, Text};

type Board = Result<Position, Fault>;

/// Lines that could be the rows of a board. Those with only 0, 1 and 2 could be games as well.
struct Block<'a> {
    drawing: Drawing<'a>,
    settings: &'a Settings,
    /// Whether each line is a legal game, and whether it would be one in some numbering.
    are_games: bool,
    may_be_games: bool,
    has_ended: bool,
}

impl<'a> Block<'a> {
    fn new(settings: &'a Settings) -> Self {
        let drawing = Drawing::new(settings);
        Self { drawing, settings, are_games: true, may_be_games: true, has_ended: false }
    }

    fn push(&mut self, line: &str) -> bool {
        let line = without_comment(line).unwrap_or(line);
        self.has_ended = !self.drawing.push(line);
        if !self.has_ended && self.may_be_games {
            let line = Line::read(line, self.settings).ok();
            let is_pair = line.as_ref().is_some_and(|line| line.after_first_move.is_some());
            let written = line.map(|line| line.written).filter(Written::can_be_legal);
            self.may_be_games = is_pair || written.is_some();
            self.are_games &=
                is_pair || written.is_some_and(|w| w.is_legal(self.settings.numbering));
        }
        !self.has_ended
    }

    /// Takes lines until the board is complete, or has ended, or the next is not worth waiting for.
    /// `at_first` is the need for a first row.
    fn gather(&mut self, text: &mut Text, at_first: Need) -> Result<(), Error> {
        while !self.has_ended && !self.drawing.is_complete() {
            let (before, (width, height)) = (text.place, self.drawing.shape());
            let need = match height {
                0 => at_first,
                _ if self.are_games || !self.drawing.is_clear() => Need::Check,
                1 if self.may_be_games || width < 4.min(self.settings.size.width()) => Need::Doubt,
                _ => Need::Rest,
            };
            if !text.may_read(need) {
                break;
            } else if !matches!(text.line()?, Some(Ok(line)) if self.push(&line)) {
                (text.place, self.has_ended) = (before, true);
            }
        }
        Ok(())
    }

    /// The board, or `None` if the lines are to be read one by one.
    fn board(&self, is_labelled: bool) -> Option<Board> {
        let (Self { drawing, settings, .. }, board) =
            (self, self.drawing.position().map_err(Fault::from));
        let is_board = board.as_ref().map_or_else(|fault| fault.about().0 != Scope::Line, |_| true);
        let is_expected =
            board.as_ref().map_or(drawing.is_complete(), |b| b.size() == settings.size);
        match (is_board, self.are_games) {
            (false, _) => (!self.may_be_games && drawing.is_clear()).then_some(board),
            (true, true) if !is_labelled && settings.layout.is_none() => match board {
                // The scores of all columns after each first move look like numbered rows.
                _ if drawing.has_row_numbers() => None,
                _ if is_expected && drawing.is_clear() && settings.size.width() > 3 => Some(board),
                Ok(_) if settings.numbering.is_none() => Some(Err(ParseError::BoardOrMoves.into())),
                _ => None,
            },
            (true, _) => Some(board),
        }
    }

    /// Rows right after a complete board are the next board. Too few for that are a part of this one.
    fn finish(&self, mut board: Board, text: &mut Text) -> Result<Drawn<Line>, Error> {
        let (end, mut next, size) = (text.place, Block::new(self.settings), self.settings.size);
        if self.drawing.is_complete() && size.width() > 3 {
            next.gather(text, Need::Check)?;
        }
        let ((width, rows), is_rows) = (next.drawing.shape(), !next.drawing.is_only_rules());
        if next.has_ended && width == size.width() && !next.are_games && is_rows {
            board = Err(ParseError::LineCount(size.height() + rows, size).into());
        } else {
            text.place = end;
        }
        text.place.drawn_width = Some(self.drawing.shape().0);
        Ok(Drawn::Board(board.map(|position| Setup::Board(position).into())))
    }
}

/// Takes the board that starts with the line `first`, or with its labels or a rule above it.
pub fn take(first: &str, text: &mut Text, settings: &Settings) -> Result<Drawn<Line>, Error> {
    let (above, labelled) = (text.place.drawn_width.take(), labels(first));
    let (after, mut block) = (text.place, Block::new(settings));
    if labelled.is_some() && labelled == above {
        return Ok(Drawn::Frame);
    }
    if block.push(first) {
        block.gather(text, Need::Check)?;
        if block.drawing.is_only_rules() {
            text.place.drawn_width = above;
            return Ok(Drawn::Frame);
        }
        // On a narrow board, the labels `0 1 2` look like a row.
        if let Some(board) = block.board(false).filter(|board| board.is_ok() || labelled.is_none())
        {
            return block.finish(board, text);
        }
        text.place = after;
    }
    let Some(width) = labelled else { return Ok(Drawn::Nothing) };
    // Joined digits are too likely a game to keep its answer waiting.
    let is_spaced = width >= settings.size.width().min(4) && first.trim().len() > width;
    let mut block = Block::new(settings);
    block.gather(text, if is_spaced { Need::Doubt } else { Need::Check })?;
    if let Some(board) = block.board(true).filter(|_| block.drawing.shape().0 == width) {
        return block.finish(board, text);
    }
    text.place = after;
    Ok(Drawn::Nothing)
}

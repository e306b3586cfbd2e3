//! Plain text, which may mix lists of moves, boards on one line, drawn boards and printed arrays.

use cf_core::Size;
use cf_core::notation::{Item, Numbering, Reader, Setup, parse_on};

use super::ConnectFour;
use super::drawing::{self, Drawing, DrawnRow};
use super::one_line::{listed_cells, words};
use crate::record::{Out, Reading, quoted};
use crate::{Error, MAX_LINE, Options, Problem, json, literal, table};

/// What one line leaves for the next.
pub struct Plain {
    /// For lists of moves, where the lines before show what `7 2` means. An argument has none.
    pub reader: Option<Reader>,
    drawing: Drawing,
    /// The first row of that drawing as it was written.
    first_row: String,
    /// The last line that was read as a game, though it may number the columns.
    legend: Option<u64>,
    /// The first line and the text of an array whose brackets are still open.
    array: Option<(u64, String)>,
}

impl Plain {
    pub fn new(reader: Option<Reader>) -> Self {
        Self {
            reader,
            drawing: Drawing::default(),
            first_row: String::new(),
            legend: None,
            array: None,
        }
    }
}

fn opens_array(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"' | '\'')) | (Some('['), Some('[' | '{' | '(')) => true,
        (Some('['), Some('"' | '\''))
            if words(text).any(|word| word.len() > 1 && word != "-1" && word.is_ascii()) =>
        {
            text.trim_end().ends_with(']')
        }
        (Some('['), _) => {
            let has_gap = || words(text).any(|word| word == "null" || word == "None");
            // numpy prints the whole number 4 as `4.`.
            let has_floats = || words(text).next().is_some_and(|word| word.ends_with('.'));
            text.contains("[np.")
                || literal::depth(text) > 0
                || (text.trim_end().ends_with(']') && has_gap())
                || (text.trim_end().ends_with(".]") && has_floats())
        }
        _ => literal::is_call(text),
    }
}

/// Whether a line is a row of a spreadsheet's board in which the empty cells are blank.
fn has_blank_cells(text: &str, size: Size) -> bool {
    let fields: Vec<_> = text.split([',', ';', '\t']).map(str::trim).collect();
    fields.len() == size.width()
        && fields.iter().all(|field| ["", "1", "2", "x", "o", "X", "O"].contains(field))
        && fields.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty())
}

/// The moves of a line that starts with a number above 1, such as `2. e1 e2`.
fn after_later_number(text: &str) -> Option<&str> {
    let (number, moves) = text.split_once('.')?;
    let is_later = number.trim().parse().is_ok_and(|number: u8| number > 1);
    Some(moves.trim_start()).filter(|moves| is_later && moves.starts_with(char::is_alphabetic))
}

/// What may be meant otherwise in a line that is read as a game.
fn doubt(text: &str) -> Option<Problem> {
    let cause = if text.starts_with(' ') && matches!(text.trim().as_bytes(), [b'1'..=b'9']) {
        "this is read as a move; if it is the empty board and its score, write `start`"
    } else if after_later_number(text).is_some() {
        "this line is read as a game of its own; if it goes on from the one above, join them"
    } else {
        return None;
    };
    Some(Problem::new(cause))
}

impl ConnectFour<'_> {
    fn end_array(&mut self, options: &Options, out: &mut Out<Setup>) -> Result<(), Error> {
        let Some((line, text)) = self.plain.array.take() else { return Ok(()) };
        match literal::parse(&text) {
            Ok((_, rest)) if rest.contains(['[', '{']) => out.put(
                line,
                Err(Problem::new(format!("{} follows the position", quoted(rest.trim())))),
            ),
            Ok((value, _)) => json::put(line, &value, self, options, out),
            Err(problem) => out.put(line, Err(problem)),
        }
    }

    fn end_drawing(&mut self, out: &mut Out<Setup>) -> Result<(), Error> {
        if !self.plain.drawing.is_open() {
            return Ok(());
        }
        let mut drawing = std::mem::take(&mut self.plain.drawing);
        let read =
            self.board(drawing.take(self.size, |width, height| self.shown_size(width, height)));
        self.plain.drawing = drawing;
        // One row of digits is more likely moves that count from 0, and has that advice coming.
        let row = &self.plain.first_row;
        let is_lone = read.as_ref().is_err_and(|problem| {
            problem.cause.ends_with("has 1") || problem.cause.contains("row 1 has")
        }) && !row.is_empty();
        let as_moves = self
            .game(row, Numbering::FromZero)
            .filter(|_| is_lone)
            .and_then(|_| self.moves(row).err());
        out.put(self.plain.drawing.start, as_moves.map_or(read, Err))
    }

    pub(super) fn end(&mut self, options: &Options, out: &mut Out<Setup>) -> Result<(), Error> {
        self.end_array(options, out).and_then(|()| self.end_drawing(out))
    }

    /// Whether the line was a part of an array.
    fn take_array(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Setup>,
    ) -> Result<bool, Error> {
        let goes_on = text.is_empty() || text.starts_with([' ', '\t', '[', ']', '}', '"', '\'']);
        match &mut self.plain.array {
            Some((_, so_far)) if goes_on && so_far.len() < MAX_LINE => so_far.extend(["\n", text]),
            _ if opens_array(text) => {
                self.end(options, out)?;
                self.plain.array = Some((line, text.to_owned()));
            }
            _ => return self.end_array(options, out).map(|()| false),
        }
        if self
            .plain
            .array
            .as_ref()
            .is_some_and(|(_, text)| text.starts_with("{\"") || literal::depth(text) <= 0)
        {
            self.end_array(options, out)?;
        }
        Ok(true)
    }

    /// Whether the line was a part of a drawn board.
    fn take_drawn(&mut self, line: u64, text: &str, out: &mut Out<Setup>) -> Result<bool, Error> {
        let (drawing, size) = (&mut self.plain.drawing, self.size);
        if drawing.is_rule(text, size) {
            return Ok(true);
        }
        // Right under a board between bars, `1234567` is a game.
        let is_near = drawing.is_open()
            || (drawing.just_ended.is_some() && (text.contains(' ') || !drawing.had_bars()));
        let is_no_game = text.contains(['|', '\u{20e3}'])
            || text.trim().contains("  ")
            || text.starts_with("  ")
            || (text.contains('0')
                && self.numbering == Numbering::FromOne
                && text.contains([' ', ',', ';', '\t']));
        let fits = |&width: &usize| {
            (is_near && drawing.width() == Some(width))
                || (is_no_game && (width == size.width() || text.contains(['|', '0'])))
        };
        if let Some(width) = drawing::legend(text, size).filter(fits) {
            let is_from_zero = drawing::from_first_word(text).starts_with('0');
            drawing.numbered = (!is_near && is_from_zero).then_some(width);
            // A board of another size has no other end.
            if width != size.width() {
                self.end_drawing(out)?;
            }
            self.plain.drawing.just_ended = None;
            return Ok(true);
        }
        drawing.just_ended = None;
        let (is_open, row) =
            (drawing.is_open(), DrawnRow::read(drawing.without_number(text, size), size));
        let Some(row) =
            row.filter(|row| is_open || row.can_start(self.numbering == Numbering::FromZero, size))
        else {
            self.plain.legend = drawing::legend(text, size).map(|_| line);
            return self.end_drawing(out).map(|()| false);
        };
        // A program that converses cannot wait for the next line, so that one has its answer already.
        if let Some(above) = self.plain.legend.take().filter(|&above| above + 1 == line) {
            let cause =
                "this was read as a game; if it numbers the columns of the board below, indent it";
            out.note_once(above, Problem::new(cause))?;
        }
        self.plain.first_row = if is_open { String::new() } else { text.to_owned() };
        if drawing.add(line, row, size) { self.end_drawing(out).map(|()| true) } else { Ok(true) }
    }

    /// A line such as `7 2` or `2 0 1 1 0` is a move and its answer, if that is the true one. It is
    /// then given back with a sign that shows so.
    fn answered_move(&self, text: &str, is_first: bool) -> Option<String> {
        let words: Vec<_> = words(text).collect();
        let (first, answers) = words.split_first().filter(|_| self.plain.reader.is_some())?;
        let is_one = is_first && answers.len() == 1;
        // On the standard board, some reply to each first move loses, and its minus shows enough.
        let is_all = answers.len() == self.size.width()
            && self.size != Size::STANDARD
            && self.numbering == Numbering::FromOne;
        let game = (is_one || is_all).then(|| self.game(first, self.numbering))??;
        let position = Some(game.position()).filter(|_| game.moves().len() == 1)?;
        let is_true = |answer: &str, truth: Option<i32>| {
            let both = answer.parse::<u8>().ok().map(i32::from).zip(truth);
            both.is_some_and(|(score, truth)| score == truth || score == truth.signum())
        };
        let is_right = |(column, &answer)| match position.play(column) {
            Ok(next) => is_true(answer, (self.score)(&next).map(|score| -score)),
            Err(_) => answer == "-",
        };
        let is_answer = is_one && is_true(answers[0], (self.score)(position))
            || is_all && self.size.columns().zip(answers).all(is_right);
        is_answer.then(|| format!("{first} +0"))
    }

    fn take_moves(&mut self, line: u64, text: &str, out: &mut Out<Setup>) -> Result<(), Error> {
        // Letters after a number may be an item of a list, but before squares it is a move's number.
        if after_later_number(text)
            .is_some_and(|moves| moves.as_bytes().get(1).is_some_and(u8::is_ascii_digit))
        {
            let cause = "this goes on from an earlier move; join the lines of a game into one";
            return out.put(line, Err(Problem::new(cause)));
        }
        // Brackets show where the moves end.
        if text.trim().strip_prefix('[').is_some_and(|rest| rest.ends_with(']')) && text.len() < 8 {
            return out.put(line, self.moves(text));
        }
        let Some(reader) = &mut self.plain.reader else { return out.put(line, self.moves(text)) };
        for (line, item) in reader.read(line, text) {
            match item {
                Item::Position(setup) => out.put(line, Ok((setup, doubt(text))))?,
                Item::Bad(error) => out.put(line, Err(self.problem(&error, text)))?,
                Item::Title if out.positions + out.bad_lines > 0 => {
                    out.put(line, self.moves(text))?
                }
                Item::Title => out.title(line, "skipped as a title")?,
            }
        }
        Ok(())
    }

    pub(super) fn take_line(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Setup>,
    ) -> Result<(), Error> {
        // Most lines start with a move that no board has as a cell, and need none of the rest.
        let opening = text.bytes().take_while(u8::is_ascii_digit);
        if opening.clone().count() > 1
            && opening.clone().any(|digit| digit > b'2')
            && !text.contains('#')
            && !self.plain.drawing.is_open()
            && self.plain.array.is_none()
            && self.plain.drawing.just_ended.is_none()
        {
            return self.take_moves(line, text, out);
        }
        if self.take_array(line, text, options, out)? {
            return Ok(());
        }
        let text = match table::without_comment(text) {
            Ok(text) => text,
            // Behind a whole position, such an error is only a missing answer.
            Err(_) if text.split_once('#').is_some_and(|(before, _)| matches!(words(before).collect::<Vec<_>>()[..], [only] if only.len() > 1)) => text,
            Err(problem) => return self.end_drawing(out).and_then(|()| out.put(line, Err(problem))),
        };
        if text.trim() == "[]" {
            return self.end_drawing(out).and_then(|()| out.put(line, self.moves("start")));
        }
        if !self.plain.drawing.is_open()
            && let Some(answered) = self.answered_move(text, out.positions == 0)
        {
            return self.take_moves(line, &answered, out);
        }
        if has_blank_cells(text, self.size) {
            let cause = "this looks like a row of a board with blank cells; write 0 or . in those";
            return self.end_drawing(out).and_then(|()| out.put(line, Err(Problem::new(cause))));
        }
        if table::is_filler(text) {
            self.plain.drawing.just_ended = None;
            return self.end_drawing(out);
        }
        if let Some(cells) = listed_cells(text, self.size) {
            self.end_drawing(out)?;
            return out.put(line, self.board(cells));
        }
        if self.take_drawn(line, text, out)? { Ok(()) } else { self.take_moves(line, text, out) }
    }

    /// Whether a line is cells, however much it looks like words.
    pub(super) fn is_board(&self, text: &str) -> bool {
        let is_a_row = DrawnRow::read(text, self.size)
            .is_some_and(|row| row.can_start(false, self.size))
            && !text.split('|').any(|field| {
                field.trim().len() > 4 && field.contains(char::is_alphabetic) && text.contains('|')
            });
        is_a_row
            || has_blank_cells(text, self.size)
            || self.plain.drawing.is_rule(text, self.size)
            || listed_cells(text, self.size).is_some()
    }

    pub(super) fn moves(&self, text: &str) -> Reading<Setup> {
        parse_on(text, self.size, self.numbering)
            .map(|setup| (setup, None))
            .map_err(|error| self.problem(&error, text))
    }
}

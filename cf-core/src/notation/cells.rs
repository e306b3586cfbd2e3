//! From a board's cells, in whatever symbols and order, to a position.

use super::error::ParseError;
use super::settings::{Layout, Settings};
use super::setup;
use super::symbol::Symbol;
use super::values::{Kind, Values};
use crate::rules::{Player, Position, Size};

pub struct Cells {
    pub values: Values,
    /// How many rows or columns the symbols came in, unless they were one list.
    pub lists: Option<usize>,
    /// The form's convention. If it has several, gravity must rule out all but one.
    pub layouts: &'static [Layout],
    /// The course draws its boards so, and there `O` moves first.
    pub has_bars: bool,
}

impl Cells {
    /// Row by row from the top, but for the UCI data set, which has the letters `x`, `o` and `b`.
    pub fn in_one_list(values: impl Into<Values>) -> Self {
        let values = values.into();
        let is_uci =
            values.kinds.iter().all(|kind| ["x", "o", "b"].contains(&kind.symbol.as_str()));
        let layouts = if is_uci { &[Layout::ColumnsUp] } else { &[Layout::RowsDown] };
        Self { values, lists: None, layouts, has_bars: false }
    }

    /// Rows from the top.
    pub fn in_rows(values: impl Into<Values>, rows: usize) -> Self {
        Self {
            values: values.into(),
            lists: Some(rows),
            layouts: &[Layout::RowsDown],
            has_bars: false,
        }
    }

    /// Rows from the top, or columns from the bottom if the lists [are columns](Self::are_columns).
    pub fn in_lists(values: impl Into<Values>, lists: usize, size: Size) -> Self {
        let rows = Self::in_rows(values, lists);
        let are_columns = Self::are_columns(lists, rows.values.len / lists, size);
        Self { layouts: if are_columns { &[Layout::ColumnsUp] } else { rows.layouts }, ..rows }
    }

    /// Seven lists of six are the standard board's columns, unless another board is expected.
    pub fn are_columns(lists: usize, length: usize, size: Size) -> bool {
        [lists, length, size.width(), size.height()] == [7, 6, 7, 6]
    }

    /// The position by the settings and the conventions. If that is illegal, the error names any
    /// other setting by which it would be legal.
    pub fn read(&self, settings: &Settings) -> Result<Position, ParseError> {
        let usual = Some(settings.layout.as_slice()).filter(|stated| !stated.is_empty());
        let usual = usual.unwrap_or(self.layouts);
        let mut readings = usual.iter().map(|&layout| self.position(layout, settings));
        let first = readings.next().unwrap_or(Err(ParseError::Missing));
        match (first, readings.find(is_legal)) {
            (first, Some(other)) if !is_legal(&first) || first == other => other,
            (_, Some(_)) => Err(ParseError::UnknownLayout(usual.to_vec())),
            (first, None) if is_legal(&first) => first,
            (first, None) => first.map_err(|error| self.explained(error, usual[0], settings)),
        }
    }

    fn explained(&self, error: ParseError, layout: Layout, settings: &Settings) -> ParseError {
        let works = |layout, settings| is_legal(&self.position(layout, &settings));
        // The columns of a board that nobody has named would be too far-fetched.
        let fits =
            |other: Layout| other.is_by_rows() || self.size(other, settings) == Ok(settings.size);
        let is_right = |&other: &Layout| fits(other) && works(other, *settings);
        let layouts: Vec<_> = Layout::ALL.into_iter().filter(is_right).collect();
        if settings.layout.is_none() && !layouts.is_empty() {
            return ParseError::OtherLayout(error.into(), layouts);
        }
        let symbols = self.values.kinds.iter().take(3).map(|kind| Some(kind.symbol));
        let first = symbols.clone().find(|&first| works(layout, Settings { first, ..*settings }));
        let empty = symbols.clone().find(|&empty| works(layout, Settings { empty, ..*settings }));
        match (first, settings.first.or(settings.turn), empty, settings.empty) {
            (Some(Some(first)), None, ..) => ParseError::OtherFirst(error.into(), first),
            (.., Some(Some(empty)), None) => ParseError::OtherEmpty(error.into(), empty),
            _ => error,
        }
    }

    fn size(&self, layout: Layout, settings: &Settings) -> Result<Size, ParseError> {
        let (count, usual) = (self.values.len, settings.size);
        let (width, height) = match self.lists {
            None if count == usual.cells() => return Ok(usual),
            None => return Err(ParseError::CellCount(count, usual)),
            Some(rows) if layout.is_by_rows() => (count / rows, rows),
            Some(columns) => (columns, count / columns),
        };
        if settings.is_size_stated && (width, height) != (usual.width(), usual.height()) {
            return Err(ParseError::OtherSize(width, height, usual));
        }
        let size = Size::new(width, height, usual.connect());
        size.map_err(|limits| ParseError::BeyondLimits(width, height, limits))
    }

    /// The two kinds of discs, the more frequent first. One that is not on the board has a count of 0.
    fn discs(&self, settings: &Settings) -> Result<[Kind; 2], ParseError> {
        let kinds = self.values.kinds.iter().copied();
        let mut empties =
            kinds.clone().map(|kind| kind.symbol).filter(|symbol| symbol.is_empty(None));
        let empty = match (settings.empty, empties.next(), empties.next()) {
            (Some(empty), ..) | (None, Some(empty), None) => empty,
            (None, Some(one), Some(other)) => return Err(ParseError::TwoEmpties(one, other)),
            (None, None, _) => Symbol::of("b"),
        };
        let mut discs = kinds.filter(|kind| kind.symbol != empty);
        // A disc may be any symbol but one that stands for a missing value.
        let is_missing =
            |kind: &Kind| matches!(kind.symbol.as_str(), "" | "?" | "nan" | "na" | "...");
        match (discs.clone().find(is_missing), [discs.next(), discs.next(), discs.next()]) {
            (Some(missing), _) => Err(ParseError::NoCell(missing.symbol)),
            (_, [Some(a), Some(b), Some(c)]) => {
                Err(ParseError::ThreeDiscs(a.symbol, b.symbol, c.symbol))
            }
            (_, [more, fewer, _]) => Ok([more, fewer].map(Option::unwrap_or_default)),
        }
    }

    /// Who moved first: as the user says, by the stated turn, by the counts, or by convention.
    fn first(&self, discs: [Kind; 2], settings: &Settings) -> Result<Symbol, ParseError> {
        let [(more, many), (fewer, few)] = discs.map(|kind| (kind.symbol, kind.count));
        match (settings.first, settings.turn.filter(|_| many == few)) {
            (Some(named), _) | (_, Some(named)) if few > 0 && ![more, fewer].contains(&named) => {
                Err(ParseError::NoSuchPlayer(named))
            }
            (Some(named), _) | (_, Some(named)) => Ok(named),
            _ if settings.turn == Some(more) => Err(ParseError::WrongTurn(more)),
            _ if many != few || many == 0 => Ok(more),
            _ => match [(more, fewer), (fewer, more)].iter().find(|(a, b)| a.starts_against(*b)) {
                Some(&(x, o)) if self.has_bars && x.as_str() == "x" => Ok(o),
                Some(&(first, _)) => Ok(first),
                None => Err(ParseError::UnknownFirst(more.min(fewer), more.max(fewer))),
            },
        }
    }

    fn position(&self, layout: Layout, settings: &Settings) -> Result<Position, ParseError> {
        let (size, discs) = (self.size(layout, settings)?, self.discs(settings)?);
        let with_first = |first: Symbol| {
            let mut players = [None; 256];
            for disc in discs.iter().filter(|disc| disc.count > 0) {
                let player = if disc.symbol == first { Player::One } else { Player::Two };
                players[disc.code as u8 as usize] = Some(player);
            }
            let (codes, index) = (&self.values.codes, layout.indices(size));
            setup::reachable(size, |column, row| players[codes[index(column, row)] as u8 as usize])
        };
        match self.first(discs, settings) {
            // Who moved first is only worth asking about a board that is legal for one of them.
            Err(open @ ParseError::UnknownFirst(one, other)) => {
                with_first(one).or_else(|_| with_first(other)).and(Err(open))
            }
            first => with_first(first?),
        }
    }
}

fn is_legal(reading: &Result<Position, ParseError>) -> bool {
    matches!(reading, Ok(_) | Err(ParseError::UnknownFirst(..)))
}

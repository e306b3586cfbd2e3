//! From a board's cells, in whatever symbols and order, to a position.

use super::error::ParseError;
use super::settings::{Layout, Settings};
use super::setup;
use super::symbol::Symbol;
use crate::rules::{Player, Position, Size};

pub struct Cells {
    pub symbols: Vec<Symbol>,
    /// How many rows or columns the symbols came in, unless they were one list.
    pub lists: Option<usize>,
    /// The form's convention. If it has several, gravity must rule out all but one.
    pub layouts: &'static [Layout],
    /// The course draws its boards so, and there `O` moves first.
    pub has_bars: bool,
}

impl Cells {
    /// Row by row from the top, but for the UCI data set, which has the letters `x`, `o` and `b`.
    pub fn in_one_list(symbols: Vec<Symbol>) -> Self {
        let is_uci = symbols.iter().all(|symbol| ["x", "o", "b"].contains(&symbol.as_str()));
        let layouts = if is_uci { &[Layout::ColumnsUp] } else { &[Layout::RowsDown] };
        Self { symbols, lists: None, layouts, has_bars: false }
    }

    /// Rows from the top.
    pub fn in_rows(symbols: Vec<Symbol>, rows: usize) -> Self {
        Self { symbols, lists: Some(rows), layouts: &[Layout::RowsDown], has_bars: false }
    }

    /// Rows from the top, but seven lists of six are the standard board's columns from the bottom.
    pub fn in_lists(symbols: Vec<Symbol>, lists: usize, size: Size) -> Self {
        let are_columns = [lists, symbols.len(), size.width(), size.height()] == [7, 42, 7, 6];
        let layouts = if are_columns { &[Layout::ColumnsUp] } else { &[Layout::RowsDown] };
        Self { layouts, ..Self::in_rows(symbols, lists) }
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
        let symbols = self.kinds().into_iter().take(3).map(|(symbol, _)| Some(symbol));
        let first = symbols.clone().find(|&first| works(layout, Settings { first, ..*settings }));
        let empty = symbols.clone().find(|&empty| works(layout, Settings { empty, ..*settings }));
        match (first, settings.first.or(settings.turn), empty, settings.empty) {
            (Some(Some(first)), None, ..) => ParseError::OtherFirst(error.into(), first),
            (.., Some(Some(empty)), None) => ParseError::OtherEmpty(error.into(), empty),
            _ => error,
        }
    }

    /// Each symbol with its count, the most frequent first.
    fn kinds(&self) -> Vec<(Symbol, usize)> {
        let mut kinds: Vec<(Symbol, usize)> = Vec::new();
        for &symbol in &self.symbols {
            match kinds.iter_mut().find(|(known, _)| *known == symbol) {
                Some((_, count)) => *count += 1,
                None => kinds.push((symbol, 1)),
            }
        }
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        kinds
    }

    fn size(&self, layout: Layout, settings: &Settings) -> Result<Size, ParseError> {
        let (count, usual) = (self.symbols.len(), settings.size);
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

    /// The symbols of the discs with their counts, the more frequent first.
    fn discs(&self, settings: &Settings) -> Result<Vec<(Symbol, usize)>, ParseError> {
        let mut kinds = self.kinds();
        let mut empties = kinds.iter().map(|kind| kind.0).filter(|symbol| symbol.is_empty(None));
        let empty = match (settings.empty, empties.next(), empties.next()) {
            (Some(empty), ..) | (None, Some(empty), None) => empty,
            (None, Some(one), Some(other)) => return Err(ParseError::TwoEmpties(one, other)),
            (None, None, _) => Symbol::of("b"),
        };
        kinds.retain(|&(symbol, _)| symbol != empty);
        // A disc may be any symbol but one that stands for a missing value.
        let is_missing = |symbol: Symbol| ["", "?", "nan", "na", "..."].contains(&symbol.as_str());
        match (kinds.iter().find(|kind| is_missing(kind.0)), &kinds[..]) {
            (Some(&(symbol, _)), _) => Err(ParseError::NoCell(symbol)),
            (_, [(a, _), (b, _), (c, _), ..]) => Err(ParseError::ThreeDiscs(*a, *b, *c)),
            _ => Ok(kinds),
        }
    }

    /// Who moved first: as the user says, by the stated turn, by the counts, or by convention.
    fn first(&self, discs: &[(Symbol, usize)], settings: &Settings) -> Result<Symbol, ParseError> {
        let disc = |index: usize| discs.get(index).copied().unwrap_or_default();
        let ((more, many), (fewer, few)) = (disc(0), disc(1));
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
            setup::reachable(size, |column, row| {
                let symbol = self.symbols[layout.index(size, column, row)];
                let player = if symbol == first { Player::One } else { Player::Two };
                discs.iter().any(|&(disc, _)| disc == symbol).then_some(player)
            })
        };
        match self.first(&discs, settings) {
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

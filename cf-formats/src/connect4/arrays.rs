//! Positions as arrays: a list of moves, a board, or its planes.

use cf_core::notation::steps::{Cells, Line, MOST_VALUES, Settings, Symbol, Written};
use cf_core::notation::{Layout, ParseError, Setup};
use cf_core::{Position, Size};

use crate::fault::Fault;
use crate::literal;

/// The values of nested lists, and the length at each depth.
#[derive(Default)]
struct Array {
    symbols: Vec<Symbol>,
    shape: Vec<usize>,
    is_uneven: bool,
}

impl Array {
    /// `None` if it gets too large or too deep for one position.
    fn add(&mut self, value: &str, depth: usize) -> Option<()> {
        if literal::is_record(value) || depth > 3 || self.symbols.len() == MOST_VALUES {
            return None;
        }
        let is_deepest = depth == self.shape.len();
        if !literal::is_list(value) {
            self.is_uneven |= !is_deepest;
            self.symbols.push(Symbol::of(value));
            return Some(());
        }
        self.is_uneven |= is_deepest && !self.symbols.is_empty();
        self.shape.extend(is_deepest.then_some(0));
        let add = |count, item| self.add(item, depth + 1).map(|()| count + 1);
        let count = literal::items(value).try_fold(0, add)?;
        self.is_uneven |= std::mem::replace(&mut self.shape[depth], count) != count && !is_deepest;
        Some(())
    }
}

/// Whether so many lists of so many values could be a board, and not a few games or flat boards.
fn is_board(lists: usize, length: usize, size: Size) -> bool {
    [(size.height(), size.width()), (size.width(), size.height())].contains(&(lists, length))
        || (lists >= 3 && (3..=Size::MAX_WIDTH).contains(&length) && length != size.cells())
}

fn is_binary(plane: &[Symbol]) -> bool {
    plane.iter().all(|symbol| ["0", "1"].contains(&symbol.as_str()))
}

/// The board in nested lists, or `None` if they are a list of positions.
pub fn nested(list: &str, settings: &Settings) -> Option<Result<Position, Fault>> {
    let (mut array, size) = (Array::default(), settings.size);
    array.add(list, 0)?;
    let (Array { symbols, shape, is_uneven }, expected) = (array, [size.height(), size.width()]);
    let are_cells = Symbol::are_cells(&symbols, settings.empty);
    match shape[..] {
        [lists, ..] if is_uneven => {
            (are_cells && lists >= 3 && symbols.len() > 3 * lists).then_some(Err(Fault::Uneven))
        }
        [lists, length] | [lists, length, 1] if are_cells && is_board(lists, length, size) => {
            Some(Cells::in_lists(symbols, lists, size).read(settings).map_err(Into::into))
        }
        [2 | 3, lists, length] if is_board(lists, length, size) && shape[..2] != expected => {
            let planes: Vec<_> = symbols.chunks(lists * length).map(Vec::from).collect();
            // Otherwise these are two or three boards.
            is_binary(&planes[..2].concat()).then(|| from_planes(&planes, lists, settings))
        }
        [lists, length, count @ (2 | 3)]
            if is_board(lists, length, size) && shape[1..] != expected =>
        {
            let plane = |first| symbols.iter().skip(first).step_by(count).copied().collect();
            Some(from_planes(&(0..count).map(plane).collect::<Vec<_>>(), lists, settings))
        }
        _ => None,
    }
}

/// Two planes are the mover's discs and the opponent's. With a third they may also be the first and
/// the second player's, which the counts tell apart wherever it matters.
fn from_planes(planes: &[Vec<Symbol>], lists: usize, usual: &Settings) -> Result<Position, Fault> {
    let [none, own, other] = ["0", "1", "2"].map(Symbol::of);
    let cell = |(&first, &second): (&Symbol, &Symbol)| match [first, second] {
        pair if pair == [none, own] => Ok(other),
        pair if pair == [none, none] || pair == [own, none] => Ok(first),
        _ => Err(Fault::Planes),
    };
    let symbols: Vec<_> = planes[0].iter().zip(&planes[1]).map(cell).collect::<Result<_, _>>()?;
    let empty_cells = symbols.iter().map(|&cell| if cell == none { &own } else { &none });
    let third = planes.get(2).filter(|third| third.iter().any(|mark| *mark != third[0]));
    if third.is_some_and(|third| !third.iter().eq(empty_cells)) {
        return Err(Fault::Planes);
    }
    let mut cells = Cells::in_lists(symbols, lists, usual.size);
    // Only two planes in rows have a convention for which way is up.
    cells.layouts = match (cells.layouts, planes.len()) {
        ([Layout::ColumnsUp], _) => &[Layout::ColumnsDown, Layout::ColumnsUp],
        (_, 3) => &[Layout::RowsDown, Layout::RowsUp],
        (rows, _) => rows,
    };
    match cells.read(&Settings { turn: (planes.len() == 2).then_some(own), empty: None, ..*usual })
    {
        Err(ParseError::WrongTurn(_)) => Err(Fault::WaitingPlayer),
        read => Ok(read?),
    }
}

/// The moves or cells in a list of values, and `rest` is what follows it on its line.
pub fn flat(list: &str, rest: &str, settings: &Settings) -> Result<Line, Fault> {
    let (mut items, size) = (literal::items(list).take(MOST_VALUES), settings.size);
    let symbols: Vec<_> = items.clone().map(Symbol::of).collect();
    let is_blank_board = symbols.len() == size.cells() && symbols.contains(&Symbol::default());
    let board = if symbols.len() == 3 * size.cells() && is_binary(&symbols) {
        // OpenSpiel's tensor is three planes in one list.
        let planes: Vec<_> = symbols.chunks(size.cells()).map(Vec::from).collect();
        from_planes(&planes, size.height(), settings)?
    } else if is_blank_board && Symbol::are_cells(&symbols, settings.empty) {
        Cells::in_one_list(symbols).read(settings)?
    } else {
        // Numbers that are written as text were typed, and not printed.
        return values(&symbols, !items.any(literal::is_string), rest, settings);
    };
    Ok(Setup::Board(board).into())
}

/// The same for single values, as from a column for each move. Games of different lengths are
/// padded at the end, but a gap is a lost move.
pub fn values(
    values: &[Symbol],
    is_printed: bool,
    rest: &str,
    settings: &Settings,
) -> Result<Line, Fault> {
    let mut words: Vec<_> = values.iter().map(Symbol::as_str).collect();
    while words.pop_if(|last| literal::is_null(last)).is_some() {}
    if let Some(gap) = words.iter().position(|word| literal::is_null(word)) {
        return Err(Fault::Gap(gap + 1));
    }
    let mut line = Line::read(&format!("[{}]{rest}", words.join(",")), settings)?;
    match &mut line.written {
        Written::Numbers(numbers) => numbers.is_printed = is_printed,
        // Inside the brackets, nothing is an answer.
        Written::Setup(Setup::Moves(game)) if words.len() > game.moves().len().max(1) => {
            return Err(Fault::Gap(game.moves().len() + 1));
        }
        Written::Setup(_) => {}
    }
    Ok(line)
}

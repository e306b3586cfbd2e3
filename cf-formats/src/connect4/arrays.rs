//! Positions as arrays: a list of moves, a board, or a board in planes.

use cf_core::notation::steps::{Cells, Line, MOST_VALUES, Settings, Symbol, Values, Written};
use cf_core::notation::{Layout, ParseError, Setup};
use cf_core::{Position, Size};

use super::planes::{self, Planes};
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

/// What an array of some shape holds.
#[derive(Clone, Copy)]
enum Form {
    /// A board in so many lists.
    Board(usize),
    Planes(Planes),
}

impl Form {
    /// It is `None` for a list of moves or of positions.
    fn of(shape: &[usize], size: Size) -> Option<Self> {
        let (is_board, usual) =
            (|lists, length| is_board(lists, length, size), [size.height(), size.width()]);
        let planes = |count, [lists, length]: [usize; 2], are_interleaved| {
            Some(Self::Planes(Planes { count, lists, length, are_interleaved }))
        };
        match *shape {
            [lists, length] | [lists, length, 1] if is_board(lists, length) => {
                Some(Self::Board(lists))
            }
            [count @ (2 | 3), lists, length] if is_board(lists, length) && shape[..2] != usual => {
                planes(count, [lists, length], false)
            }
            [lists, length, count @ (2 | 3)] if is_board(lists, length) && shape[1..] != usual => {
                planes(count, [lists, length], true)
            }
            // OpenSpiel's tensor is three planes in one list.
            [length] if length == 3 * size.cells() => planes(3, usual, false),
            _ => None,
        }
    }
}

/// The layouts that planes of this shape may have. It is empty for any other array.
pub fn layouts(shape: &[usize], size: Size) -> &'static [Layout] {
    if let Some(Form::Planes(planes)) = Form::of(shape, size) { planes.layouts(size) } else { &[] }
}

/// The board in nested lists, or `None` if they are a list of positions.
pub fn nested(list: &str, settings: &Settings) -> Option<Result<Position, Fault>> {
    let (mut array, size) = (Array::default(), settings.size);
    array.add(list, 0)?;
    let Array { symbols, shape, is_uneven } = array;
    let are_cells = Symbol::are_cells(&symbols, settings.empty);
    if is_uneven {
        return (are_cells && shape[0] >= 3 && symbols.len() > 3 * shape[0])
            .then_some(Err(Fault::Uneven));
    }
    match Form::of(&shape, size)? {
        Form::Board(lists) => {
            are_cells.then(|| Ok(Cells::in_lists(symbols, lists, size).read(settings)?))
        }
        Form::Planes(planes) => planes.read(&planes::numbers(&symbols), settings),
    }
}

/// The board in an array of numbers. It is `None` where only the reader of text can tell what the
/// array means, which is slower.
pub fn of_numbers(
    numbers: &[i8],
    shape: &[usize],
    settings: &Settings,
) -> Option<Result<Position, Fault>> {
    let size = settings.size;
    match (shape, Form::of(shape, size)) {
        (_, Some(Form::Planes(planes))) => planes.read(numbers, settings),
        (_, Some(Form::Board(lists))) => Some(
            Cells::in_lists(Values::of_numbers(numbers)?, lists, size)
                .read(settings)
                .map_err(Into::into),
        ),
        ([1, _, _], None) => of_numbers(numbers, &shape[1..], settings),
        // A whole board's worth of numbers from -1 to 2 is no list of moves, unless it is padded.
        (&[length], None) if length == size.cells() && size.width() > 3 && size.height() > 3 => {
            Cells::in_one_list(Values::of_numbers(numbers)?).read(settings).ok().map(Ok)
        }
        _ => None,
    }
}

/// The moves or cells in a list of values, and `rest` is what follows it on its line.
pub fn flat(list: &str, rest: &str, settings: &Settings) -> Result<Line, Fault> {
    let (mut items, size) = (literal::items(list).take(MOST_VALUES), settings.size);
    let symbols: Vec<_> = items.clone().map(Symbol::of).collect();
    if let Some(Form::Planes(planes)) = Form::of(&[symbols.len()], size)
        && let Some(board) = planes.read(&planes::numbers(&symbols), settings)
    {
        return Ok(Setup::Board(board?).into());
    }
    // Numbers that are written as text were typed, and not printed.
    let is_printed = !items.any(literal::is_string);
    let padded = values(&symbols, is_printed, rest, settings);
    // What pads moves may also be a board's disc or its empty cell.
    let may_be_board = symbols.len() >= size.cells() && symbols.iter().any(is_padding);
    if !may_be_board || !Symbol::are_cells(&symbols, settings.empty) {
        return padded;
    }
    let board = if symbols.contains(&Symbol::default()) {
        Cells::in_one_list(symbols)
            .read(settings)
            .map(|board| Setup::Board(board).into())
            .map_err(Into::into)
    } else {
        unpadded(&symbols, is_printed, rest, settings)
    };
    let is_game = |line: &Line| {
        !matches!(line.written, Written::Setup(Setup::Board(_))) && line.written.can_be_legal()
    };
    match (board, padded.ok().filter(is_game)) {
        (Err(_), Some(game)) => Ok(game),
        (Ok(_), Some(game))
            if matches!(game.written, Written::Numbers(_)) && settings.layout.is_none() =>
        {
            settings.numbering.map(|_| game).ok_or(ParseError::BoardOrMoves.into())
        }
        (board, _) => board,
    }
}

fn is_padding(symbol: &Symbol) -> bool {
    symbol.as_str() == "-1" || literal::is_null(symbol.as_str())
}

/// The same for single values, as from a column for each move. Games of different lengths are
/// padded at the end with -1 or with no value, but a gap is a lost move.
pub fn values(
    values: &[Symbol],
    is_printed: bool,
    rest: &str,
    settings: &Settings,
) -> Result<Line, Fault> {
    let count = values.iter().rposition(|symbol| !is_padding(symbol)).map_or(0, |last| last + 1);
    // A row without any value was lost, and one -1 is more likely meant as the last column.
    let is_empty_game = values.len() != 1 && values.iter().all(|symbol| symbol.as_str() == "-1");
    let count = if count > 0 || is_empty_game { count } else { 1 };
    unpadded(&values[..count], is_printed, rest, settings)
}

fn unpadded(
    values: &[Symbol],
    is_printed: bool,
    rest: &str,
    settings: &Settings,
) -> Result<Line, Fault> {
    let words: Vec<_> = values.iter().map(Symbol::as_str).collect();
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

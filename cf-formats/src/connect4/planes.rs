//! Boards as networks see them: a plane of ones and zeros for each player, and perhaps a third.

use std::sync::LazyLock;

use cf_core::notation::steps::{Cells, MOST_VALUES, Settings, Symbol, Values};
use cf_core::notation::{Layout, ParseError};
use cf_core::{Position, Size};

use crate::fault::Fault;

/// The symbols that the discs of the first and the second plane get.
static DISCS: LazyLock<[Symbol; 2]> = LazyLock::new(|| ["1", "2"].map(Symbol::of));

#[derive(Clone, Copy)]
pub struct Planes {
    /// Two or three.
    pub count: usize,
    /// How many rows or columns a plane comes in, and how long each is.
    pub lists: usize,
    pub length: usize,
    /// Whether the planes are the last axis, so that the values of one cell stand together.
    pub are_interleaved: bool,
}

/// The symbols as numbers. A third plane may be any constant, so the first other symbol becomes 2,
/// and the rest 3.
pub fn numbers(symbols: &[Symbol]) -> Vec<i8> {
    let bit = |symbol: &Symbol| ["0", "1"].iter().position(|&bit| bit == symbol.as_str());
    let other = symbols.iter().find(|symbol| bit(symbol).is_none());
    let number = |symbol| bit(symbol).unwrap_or(if Some(symbol) == other { 2 } else { 3 }) as i8;
    symbols.iter().map(number).collect()
}

impl Planes {
    /// Only two planes in rows have a convention for which way is up.
    pub fn layouts(self, size: Size) -> &'static [Layout] {
        match self.count {
            _ if Cells::are_columns(self.lists, self.length, size) => {
                &[Layout::ColumnsDown, Layout::ColumnsUp]
            }
            3 => &[Layout::RowsDown, Layout::RowsUp],
            _ => &[Layout::RowsDown],
        }
    }

    /// The position, or `None` if these are no planes but two or three boards.
    pub fn read(self, numbers: &[i8], settings: &Settings) -> Option<Result<Position, Fault>> {
        let (cells, mut apart) = (numbers.len() / self.count, [0; MOST_VALUES]);
        let apart = apart.get_mut(..numbers.len())?;
        if self.are_interleaved {
            for (index, plane) in apart.chunks_exact_mut(cells).enumerate() {
                plane
                    .iter_mut()
                    .zip(numbers.chunks_exact(self.count))
                    .for_each(|(to, cell)| *to = cell[index]);
            }
        } else {
            apart.copy_from_slice(numbers);
        }
        let (first, rest) = apart.split_at_mut(cells);
        let (second, third) = rest.split_at(cells);
        let any = |plane: &[i8]| plane.iter().fold(0, |bits, number| bits | number);
        if (any(first) | any(second)) & !1 != 0 {
            return self.are_interleaved.then_some(Err(Fault::Planes));
        }
        // The first plane becomes the board, with 3 where both players claim a cell.
        first.iter_mut().zip(second).for_each(|(cell, other)| *cell |= other << 1);
        let is_rest = first
            .iter()
            .zip(third)
            .fold(true, |all, (&cell, &mark)| all & (mark == i8::from(cell == 0)));
        let is_valid = is_rest || third.iter().all(|&mark| mark == third[0]);
        let values = Values::of_numbers(first).filter(|_| is_valid);
        // On a full board the player to move has no action either.
        let settings =
            Settings { is_waiting: settings.is_waiting && first.contains(&0), ..*settings };
        Some(values.ok_or(Fault::Planes).and_then(|values| self.position(values, &settings)))
    }

    /// Two planes are the mover's discs and the opponent's. With a third they may also be the first and
    /// the second player's, which the counts tell apart wherever it matters.
    fn position(self, values: Values, usual: &Settings) -> Result<Position, Fault> {
        let layouts = self.layouts(usual.size);
        let cells = Cells { layouts, ..Cells::in_rows(values, self.lists) };
        let turn = (self.count == 2).then(|| DISCS[usize::from(usual.is_waiting)]);
        match cells.read(&Settings { turn, empty: None, ..*usual }) {
            Err(ParseError::WrongTurn(_)) => Err(Fault::WaitingPlayer),
            read => Ok(read?),
        }
    }
}

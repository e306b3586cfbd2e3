//! The cells and lines of the board.

use cf_core::{Board, Column};

pub type Cell = (Column, usize);

/// Every cell as column and row, column by column from the bottom.
pub fn cells() -> impl Iterator<Item = Cell> {
    Board::COLUMNS.into_iter().flat_map(|column| (0..Board::HEIGHT).map(move |row| (column, row)))
}

pub type Line = [Cell; 4];

/// The lines of four that go up, across, up to the right, or down to the right.
pub fn all_lines(direction: usize) -> impl Iterator<Item = Line> {
    let (dx, dy): (usize, isize) = [(0, 1), (1, 0), (1, 1), (1, -1)][direction];
    cells().filter_map(move |(column, y)| {
        let cell = |i: usize| {
            let row = y.checked_add_signed(i as isize * dy).filter(|&row| row < Board::HEIGHT)?;
            Some((*Board::COLUMNS.get(column.index() + i * dx)?, row))
        };
        Some([cell(0)?, cell(1)?, cell(2)?, cell(3)?])
    })
}

//! Translation between C's `CF` and the core's types.

use std::ffi::c_int;
use std::{array, ptr};

use cf_core::{Board, Column, Player, Position, Row};

use crate::blocks::{self, Block};
use crate::course::types::{CF, PlayerCode};
use crate::failure::Failure;

pub(crate) const COLUMNS: usize = Column::ALL.len();
pub(crate) const ROWS: usize = Row::ALL.len();

type Cells = [[PlayerCode; ROWS]; COLUMNS];

/// A copy of everything that a `CF` holds.
#[derive(Clone, Copy)]
pub(crate) struct State {
    pub cells: Cells,
    /// The fields beside the board, whose pointer is NULL here.
    fields: CF,
}

impl State {
    /// # Safety
    /// `game` follows the crate's rule for pointers.
    pub unsafe fn read(game: CF) -> Result<Self, Failure> {
        // SAFETY: a board that is not NULL is an array of seven pointers.
        let columns = unsafe { game.board.cast::<[*const [PlayerCode; ROWS]; COLUMNS]>().as_ref() };
        let mut cells = [[PlayerCode::of(None); ROWS]; COLUMNS];
        for (cells, column) in cells.iter_mut().zip(columns.ok_or(Failure::Invalid)?) {
            // SAFETY: a column that is not NULL is an array of six cells.
            *cells = *unsafe { column.as_ref() }.ok_or(Failure::Invalid)?;
        }
        Ok(Self { cells, fields: CF { board: ptr::null_mut(), ..game } })
    }

    /// `last` is the cell that was just filled.
    pub fn new(board: &Board, mover: Player, last: Option<(Column, Row)>) -> Self {
        let cells =
            Column::ALL.map(|column| Row::ALL.map(|row| PlayerCode::of(board.get(column, row))));
        let fields = CF {
            board: ptr::null_mut(),
            currentPlayer: PlayerCode::of(Some(mover)),
            movesDone: board.disc_count(),
            lastRow: last.map_or(-1, |(_, row)| row.index() as c_int),
            lastColumn: last.map_or(-1, |(column, _)| column.index() as c_int),
        };
        Self { cells, fields }
    }

    /// `last` is the column that was just played.
    pub fn of_position(position: &Position, last: Option<Column>) -> Self {
        let board = position.board();
        let top = |column| Row::ALL.into_iter().rfind(|&row| board.get(column, row).is_some());
        Self::new(board, position.mover(), last.and_then(|column| Some((column, top(column)?))))
    }

    pub fn board(&self) -> Result<Board, Failure> {
        let mut board = Board::EMPTY;
        for column in Column::ALL {
            for row in Row::ALL {
                board.set(column, row, self.cells[column.index()][row.index()].disc()?);
            }
        }
        Ok(board)
    }

    pub fn mover(&self) -> Result<Player, Failure> {
        self.fields.currentPlayer.player().ok_or(Failure::Invalid)
    }

    pub fn position(&self) -> Result<Position, Failure> {
        Position::new(self.board()?, self.mover()?).map_err(|_| Failure::Invalid)
    }

    /// The state after a move, or `None` if the column is full.
    pub fn play(&self, column: Column) -> Result<Option<Self>, Failure> {
        let (mut board, mover) = (self.board()?, self.mover()?);
        Ok(board.landing_row(column).map(|row| {
            board.set(column, row, Some(mover));
            Self::new(&board, mover.opponent(), Some((column, row)))
        }))
    }

    /// A new `CF` after the move, or an unchanged one if there is none.
    pub fn allocate_after(&self, column: Option<Column>) -> Result<CF, Failure> {
        let next = column.map(|column| self.play(column)).transpose()?.flatten();
        next.unwrap_or(*self).allocate()
    }

    /// A new `CF` that the C program owns.
    pub fn allocate(&self) -> Result<CF, Failure> {
        let mut pointers = Block::new([ptr::null_mut::<PlayerCode>(); COLUMNS])?;
        let mut columns = [const { None }; COLUMNS];
        for (column, cells) in columns.iter_mut().zip(self.cells) {
            *column = Some(Block::new(cells)?);
        }
        *pointers.get_mut() = columns.map(|c| c.map_or(ptr::null_mut(), |c| c.into_raw().cast()));
        Ok(CF { board: pointers.into_raw().cast(), ..self.fields })
    }

    /// Lends a `CF` on the stack, so that a search allocates nothing for its leaves.
    pub fn lend<R>(mut self, borrower: impl FnOnce(CF) -> R) -> R {
        let first = self.cells.as_mut_ptr();
        let mut columns: [*mut PlayerCode; COLUMNS] =
            array::from_fn(|i| first.wrapping_add(i).cast());
        borrower(CF { board: columns.as_mut_ptr(), ..self.fields })
    }
}

/// Frees the columns and the array that points to them.
///
/// # Safety
/// Each of them is NULL or a block from `malloc` that is not used again.
pub(crate) unsafe fn delete(game: CF) {
    if game.board.is_null() {
        return;
    }
    for column in 0..COLUMNS {
        // SAFETY: the board is an array of seven pointers, and the caller gives up each.
        unsafe { blocks::free(*game.board.add(column)) };
    }
    // SAFETY: the caller gives up the board.
    unsafe { blocks::free(game.board) };
}

//! Translation between C's `CF` and the core's types.

use std::ffi::c_int;
use std::ptr;

use cf_core::{Board, Column, Player, Position};

use crate::blocks::{self, Block};
use crate::course::types::{CF, PlayerCode};
use crate::failure::Failure;
use crate::foreign;

pub(crate) const COLUMNS: usize = Board::COLUMNS.len();
pub(crate) const ROWS: usize = Board::HEIGHT;

pub(crate) type ColumnCells = [PlayerCode; ROWS];
pub(crate) type ColumnPointers = [*mut PlayerCode; COLUMNS];

/// A copy of everything that a `CF` holds.
#[derive(Clone, Copy)]
pub(crate) struct State {
    pub cells: [ColumnCells; COLUMNS],
    /// The fields beside the board, whose pointer is NULL here.
    pub fields: CF,
}

impl State {
    /// # Safety
    /// `game` follows the crate's rule for pointers.
    pub unsafe fn read(game: CF) -> Result<Self, Failure> {
        // SAFETY: a board that is not NULL is an array of seven pointers.
        let columns = unsafe { foreign::read(game.board.cast::<ColumnPointers>()) };
        let mut cells = [[PlayerCode::of(None); ROWS]; COLUMNS];
        for (cells, column) in cells.iter_mut().zip(columns.ok_or(Failure::Invalid)?) {
            if column.is_null() {
                return Err(Failure::Invalid);
            }
            // SAFETY: a column that is not NULL is an array of six cells.
            unsafe { foreign::copy(column, cells.as_mut_ptr(), ROWS) };
        }
        Ok(Self { cells, fields: CF { board: ptr::null_mut(), ..game } })
    }

    /// `last` is the cell that was just filled.
    pub fn new(board: &Board, mover: Player, last: Option<(Column, usize)>) -> Self {
        let fields = CF {
            board: ptr::null_mut(),
            currentPlayer: PlayerCode::of(Some(mover)),
            movesDone: board.disc_count(),
            lastRow: last.map_or(-1, |(_, row)| row as c_int),
            lastColumn: last.map_or(-1, |(column, _)| column.index() as c_int),
        };
        Self { cells: board.map(PlayerCode::of), fields }
    }

    pub fn board(&self) -> Result<Board, Failure> {
        let mut board = Board::EMPTY;
        for column in Board::COLUMNS {
            for row in 0..ROWS {
                board.set(column, row, self.cells[column.index()][row].disc()?);
            }
        }
        Ok(board)
    }

    pub fn mover(&self) -> Result<Player, Failure> {
        self.fields.currentPlayer.player().ok_or(Failure::Invalid)
    }

    pub fn position(&self) -> Result<Position, Failure> {
        self.board()?.position(self.mover()?).map_err(|_| Failure::Invalid)
    }

    /// The state after a move, or `None` if the column is full or not on the board.
    pub fn play(&self, column: Column) -> Result<Option<Self>, Failure> {
        let (mut board, mover) = (self.board()?, self.mover()?);
        let row = board.drop_disc(column, mover);
        Ok(row.map(|row| Self::new(&board, mover.opponent(), Some((column, row)))))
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
}

/// Frees the columns and the array that points to them.
///
/// # Safety
/// Each of them is NULL or a block from `malloc` that is not used again.
pub(crate) unsafe fn delete(game: CF) {
    // SAFETY: a board that is not NULL is an array of seven pointers.
    let columns = unsafe { foreign::read(game.board.cast::<ColumnPointers>()) };
    for column in columns.into_iter().flatten() {
        // SAFETY: the caller gives up each column.
        unsafe { blocks::free(column) };
    }
    // SAFETY: the caller gives up the board.
    unsafe { blocks::free(game.board) };
}

//! The assignment's types.

use std::ffi::{c_int, c_uint};
use std::ptr;

use crate::failure::Failure;

/// The width of the board.
#[allow(dead_code, reason = "read by cbindgen")]
pub const cfCOLUMNS: c_int = 7;

/// The height of the board.
#[allow(dead_code, reason = "read by cbindgen")]
pub const cfROWS: c_int = 6;

/// A player, or what lies in a cell. None is nobody, and an empty cell.
#[repr(C)]
#[allow(dead_code, reason = "read by cbindgen")]
pub enum Player {
    None,
    One,
    Two,
}

/// A `Player` as C passes it, which may be any number. The header calls it `Player` too.
///
/// cbindgen:no-export
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerCode(c_uint);

impl PlayerCode {
    pub(crate) fn of(player: Option<cf_core::Player>) -> Self {
        Self(player.map_or(0, |player| player.number().into()))
    }

    pub(crate) fn disc(self) -> Result<Option<cf_core::Player>, Failure> {
        match self.0 {
            0 => Ok(None),
            1 => Ok(Some(cf_core::Player::One)),
            2 => Ok(Some(cf_core::Player::Two)),
            _ => Err(Failure::Invalid),
        }
    }

    pub(crate) fn player(self) -> Option<cf_core::Player> {
        self.disc().ok().flatten()
    }
}

/// The whole state of a game. You may write to its cells and fields.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(clippy::upper_case_acronyms)]
pub struct CF {
    /// The cells, indexed by column and then row, both from 0. Row 0 is the bottom.
    pub board: *mut *mut PlayerCode,
    /// Whose turn it is.
    pub currentPlayer: PlayerCode,
    /// How many discs have been played.
    pub movesDone: c_uint,
    /// The row of the latest disc, from 0, or -1 before the first move.
    pub lastRow: c_int,
    /// The column of the latest disc, from 0, or -1 before the first move.
    pub lastColumn: c_int,
}

impl CF {
    /// What a function returns when it fails.
    pub(crate) const FAILED: Self = Self {
        board: ptr::null_mut(),
        currentPlayer: PlayerCode(0),
        movesDone: 0,
        lastRow: -1,
        lastColumn: -1,
    };
}

/// Seven pointers, one for each column, to the state after that move. NULL marks a full column.
pub type Generation = *mut *mut CF;

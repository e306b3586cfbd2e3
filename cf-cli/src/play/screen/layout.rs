//! Where the board lies on the screen, for drawing it and for the mouse.

use cf_core::{Column, Size};
use ratatui::layout::Rect;

/// The characters across and the lines down that a cell takes with its gap, the largest first.
const SCALES: [(u16, u16); 3] = [(6, 3), (4, 2), (3, 1)];
/// The pointer, the frame, the columns' names, and two lines of results.
const AROUND: u16 = 6;
const PANEL_WIDTH: u16 = 32;
const NARROW_PANEL: u16 = 27;
const PANEL_HEIGHT: u16 = 20;
const GAP: u16 = 3;

pub struct Layout {
    pub board: Rect,
    /// The text beside the board.
    pub panel: Rect,
    /// The width of a column.
    pub cell: usize,
    /// The lines from one row to the next.
    pub pitch: usize,
}

impl Layout {
    /// Whether a disc is drawn in two rows, and a column has room for words.
    pub fn is_large(&self) -> bool {
        self.pitch > 2
    }

    /// The largest that the screen has room for.
    pub fn of(size: Size, screen: Rect) -> Option<Self> {
        SCALES.into_iter().find_map(|(cell, pitch)| {
            let width = cell * size.width() as u16 + 2;
            let height =
                (pitch * size.height() as u16 - u16::from(pitch > 1) + AROUND).max(PANEL_HEIGHT);
            let room =
                screen.width.checked_sub(width + GAP).filter(|&room| room >= NARROW_PANEL)?;
            let board = Rect::new(
                room.saturating_sub(PANEL_WIDTH) / 2,
                screen.height.checked_sub(height)? / 2,
                width,
                height,
            );
            let panel = Rect::new(
                board.right() + GAP,
                board.y + 1,
                room.min(PANEL_WIDTH),
                screen.height - board.y - 1,
            );
            Some(Self { board, panel, cell: cell.into(), pitch: pitch.into() })
        })
    }

    pub fn column_at(&self, size: Size, x: u16) -> Option<Column> {
        size.column(usize::from(x.checked_sub(self.board.x + 1)?) / self.cell + 1)
    }
}

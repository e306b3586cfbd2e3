//! Where the large board lies on the screen, for drawing it and for the mouse.

use cf_core::{Column, Row};
use ratatui::layout::Rect;

/// The width of a column.
pub const CELL: usize = 6;
pub const WIDTH: u16 = (CELL * Column::ALL.len() + 2) as u16;
/// The cursor, the frame around six rows with gaps between them, the numbers, and the results.
const HEIGHT: u16 = (1 + 2 + 3 * Row::ALL.len() - 1 + 1 + 2) as u16;
const PANEL: u16 = 32;
const GAP: u16 = 3;

/// Where the large board goes, if the screen has room for it.
pub fn board(screen: Rect) -> Option<Rect> {
    let x = screen.width.checked_sub(WIDTH + GAP + PANEL)? / 2;
    let y = screen.height.checked_sub(HEIGHT)? / 2;
    Some(Rect::new(x, y, WIDTH, HEIGHT))
}

/// The text beside the board.
pub fn panel(board: Rect) -> Rect {
    Rect::new(board.right() + GAP, board.y + 1, PANEL, board.height - 1)
}

pub fn column_at(screen: Rect, x: u16) -> Option<Column> {
    Column::ALL.get(usize::from(x.checked_sub(board(screen)?.x + 1)?) / CELL).copied()
}

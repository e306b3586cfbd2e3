//! The answers to a batch, as the bytes of a numpy array.

use cf_core::{ByColumn, Position, Score};

/// `NO_MOVE` in `_batches.py`.
const NO_MOVE: i32 = -128;

/// A row for each good position. All rows have the same shape.
#[derive(Default)]
pub struct Rows {
    pub bytes: Vec<u8>,
    pub shape: Option<[usize; 2]>,
}

impl Rows {
    fn push(
        &mut self,
        shape: [usize; 2],
        bytes: impl Iterator<Item = u8>,
    ) -> Result<(), &'static str> {
        if shape != *self.shape.get_or_insert(shape) {
            return Err("its board has another width or height than those before it");
        }
        self.bytes.extend(bytes);
        Ok(())
    }

    pub fn push_scores(&mut self, scores: &ByColumn<Score>) -> Result<(), &'static str> {
        self.push(
            [1, scores.len()],
            scores.iter().map(|score| score.map_or(NO_MOVE, Score::get) as u8),
        )
    }

    /// The mover's discs and then the opponent's, each row by row from the top.
    pub fn push_planes(&mut self, position: &Position) -> Result<(), &'static str> {
        let (size, mover) = (position.size(), position.mover());
        let row = move |player, row| {
            size.columns().map(move |column| u8::from(position.get(column, row) == Some(player)))
        };
        let plane = |player| (0..size.height()).rev().flat_map(move |index| row(player, index));
        self.push(
            [size.height(), size.width()],
            [mover, mover.opponent()].into_iter().flat_map(plane),
        )
    }
}

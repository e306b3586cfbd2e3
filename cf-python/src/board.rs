//! A position without its history.

use cf_core::notation::Setup;
use cf_core::{Column, Game, Player, Position};
use pyo3::prelude::*;

use crate::error::bad_value;

#[pyclass(frozen, eq, hash, from_py_object, module = "cf_games._native")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub Position);

pub fn indices(columns: impl IntoIterator<Item = Column>) -> Vec<usize> {
    columns.into_iter().map(Column::index).collect()
}

pub fn moves_of(game: &Game) -> Vec<usize> {
    indices(game.moves().iter().copied())
}

impl Board {
    pub fn column(&self, index: i64) -> PyResult<Column> {
        let size = self.0.size();
        let found = usize::try_from(index).ok().and_then(|index| size.column(index + 1));
        found
            .ok_or_else(|| bad_value(format!("a column is 0 to {}, not {index}", size.width() - 1)))
    }
}

#[pymethods]
impl Board {
    fn measures(&self) -> (usize, usize, usize) {
        let size = self.0.size();
        (size.width(), size.height(), size.connect())
    }

    fn mover(&self) -> u8 {
        self.0.mover().number()
    }

    fn winner(&self) -> Option<u8> {
        self.0.winner().map(Player::number)
    }

    fn rows(&self) -> Vec<Vec<u32>> {
        let size = self.0.size();
        let cell = |column, row| self.0.get(column, row).map_or(0, |player| player.number().into());
        let row = |row| size.columns().map(|column| cell(column, row)).collect();
        (0..size.height()).rev().map(row).collect()
    }

    fn legal(&self) -> Vec<usize> {
        indices(self.0.size().columns().filter(|&column| self.0.play(column).is_ok()))
    }

    fn play(&self, column: i64) -> PyResult<Self> {
        self.0.play(self.column(column)?).map(Self).map_err(bad_value)
    }

    fn disc_count(&self) -> usize {
        self.0.disc_count()
    }

    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// Some order of moves that builds it.
    fn moves(&self) -> PyResult<Vec<usize>> {
        let game = Setup::Board(self.0).to_game();
        let game =
            game.ok_or_else(|| bad_value("no order of moves was found that builds this board"))?;
        Ok(moves_of(&game))
    }

    fn name(&self, column: i64) -> PyResult<String> {
        Ok(self.0.size().label(self.column(column)?).to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

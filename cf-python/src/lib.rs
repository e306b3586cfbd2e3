//! `cf_games._native`. It only translates; `_native.pyi` has its signatures, and the Python files
//! beside that make the interface for users. Columns and heaps count from 0.
#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod board;
mod engine;
mod error;
mod given;
mod many;
mod nim;
mod reader;
mod reason;
mod rows;
mod waiting;

use pyo3::prelude::*;

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{board::Board, engine::Engine, engine::interval, nim::Nim, reader::Reader};

    #[pymodule_export]
    const MOST_VALUES: usize = super::given::MOST_VALUES;
    #[pymodule_export]
    const MOST_IN_A_ROW: usize = cf_formats::connect4::MOST_VALUES;
}

//! Our errors as Python's exceptions.

use std::fmt::Display;

use cf_core::SolveError;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyValueError};

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn unsolved(error: SolveError) -> PyErr {
    if error == SolveError::NoMemory {
        PyMemoryError::new_err(error.to_string())
    } else {
        bad_value(error)
    }
}

//! Our errors as Python's exceptions.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

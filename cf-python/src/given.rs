//! Python's objects in a form that can be read without the GIL.

use std::fmt::Write;

use cf_core::Position;
use cf_formats::MAX_VALUE;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::board::Board;
use crate::error::bad_value;

const DEEPEST: usize = 12;
pub const MOST_VALUES: usize = 1_000_000;
/// A float holds every whole number below this.
const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

pub enum Given {
    Text(PyBackedStr),
    /// Lists and dictionaries, written as JSON.
    Data(String),
    /// The digits of a whole number, which is what pandas makes of moves such as `4453`.
    Number(String),
    Board(Box<Position>),
}

impl Given {
    /// `plain` turns any other object into a `Board`, or into lists, dictionaries and numbers.
    pub fn of(object: &Bound<PyAny>, plain: &Bound<PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Self::Text);
        }
        // A narrower float may have lost digits long before that.
        if let Ok(number) = object.cast::<PyFloat>().map(PyFloatMethods::value)
            && number.fract() == 0.0
        {
            let rounded = "these moves were rounded to a float; load the column with dtype=str";
            return (number < EXACT_FLOATS)
                .then(|| Self::Number(number.to_string()))
                .ok_or_else(|| bad_value(rounded));
        }
        let (object, mut json) = (plain.call1((object,))?, String::new());
        if let Ok(Board(position)) = object.extract() {
            return Ok(Self::Board(position.into()));
        } else if object.is_exact_instance_of::<PyInt>() {
            return Ok(Self::Number(object.str()?.to_string()));
        }
        write(plain, &object, &mut json, 0, &mut { MOST_VALUES })?;
        json.starts_with(['[', '{', '"'])
            .then_some(Self::Data(json))
            .ok_or_else(|| no_position(object))
    }
}

pub fn no_position(value: impl std::fmt::Display) -> PyErr {
    bad_value(format!(
        "{value} is no position; give moves as a string such as \"4453\" or a list such as [3, 3, 4, 2]"
    ))
}

fn write(
    plain: &Bound<PyAny>,
    object: &Bound<PyAny>,
    json: &mut String,
    depth: usize,
    left: &mut usize,
) -> PyResult<()> {
    *left = left.checked_sub(1).filter(|_| depth < DEEPEST && json.len() <= MAX_VALUE).ok_or_else(|| {
            bad_value(format!("a position has at most {MOST_VALUES} values, nested {DEEPEST} deep, in {MAX_VALUE} bytes"))
        })?;
    if object.is_instance_of::<PyBool>() {
        json.push(if object.is_truthy()? { '1' } else { '0' });
    } else if object.is_instance_of::<PyInt>() {
        let too_large = |_| bad_value("a number is too large for a position");
        _ = write!(json, "{}", object.extract::<i64>().map_err(too_large)?);
    } else if object.is_instance_of::<PyFloat>() {
        _ = write!(json, "{}", object.extract::<f64>()?);
    } else if object.is_instance_of::<PyString>() {
        _ = write!(json, "{}", serde_json::Value::from(object.extract::<String>()?));
    } else if object.is_none() {
        json.push_str("null");
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        json.push('[');
        for part in object.try_iter()? {
            write(plain, &part?, json, depth + 1, left)?;
            json.push(',');
        }
        json.push(']');
    } else if let Ok(fields) = object.cast::<PyDict>() {
        json.push('{');
        for (name, part) in fields {
            _ = write!(json, "{}:", serde_json::Value::from(name.to_string()));
            write(plain, &part, json, depth + 1, left)?;
            json.push(',');
        }
        json.push('}');
    } else {
        write(plain, &plain.call1((object,))?, json, depth + 1, left)?;
    }
    Ok(())
}

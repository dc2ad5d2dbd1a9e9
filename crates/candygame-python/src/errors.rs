//! Our errors as Python's exceptions.

use std::fmt::Display;

use candygame::{Error, ErrorKind, Rules};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::{PyErr, PyResult};

pub fn exception(kind: ErrorKind, message: impl Display) -> PyErr {
    match kind {
        ErrorKind::Memory => PyMemoryError::new_err(message.to_string()),
        _ => PyValueError::new_err(message.to_string()),
    }
}

pub fn from_core(error: Error) -> PyErr {
    exception(error.kind(), error)
}

pub fn from_view(error: candygame_views::Error) -> PyErr {
    exception(error.kind(), error)
}

pub fn parse_rules(game: &str) -> PyResult<Rules> {
    game.parse().map_err(from_core)
}

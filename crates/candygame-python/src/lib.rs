//! `candygame._native`: thin glue under the Python package, which holds the API and its docs.

mod batch;
mod decimal;
mod errors;
mod interrupt;
mod numbers;
mod position;
mod row;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| candygame_cli::run(arguments))
}

#[pyfunction]
fn max_length(game: &str) -> PyResult<usize> {
    Ok(errors::parse_rules(game)?.max_length())
}

#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<position::Position>()?;
    module.add_class::<row::Row>()?;
    module.add_function(wrap_pyfunction!(batch::fill_margins, module)?)?;
    module.add_function(wrap_pyfunction!(batch::amounts, module)?)?;
    module.add_function(wrap_pyfunction!(batch::count_moves, module)?)?;
    module.add_function(wrap_pyfunction!(batch::gather, module)?)?;
    module.add_function(wrap_pyfunction!(numbers::amount, module)?)?;
    module.add_function(wrap_pyfunction!(max_length, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}

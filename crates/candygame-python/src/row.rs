//! Rows, from integers, arrays and text.

use std::io::{self, Read};

use candygame::{Progress, Reader};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList};

use crate::errors::{exception, from_core};
use crate::interrupt::interruptibly;

const QUICK_TEXT: usize = 1 << 18;

#[pyclass(frozen, eq, hash, module = "candygame._native")]
#[derive(PartialEq, Hash)]
pub struct Row(pub candygame::Row);

#[pymethods]
impl Row {
    /// From little-endian 64-bit integers.
    #[new]
    fn new(packed: &[u8], scale: u32) -> PyResult<Self> {
        let mut values = room_for(packed.len() / 8)?;
        values.extend(packed.as_chunks().0.iter().map(|&bytes| i64::from_le_bytes(bytes)));
        Ok(Self(candygame::Row::with_scale(values, scale)))
    }

    /// `None` unless every item is an `int` that fits.
    #[staticmethod]
    fn of_ints(items: &Bound<'_, PyList>) -> PyResult<Option<Self>> {
        let mut values = room_for(items.len())?;
        values.extend(items.iter().map_while(|item| item.cast::<PyInt>().ok()?.extract::<i64>().ok()));
        Ok((values.len() == items.len()).then(|| Self(values.into())))
    }

    /// From one number a line. An error names the number's index in place of its line.
    #[staticmethod]
    fn of_numbers(py: Python<'_>, lines: &str) -> PyResult<Self> {
        // Starting with `[0` rules out titles and count lines, whatever the first number is.
        let text = "[0\n".as_bytes().chain(lines.as_bytes()).chain("]".as_bytes());
        interruptibly(py, lines.len() < QUICK_TEXT, |progress| {
            let row = Reader::new().read(Stoppable { text, progress }).map_err(|error| {
                let index =
                    error.place().map_or(String::new(), |place| format!("index {}: ", place.line() - 2));
                let hint = error.hint().map_or(String::new(), |hint| format!("; {hint}"));
                exception(error.kind(), format_args!("{index}{}{hint}", error.message()))
            })?;
            Ok(Self(candygame::Row::with_scale(row.values()[1..].to_vec(), row.scale())))
        })
    }

    /// From text in any form, with the reader's notes.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        text: &[u8],
        count_line: Option<bool>,
        column: Option<&str>,
        decimal_comma: bool,
    ) -> PyResult<(Self, Vec<String>)> {
        let reader =
            count_line.into_iter().fold(Reader::new().decimal_comma(decimal_comma), Reader::count_line);
        let mut reader = column.into_iter().fold(reader, Reader::column);
        let row = interruptibly(py, text.len() < QUICK_TEXT, |progress| {
            reader.read(Stoppable { text, progress }).map_err(from_core)
        })?;
        Ok((Self(row), reader.notes().to_vec()))
    }

    #[getter]
    fn scale(&self) -> u32 {
        self.0.scale()
    }

    /// The values as little-endian 64-bit integers.
    fn packed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, 8 * self.0.len(), |packed| {
            packed
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(self.0.values())
                .for_each(|(bytes, value)| *bytes = value.to_le_bytes());
            Ok(())
        })
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}

fn room_for(count: usize) -> PyResult<Vec<i64>> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(count)
        .map_err(|_| PyMemoryError::new_err("out of memory; try a shorter row"))?;
    Ok(values)
}

struct Stoppable<'a, R> {
    text: R,
    progress: &'a Progress,
}

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.is_cancelled() { Err(io::Error::other("cancelled")) } else { self.text.read(buffer) }
    }
}

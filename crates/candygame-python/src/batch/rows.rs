//! The rows of a batch, laid end to end, and their way to whole numbers.

use std::borrow::Cow;
use std::ops::Range;

use candygame::Progress;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::grid::{self, Grid};
use crate::errors::{located, reserve};
use crate::numbers::{Numbers, to_common_scale};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// The words, their kinds, where each row starts, and how long each was before it was cut.
type Gathered<'py> = (Array<'py, i64>, Array<'py, i16>, Array<'py, usize>, Array<'py, usize>);

/// Lays out rows that are Python objects, each cut to its length if `lengths` gives one.
#[pyfunction]
pub fn gather<'py>(
    rows: &Bound<'py, PyAny>,
    lengths: Option<PyReadonlyArray1<'py, usize>>,
    exact: bool,
    items_of: &Bound<'py, PyAny>,
    simplify: Bound<'py, PyAny>,
) -> PyResult<Gathered<'py>> {
    let py = rows.py();
    let lengths = lengths.as_ref().map_or(Ok(&[][..]), PyReadonlyArray1::as_slice)?;
    let (mut numbers, mut starts, mut widths) = (Numbers::new(exact, simplify), Vec::new(), Vec::new());
    for (index, row) in rows.try_iter()?.enumerate() {
        py.check_signals()?;
        reserve(&mut starts, 1).and_then(|()| reserve(&mut widths, 1))?;
        starts.push(numbers.words.len());
        let row = row?;
        let items = if row.is_exact_instance_of::<PyList>() { Ok(row) } else { items_of.call1((row,)) };
        let width = items
            .and_then(|items| numbers.extend(&items, lengths.get(index).map_or(usize::MAX, |&most| most)));
        widths.push(width.map_err(|error| located(py, format_args!("row {index}"), error))?);
    }
    let Numbers { words, kinds, .. } = numbers;
    Ok((words.into_pyarray(py), kinds.into_pyarray(py), starts.into_pyarray(py), widths.into_pyarray(py)))
}

/// `FlatRows` of `_flatten.py`, which describes the fields.
#[derive(FromPyObject)]
pub struct FlatRows<'py> {
    words: PyReadonlyArray1<'py, i64>,
    kinds: PyReadonlyArray1<'py, i16>,
    exact: bool,
    rows: usize,
    width: usize,
    starts: Option<PyReadonlyArray1<'py, usize>>,
    lengths: Option<PyReadonlyArray1<'py, usize>>,
}

/// [`FlatRows`] for use without the GIL.
pub struct Rows<'a> {
    pub words: &'a [i64],
    pub count: usize,
    pub width: usize,
    starts: Option<&'a [usize]>,
    lengths: Option<&'a [usize]>,
    form: Form<'a>,
}

#[derive(Clone, Copy)]
enum Form<'a> {
    Integers,
    /// Exact numbers of these kinds.
    Mixed(&'a [i16]),
    /// Floats that may be rounded.
    Floats {
        keeps_order: bool,
    },
}

/// What one whole number of a row is worth.
#[derive(Clone, Copy)]
pub enum Unit {
    /// `10^-scale`
    Decimal(u32),
    Binary(Grid),
}

/// Some of a batch's rows as whole numbers.
pub struct WholeRows<'a> {
    values: Cow<'a, [i64]>,
    /// Where each row lies in `values`, and its unit.
    pub rows: Vec<(Range<usize>, Unit)>,
}

impl WholeRows<'_> {
    pub fn row(&self, index: usize) -> &[i64] {
        &self.values[self.rows[index].0.clone()]
    }
}

impl<'a> Rows<'a> {
    pub fn new(flat: &'a FlatRows, keeps_order: bool) -> PyResult<Self> {
        let form = match flat.kinds.as_slice()? {
            _ if !flat.exact => Form::Floats { keeps_order },
            kinds if kinds.iter().all(|&kind| kind == 0) => Form::Integers,
            kinds => Form::Mixed(kinds),
        };
        Ok(Self {
            words: flat.words.as_slice()?,
            count: flat.rows,
            width: flat.width,
            starts: flat.starts.as_ref().map(PyReadonlyArray1::as_slice).transpose()?,
            lengths: flat.lengths.as_ref().map(PyReadonlyArray1::as_slice).transpose()?,
            form,
        })
    }

    fn span(&self, row: usize) -> Range<usize> {
        let start = self.starts.map_or(row * self.width, |starts| starts[row]);
        start..start + self.lengths.map_or(self.width, |lengths| lengths[row])
    }

    pub fn whole(&self, chosen: Range<usize>, progress: &Progress) -> PyResult<WholeRows<'a>> {
        let mut row_kinds = Vec::new();
        match self.form {
            Form::Integers => {
                let rows = chosen.map(|row| (self.span(row), Unit::Decimal(0))).collect();
                Ok(WholeRows { values: self.words.into(), rows })
            }
            Form::Mixed(kinds) => self.convert(chosen, |span, values| {
                let start = values.len();
                row_kinds.clear();
                row_kinds.extend_from_slice(&kinds[span.start % kinds.len()..][..span.len()]);
                values.extend_from_slice(&self.words[span]);
                to_common_scale(&mut values[start..], &mut row_kinds, progress).map(Unit::Decimal)
            }),
            Form::Floats { keeps_order } => self.convert(chosen, |span, values| {
                let (floats, start) = (&self.words[span], values.len());
                let grid = Grid::round(floats, values)?;
                if keeps_order {
                    grid::keep_order(floats, &mut values[start..]);
                }
                Ok(Unit::Binary(grid))
            }),
        }
    }

    /// `append` adds the whole numbers for a span of the words, and returns their unit.
    fn convert(
        &self,
        chosen: Range<usize>,
        mut append: impl FnMut(Range<usize>, &mut Vec<i64>) -> Result<Unit, String>,
    ) -> PyResult<WholeRows<'a>> {
        let (mut values, mut rows) = (Vec::new(), Vec::with_capacity(chosen.len()));
        reserve(&mut values, chosen.clone().map(|row| self.span(row).len()).sum())?;
        for row in chosen {
            let start = values.len();
            let unit = append(self.span(row), &mut values)
                .map_err(|cause| PyValueError::new_err(format!("row {row}: {cause}")))?;
            rows.push((start..values.len(), unit));
        }
        Ok(WholeRows { values: values.into(), rows })
    }
}

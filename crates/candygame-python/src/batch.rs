//! Solves many rows on all the cores.

use std::sync::{Mutex, PoisonError};
use std::thread;

use candygame::{Progress, Rules, Solver};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::errors::{exception, parse_rules};
use crate::interrupt::interruptibly;

/// A share of the work has about this many values at most, which bounds the wait for Ctrl-C.
const SHARE_VALUES: usize = 1 << 16;
const QUICK_VALUES: usize = 500;

/// Fills `out` with each row's margin, or with the margins of its first moves. The rows lie end to
/// end in `values`, and are of one length unless `bounds` says where each starts.
#[pyfunction]
pub fn fill_margins(
    game: &str,
    values: PyReadonlyArray1<'_, i64>,
    rows: usize,
    bounds: Option<Vec<usize>>,
    by_move: bool,
    mut out: PyReadwriteArray1<'_, i64>,
) -> PyResult<()> {
    let (py, rules, values, out) = (values.py(), parse_rules(game)?, values.as_slice()?, out.as_slice_mut()?);
    if out.is_empty() {
        return Ok(());
    }
    let batch =
        Batch { rules, values, bounds, length: values.len() / rows, by_move, columns: out.len() / rows };
    let is_quick = values.len() <= QUICK_VALUES;
    interruptibly(py, is_quick, |progress| {
        let threads = if is_quick { 1 } else { thread::available_parallelism().map_or(1, usize::from) };
        let share_rows = (SHARE_VALUES / batch.length.max(1)).min(rows.div_ceil(threads)).max(1);
        let shares = Mutex::new((0..).step_by(share_rows).zip(out.chunks_mut(share_rows * batch.columns)));
        let next_share = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((first, out)) = next_share().filter(|_| !progress.is_cancelled()) {
                if let Err(error) = batch.fill(first, out, progress) {
                    // Earlier shares run on, so the error that is raised is always the first row's.
                    while next_share().is_some() {}
                    return Some((first, error));
                }
            }
            None
        };
        let first_error = thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads.min(rows))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let own = work();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.chain([own]).flatten().min_by_key(|(first, _)| *first)
        });
        first_error.map_or(Ok(()), |(_, error)| Err(error))
    })
}

struct Batch<'a> {
    rules: Rules,
    values: &'a [i64],
    bounds: Option<Vec<usize>>,
    /// The rows' mean length.
    length: usize,
    by_move: bool,
    columns: usize,
}

impl Batch<'_> {
    fn row(&self, index: usize) -> &[i64] {
        match &self.bounds {
            Some(bounds) => &self.values[bounds[index]..bounds[index + 1]],
            None => &self.values[index * self.length..][..self.length],
        }
    }

    fn fill(&self, first: usize, out: &mut [i64], progress: &Progress) -> PyResult<()> {
        let rows: Vec<&[i64]> =
            (first..first + out.len() / self.columns).map(|index| self.row(index)).collect();
        let solver = Solver::new().progress(progress);
        let solve = if self.by_move { Solver::move_margins } else { Solver::margins };
        let margins = solve(&solver, &self.rules, &rows).map_err(|error| {
            match rows.iter().position(|row| row.len() > self.rules.max_length()) {
                Some(offset) => exception(error.kind(), format_args!("row {}: {error}", first + offset)),
                None => exception(error.kind(), error),
            }
        })?;
        for (index, (cell, margin)) in out.iter_mut().zip(margins).enumerate() {
            *cell = margin.try_into().map_err(|_| {
                let row = first + index / self.columns;
                PyOverflowError::new_err(format!(
                    "row {row}: the margin does not fit in 64 bits; solve() gives it exactly"
                ))
            })?;
        }
        Ok(())
    }
}

use std::sync::Arc;

use crate::error::Error;
use crate::model::amount::{Amount, grouped};

/// No game takes more. It ends endless input within seconds, and keeps a count within 32 bits.
pub(crate) const LONGEST_ROW: usize = 1_000_000_000;

/// Refuses a row of more than `limit` values. `task` says whose limit it is, such as "for ends".
pub(crate) fn too_long(limit: usize, task: &str) -> Error {
    let message = format!("the row is too long: the limit {task} is {} values", grouped(limit));
    Error::past_length(limit, message).with_hint("try a shorter row")
}

/// The numbers that a game is played on. Cloning is cheap.
///
/// Decimals are held exactly, as whole multiples of `10^-scale`, and every result counts that same
/// unit. Parsing a row from text uses the default [`Reader`](crate::Reader) and drops its notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    values: Arc<Vec<i64>>,
    scale: u32,
}

impl Row {
    /// The row whose numbers are `value / 10^scale`.
    pub fn with_scale(values: Vec<i64>, scale: u32) -> Self {
        Self { values: Arc::new(values), scale }
    }

    /// The values, in units of `10^-scale`.
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// The number of decimal places: 0 for a row of integers.
    pub fn scale(&self) -> u32 {
        self.scale
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// A value, gain, score or margin of this row, in the user's units.
    pub fn amount(&self, units: impl Into<i128>) -> Amount {
        Amount::new(units.into(), self.scale)
    }
}

impl From<Vec<i64>> for Row {
    fn from(values: Vec<i64>) -> Self {
        Self::with_scale(values, 0)
    }
}

impl From<&[i64]> for Row {
    fn from(values: &[i64]) -> Self {
        values.to_vec().into()
    }
}

impl<const N: usize> From<[i64; N]> for Row {
    fn from(values: [i64; N]) -> Self {
        values.to_vec().into()
    }
}

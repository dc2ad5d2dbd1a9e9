//! `ends` in linear time, after Tomasz Idziaszek's algorithm for coins in a row.
//!
//! Whoever takes a neighbour of a peak hands over the peak, and then gets its other neighbour. So
//! three neighbours `x, m, y` with `m >= x` and `m >= y` play like the one value `x - m + y`:
//!
//! ```text
//!   5  3  8  4  6  9       8 is a peak: 3 - 8 + 4 = -1
//!      └──┬──┘
//!   5    -1     6  9       no peak is left; the players take 9, 6, 5, -1 in turn
//!
//!   lead = 9 - 6 + 5 - (-1) = 9
//! ```
//!
//! When no peak is left the row is a *valley*, where taking the larger end is best. Fusing in any
//! order leaves the same valley, so parts of a row can be fused apart and then joined.

mod alternating;
mod cuts;
mod guide;
mod lead;
mod live_cuts;
mod slider;
mod stream;
mod valley;

pub(crate) use cuts::Cuts;
pub(crate) use guide::EndsGuide;
pub(crate) use slider::Slider;
pub(crate) use stream::EndsStream;

use crate::error::Result;
use crate::model::game::Board;
use valley::Valley;

/// The leads of taking the front and the back of `values`, which is not empty. O(n).
pub(crate) fn end_leads(board: &Board, values: &[i64]) -> Result<Vec<i128>> {
    const REPORT_EVERY: usize = 1 << 20;
    let [front, inside @ .., back] = values else {
        return Ok(vec![board.goal.worth(values[0].into())]);
    };
    let mut valley = Valley::new(board.goal);
    let mut total = i128::from(*front) + i128::from(*back);
    for (index, part) in inside.chunks(REPORT_EVERY).enumerate() {
        board.report(index * REPORT_EVERY, inside.len())?;
        total += valley.extend(part)?;
    }
    if values.len() == board.values.len() {
        board.sums.total.get_or_init(|| total);
    }
    Ok(valley.end_leads(*front, *back))
}

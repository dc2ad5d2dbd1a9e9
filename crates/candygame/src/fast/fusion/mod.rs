//! The tuned twin of [`algorithms::fusion`](crate::algorithms::fusion).
//!
//! Fusing in any order leaves the same valley. So parts of a row can be fused apart, by vectors or
//! on other threads, and then joined. The two end values are left out until the last step, so that
//! one valley gives the leads of both first moves.

mod lead;
mod stream;
mod valley;

pub(crate) use stream::EndsStream;

use crate::error::Result;
use crate::goal::Goal;
use crate::progress::Watch;
use valley::Valley;

/// The leads of taking the front and the back of at least two values, and the sum of the values.
pub(crate) fn end_leads(values: &[i64], goal: Goal, watch: Watch) -> Result<([i128; 2], i128)> {
    const REPORT_EVERY: usize = 1 << 20;
    let (front, inside, back) = (values[0], &values[1..values.len() - 1], values[values.len() - 1]);
    let mut valley = Valley::new(goal);
    let mut total = i128::from(front) + i128::from(back);
    for (index, part) in inside.chunks(REPORT_EVERY).enumerate() {
        watch.report(index * REPORT_EVERY, inside.len())?;
        total += valley.extend(part)?;
    }
    Ok((valley.end_leads(front, back), total))
}

//! `ring`: take any value from a circle, and then play `ends` on the rest.
//!
//! Write the row twice. Each opening leaves a stretch of that doubled row, and the next opening
//! leaves the same stretch moved one place on. So one valley slides along.

use super::cuts::Cuts;
use super::slider::Slider;
use crate::error::Result;
use crate::progress::Watch;

/// Turns each value into the lead of opening the circle there. O(n log n).
pub(crate) fn opening_leads(mut values: Vec<i128>, watch: Watch) -> Result<Vec<i128>> {
    let count = values.len();
    let cuts = Cuts::new((0..2 * count).map(|at| values[at % count]))?;
    let mut rest = Slider::at(1);
    for (opening, value) in values.iter_mut().enumerate() {
        watch.report_step(opening, count)?;
        *value -= rest.lead_of(&cuts, opening + 1..opening + count)?;
    }
    Ok(values)
}

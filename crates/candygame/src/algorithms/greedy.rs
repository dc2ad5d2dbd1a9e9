//! `ends` against a second player who must take the larger end, or the front on a tie. The table is
//! filled a length at a time, in O(n^2) time and O(n) memory.

use std::iter::zip;

use super::number::Number;
use crate::error::Result;
use crate::goal::Goal;
use crate::memory;
use crate::progress::Watch;

/// Visits the leads of the stretches of each length from 0 to `longest`, in order of their starts.
/// `is_forced` says whether the greedy player is to move when that many values are left.
#[inline(always)]
pub(crate) fn leads<N: Number>(
    values: &[i64],
    goal: Goal,
    longest: usize,
    is_forced: impl Fn(usize) -> bool,
    watch: Watch,
    mut visit: impl FnMut(usize, &[N]),
) -> Result<()> {
    let values = memory::collect(values.iter().map(|&value| N::of(value)))?;
    let mut shorter = memory::filled(N::ZERO, values.len() + 1)?;
    let mut leads = memory::filled(N::ZERO, values.len() + 1)?;
    visit(0, &shorter);
    for len in 1..=longest {
        watch.report(len, longest)?;
        let is_forced = is_forced(len);
        leads.truncate(values.len() + 1 - len);
        let ends_and_replies = zip(zip(&values, &values[len - 1..]), zip(&shorter[1..], &shorter));
        for (lead, ((&front, &back), (&after_front, &after_back))) in zip(&mut leads, ends_and_replies) {
            let (take_front, take_back) = (goal.worth(front) - after_front, goal.worth(back) - after_back);
            let takes_front = if is_forced { front >= back } else { take_front >= take_back };
            *lead = std::hint::select_unpredictable(takes_front, take_front, take_back);
        }
        visit(len, &leads);
        std::mem::swap(&mut leads, &mut shorter);
    }
    Ok(())
}

//! Any set of takes from the front, in O(n) for each run of consecutive takes.
//!
//! The mover's best score is all that is left, minus the least score that a move can leave to the
//! opponent. Over a run of takes, that least score is a sliding minimum.

use std::ops::RangeInclusive;

use super::number::Number;
use super::window::WindowMin;
use crate::error::Result;
use crate::memory;
use crate::progress::Watch;

/// Visits the length, the sum and the mover's best score of each suffix, from the empty one up.
/// `runs` are in rising order.
#[inline(always)]
pub(crate) fn best_scores<N: Number>(
    worths: impl DoubleEndedIterator<Item = N> + ExactSizeIterator,
    runs: &[RangeInclusive<usize>],
    watch: Watch,
    mut visit: impl FnMut(usize, N, N),
) -> Result<()> {
    let count = worths.len();
    let mut windows = Vec::new();
    for (&smallest, &largest) in runs.iter().map(|run| (run.start(), run.end())) {
        if smallest <= count {
            windows.push((smallest, WindowMin::new(largest - smallest + 1, count - smallest + 1)?));
        }
    }
    // A score enters a run's window when the run's smallest take can reach it, and waits here till then.
    let longest_wait = windows.last().map_or(1, |&(smallest, _)| smallest);
    let mut recent = memory::filled(N::ZERO, longest_wait.next_power_of_two())?;
    let wrap = recent.len() - 1;

    let (mut sum, mut score) = (N::ZERO, N::ZERO);
    visit(0, sum, score);
    for (len, worth) in (1..).zip(worths.rev()) {
        watch.report_step(len, count)?;
        sum = sum + worth;
        // If no take fits, the mover takes all that is left.
        let mut least_reply = if len < *runs[0].start() { N::ZERO } else { N::MAX };
        for (smallest, window) in &mut windows {
            // The last score is still in a register, and reading it back would hold up every step.
            if *smallest == 1 {
                least_reply = window.push(score);
            } else if *smallest <= len {
                least_reply = least_reply.min(window.push(recent[(len - *smallest) & wrap]));
            }
        }
        score = sum - least_reply;
        recent[len & wrap] = score;
        visit(len, sum, score);
    }
    Ok(())
}

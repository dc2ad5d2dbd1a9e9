//! Any set of takes from either end, in O(n^2) for each run of consecutive takes.
//!
//! Fusion does not hold here. The mover's best score on a stretch is its sum, minus the least score
//! on a shorter stretch that a move can leave. Stretches of one length do not depend on one
//! another, so the table is filled a length at a time, in loops that vectorise.

use std::collections::VecDeque;
use std::iter::zip;
use std::ops::RangeInclusive;

use super::number::{Number, min_in_place};
use super::row_window::{Edge, RowWindow};
use crate::error::Result;
use crate::memory;
use crate::progress::Watch;

/// A run of up to this many takes is faster tried take by take than through a window.
const SHORT_RUN: usize = 6;

/// Keeps as much of the table as its caller needs.
pub(crate) trait Keeper<N> {
    /// Gets the scores of stretches of one length, that begin at `start`, `start + 1` and so on.
    fn keep(
        &mut self,
        len: usize,
        start: usize,
        scores: impl DoubleEndedIterator<Item = N> + ExactSizeIterator + Clone,
    );
}

/// Works out the mover's best score on every stretch, from the row's running sums. `runs` are in
/// rising order.
#[inline(always)]
pub(crate) fn best_scores<N: Number>(
    sums: &[N],
    runs: &[RangeInclusive<usize>],
    watch: Watch,
    keeper: &mut impl Keeper<N>,
) -> Result<()> {
    let count = sums.len() - 1;
    if runs[0].contains(&1) && runs[0].contains(&count) {
        return with_any_take(sums, watch, keeper);
    }
    // Each take is tried alone, or is the smallest of a run and has a window for each end.
    let mut takes = Vec::new();
    for run in runs.iter().filter(|run| *run.start() <= count) {
        let (smallest, width) = (*run.start(), count.min(*run.end()) - run.start() + 1);
        if width <= SHORT_RUN {
            takes.extend((smallest..smallest + width).map(|take| (take, None)));
        } else {
            takes.push((smallest, Some([Edge::Left, Edge::Right].map(|edge| RowWindow::new(edge, width)))));
        }
    }
    let lengths_kept = takes.last().map_or(1, |&(take, _)| take);
    // The scores of the latest lengths, longest first.
    let mut shorter = VecDeque::from([memory::filled(N::ZERO, count + 1)?]);
    let (mut row, min) = (Vec::new(), min_in_place());

    for len in 1..=count {
        watch.report(len, count)?;
        // First the row holds the least replies. If no take fits, the mover leaves nothing.
        memory::refill(&mut row, if len < *runs[0].start() { N::ZERO } else { N::MAX }, count + 1 - len)?;
        for (take, windows) in takes.iter_mut().take_while(|(take, _)| *take <= len) {
            let replies = &shorter[*take - 1];
            match windows {
                Some([same_start, same_end]) => {
                    same_start.push(replies, &mut row)?;
                    same_end.push(replies, &mut row)?;
                }
                None => {
                    for (least, (&after_back, &after_front)) in zip(&mut row, zip(replies, &replies[*take..]))
                    {
                        *least = min(*least, after_back.min(after_front));
                    }
                }
            }
        }
        for (cell, (&before, &through)) in zip(&mut row, zip(sums, &sums[len..])) {
            *cell = through - before - *cell;
        }
        keeper.keep(len, 0, row.iter().copied());
        let spare = if shorter.len() == lengths_kept { shorter.pop_back() } else { None };
        shorter.push_front(std::mem::replace(&mut row, spare.unwrap_or_default()));
    }
    Ok(())
}

/// When every take is allowed, no score ever leaves a window. One running minimum for each start and
/// one for each end are enough, so the memory is O(n).
#[inline(always)]
fn with_any_take<N: Number>(sums: &[N], watch: Watch, keeper: &mut impl Keeper<N>) -> Result<()> {
    /// The starts are taken in bands, from the back, so that all that a band uses stays in the cache.
    const BAND: usize = 512;
    let count = sums.len() - 1;
    let (mut least_by_end, min) = (memory::filled(N::ZERO, count + 1)?, min_in_place());
    let score = |before: N, through: N, by_start: N, by_end: N| through - before - by_start.min(by_end);
    for start in (0..count).step_by(BAND).rev() {
        watch.report((count - start).pow(2), count.pow(2))?;
        let mut least_by_start = [N::ZERO; BAND];
        for end in start + 1..=count {
            let stretches = BAND.min(count + 1 - end);
            let (before, through) = (&sums[start..][..stretches], &sums[end..][..stretches]);
            let (by_start, by_end) =
                (&mut least_by_start[..stretches], &mut least_by_end[end..][..stretches]);
            // Storing is what takes the time, so the keeper works out again the scores that it wants.
            keeper.keep(
                end - start,
                start,
                (0..stretches).map(|at| score(before[at], through[at], by_start[at], by_end[at])),
            );
            for at in 0..stretches {
                let score = score(before[at], through[at], by_start[at], by_end[at]);
                (by_start[at], by_end[at]) = (min(by_start[at], score), min(by_end[at], score));
            }
        }
    }
    Ok(())
}

//! The valleys of all the stretches of a row at once.
//!
//! A row of n values has cuts 0 to n around them, and fusing deletes two cuts. One pass from each
//! side finds how far a stretch must reach, each way, for a cut to be deleted in its valley.
//! This is tested against the table, not proved: see `docs/ring.md`.

use std::ops::Range;

use crate::error::Result;
use crate::memory;
use crate::model::game::Goal;

pub(crate) struct Cuts {
    /// `height[k + 1] = value[k] - height[k]`, so a fused block is worth the sum of its two cuts.
    heights: Vec<i128>,
    /// The pass from the left: a cut's deleter lies to its right.
    rightward: Deletions,
    leftward: Deletions,
}

const NEVER: u32 = u32::MAX;

struct Deletions {
    /// For each cut, the cut whose arrival deletes it.
    deleter: Vec<u32>,
    /// The deleted cuts, in order of deletion.
    deleted: Vec<u32>,
    /// For each cut, the part of `deleted` that its arrival deletes.
    spans: Vec<Range<u32>>,
}

impl Deletions {
    /// `fuses` gets four neighbouring cuts in their order of arrival.
    fn new(arrivals: impl ExactSizeIterator<Item = u32>, fuses: impl Fn([u32; 4]) -> bool) -> Result<Self> {
        let count = arrivals.len();
        let mut deleter = memory::filled(NEVER, count)?;
        let mut deleted = memory::with_capacity(count)?;
        let mut spans = memory::filled(0..0, count)?;
        let mut stack = memory::with_capacity(count)?;
        for cut in arrivals {
            let before = deleted.len() as u32;
            while let [.., kept, older, newer] = stack[..]
                && fuses([kept, older, newer, cut])
            {
                stack.truncate(stack.len() - 2);
                deleted.extend([older, newer]);
                (deleter[older as usize], deleter[newer as usize]) = (cut, cut);
            }
            spans[cut as usize] = before..deleted.len() as u32;
            stack.push(cut);
        }
        Ok(Self { deleter, deleted, spans })
    }

    fn deleted_by(&self, cut: usize) -> impl Iterator<Item = usize> {
        let span = &self.spans[cut];
        self.deleted[span.start as usize..span.end as usize].iter().map(|&cut| cut as usize)
    }
}

impl Cuts {
    /// O(n).
    pub fn new(values: &[i64], goal: Goal) -> Result<Self> {
        let mut heights: Vec<i128> = memory::with_capacity(values.len() + 1)?;
        heights.push(0);
        for (cut, &value) in values.iter().enumerate() {
            heights.push(goal.worth(i128::from(value)) - heights[cut]);
        }
        // The middle block is at least the left one, and more than the right one. Both passes must
        // break ties the same way, or they fuse different blocks (as on 1 0 1).
        let is_peak = |cuts: [u32; 4]| {
            let [a, b, c, d] = cuts.map(|cut| heights[cut as usize]);
            c >= a && b > d
        };
        let cuts = 0..heights.len() as u32;
        let rightward = Deletions::new(cuts.clone(), is_peak)?;
        let leftward = Deletions::new(cuts.rev(), |[d, c, b, a]| is_peak([a, b, c, d]))?;
        Ok(Self { heights, rightward, leftward })
    }

    pub(super) fn count(&self) -> usize {
        self.heights.len()
    }

    /// The worth of the fused block between two cuts.
    pub(super) fn block(&self, left: usize, right: usize) -> i128 {
        self.heights[left] + self.heights[right]
    }

    /// Whether the valley of the values in `stretch` has lost `cut`.
    pub(super) fn is_deleted(&self, cut: usize, stretch: &Range<usize>) -> bool {
        let (left, right) = (self.leftward.deleter[cut], self.rightward.deleter[cut]);
        left != NEVER && stretch.start <= left as usize && right as usize <= stretch.end
    }

    /// The cuts that are deleted in `stretch` and would not be without its first value.
    pub(super) fn hanging_on_front(&self, stretch: Range<usize>) -> impl Iterator<Item = usize> {
        self.leftward.deleted_by(stretch.start).filter(move |&cut| self.is_deleted(cut, &stretch))
    }

    /// The cuts that are deleted in `stretch` and would not be without its last value.
    pub(super) fn hanging_on_back(&self, stretch: Range<usize>) -> impl Iterator<Item = usize> {
        self.rightward.deleted_by(stretch.end).filter(move |&cut| self.is_deleted(cut, &stretch))
    }
}

//! What fusion does to every stretch of a row, from one pass in each direction. `docs/ring.md`
//! explains it, and `docs/proofs.md` proves it.
//!
//! A row of n values has *cuts* 0 to n around them. Values that have fused form a *block* between
//! two cuts, and fusing three blocks deletes the two cuts between them.

use std::ops::Range;

use crate::error::Result;
use crate::memory;

pub(crate) struct Cuts {
    /// `heights[k + 1] = value[k] - heights[k]`, so a block is worth the sum of its two cuts' heights.
    heights: Vec<i128>,
    /// For each cut, the end of the first block when all the values after the cut are fused.
    next: Vec<u32>,
    /// For each cut, the start of the last block when all the values before the cut are fused.
    previous: Vec<u32>,
}

impl Cuts {
    /// O(n).
    pub fn new(worths: impl ExactSizeIterator<Item = i128>) -> Result<Self> {
        let mut heights = memory::with_capacity(worths.len() + 1)?;
        heights.push(0);
        for (cut, worth) in worths.enumerate() {
            heights.push(worth - heights[cut]);
        }
        let mut cuts = Self { heights, next: Vec::new(), previous: Vec::new() };
        let all = 0..cuts.heights.len();
        cuts.previous = neighbours(all.clone(), |four| cuts.is_peak(four))?;
        cuts.next = neighbours(all.rev(), |[d, c, b, a]| cuts.is_peak([a, b, c, d]))?;
        Ok(cuts)
    }

    /// Whether taking the front of a stretch is sure to be a best move. If not, taking the back is.
    pub fn is_front_best(&self, stretch: Range<usize>) -> bool {
        self.block(stretch.start, self.next(stretch.start))
            >= self.block(self.previous(stretch.end), stretch.end)
    }

    /// Whether the middle one of three neighbouring blocks is at least the left one, and more than
    /// the right one. With a test that allowed both ties, the two passes would differ on 1 0 1.
    pub(super) fn is_peak(&self, [a, b, c, d]: [usize; 4]) -> bool {
        self.heights[c] >= self.heights[a] && self.heights[b] > self.heights[d]
    }

    pub(super) fn height(&self, cut: usize) -> i128 {
        self.heights[cut]
    }

    /// The worth of the block between two cuts.
    pub(super) fn block(&self, one: usize, other: usize) -> i128 {
        self.heights[one] + self.heights[other]
    }

    pub(super) fn next(&self, cut: usize) -> usize {
        self.next[cut] as usize
    }

    pub(super) fn previous(&self, cut: usize) -> usize {
        self.previous[cut] as usize
    }
}

/// Runs fusion's stack over the cuts, and gives the cut that each one lands on.
fn neighbours(
    arrivals: impl ExactSizeIterator<Item = usize>,
    is_peak: impl Fn([usize; 4]) -> bool,
) -> Result<Vec<u32>> {
    let mut neighbours = memory::filled(0, arrivals.len())?;
    let mut stack = Vec::new();
    for cut in arrivals {
        while let [.., a, b, c] = stack[..]
            && is_peak([a, b, c, cut])
        {
            stack.truncate(stack.len() - 2);
        }
        neighbours[cut] = stack.last().map_or(cut, |&under| under) as u32;
        memory::push(&mut stack, cut)?;
    }
    Ok(neighbours)
}

//! A set of cuts that finds the neighbours of any cut in a few steps.

use crate::error::Result;
use crate::memory;

/// A bit for each cut, and above each 64 bits one that says whether any of them is set.
pub(super) struct LiveCuts {
    levels: Vec<Vec<u64>>,
}

impl LiveCuts {
    pub fn new(mut count: usize) -> Result<Self> {
        let mut levels = Vec::new();
        while levels.is_empty() || count > 1 {
            count = count.div_ceil(64);
            levels.push(memory::filled(0, count)?);
        }
        Ok(Self { levels })
    }

    pub fn toggle(&mut self, mut index: usize) {
        for level in &mut self.levels {
            let (word, bit) = (&mut level[index / 64], 1 << (index % 64));
            *word ^= bit;
            if *word & !bit != 0 {
                break;
            }
            index /= 64;
        }
    }

    pub fn before(&self, cut: usize) -> Option<usize> {
        self.nearest(cut, |bit| (1 << bit) - 1, u64::ilog2)
    }

    pub fn after(&self, cut: usize) -> Option<usize> {
        self.nearest(cut, |bit| !1 << bit, u64::trailing_zeros)
    }

    /// Climbs until a word has a bit on the wanted side, then descends along the closest bits.
    fn nearest(
        &self,
        mut index: usize,
        side_of: impl Fn(usize) -> u64,
        closest: impl Fn(u64) -> u32,
    ) -> Option<usize> {
        for (height, level) in self.levels.iter().enumerate() {
            let candidates = level[index / 64] & side_of(index % 64);
            index /= 64;
            if candidates != 0 {
                let below = self.levels[..height].iter().rev();
                let found = index * 64 + closest(candidates) as usize;
                return Some(below.fold(found, |word, level| word * 64 + closest(level[word]) as usize));
            }
        }
        None
    }
}

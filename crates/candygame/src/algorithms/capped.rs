//! The front games in which a move takes up to twice a *base*, that earlier moves have set. The
//! table has a cell for each length and base, and takes O(n^2) time and memory.
//!
//! The mover's best score is all that is left, minus the least score that a move can leave to the
//! opponent.

use std::collections::VecDeque;

use super::number::Number;
use super::window::WindowMin;
use crate::error::Result;
use crate::memory;
use crate::progress::Watch;

/// A base this large already allows taking all of `len` values, so larger ones play the same.
pub(crate) fn largest_base(len: usize) -> usize {
    len.div_ceil(2)
}

/// The mover's best score by how many values are left, and then by base.
pub(crate) struct Scores<N> {
    sums: Vec<N>,
    scores: Vec<N>,
}

impl<N: Number> Scores<N> {
    /// Each take becomes the base. A base offers two more takes than the one before it, so one
    /// running minimum serves all the bases of a length.
    pub fn doubling(sums: Vec<N>, watch: Watch) -> Result<Self> {
        let count = sums.len() - 1;
        let mut table = Self::new(sums)?;
        for len in 1..=count {
            watch.report(len * len, count * count)?;
            let mut least_reply = N::MAX;
            for base in 1..=largest_base(len) {
                for take in 2 * base - 1..=len.min(2 * base) {
                    least_reply = least_reply.min(table.get(len - take, take));
                }
                table.push(len, least_reply);
            }
        }
        Ok(table)
    }

    /// A take of up to the base leaves it as it is, and a larger one becomes the base. Over either
    /// kind, the opponent's least score is a sliding minimum.
    pub fn growing(sums: Vec<N>, watch: Watch) -> Result<Self> {
        let count = sums.len() - 1;
        let mut table = Self::new(sums)?;
        let mut small_takes = memory::with_capacity(largest_base(count))?;
        for base in 1..=largest_base(count) {
            small_takes.push(WindowMin::new(base, count + 1 - base)?);
        }
        let mut large_takes = VecDeque::<(usize, N)>::new();

        for len in 1..=count {
            watch.report(len * len, count * count)?;
            large_takes.clear();
            // A base is first needed at a length of 2 base - 1, with `base` shorter lengths behind it.
            for (base, same_base) in (1..=len).zip(&mut small_takes) {
                let after_small = same_base.push(table.get(len - 1, base));
                if base > largest_base(len) {
                    continue;
                }
                for take in 2 * base - 1..=len.min(2 * base) {
                    let reply = table.get(len - take, take);
                    while large_takes.back().is_some_and(|&(_, older)| older >= reply) {
                        large_takes.pop_back();
                    }
                    large_takes.push_back((take, reply));
                }
                while large_takes.front().is_some_and(|&(take, _)| take <= base) {
                    large_takes.pop_front();
                }
                let after_large = large_takes.front().map_or(N::MAX, |&(_, reply)| reply);
                table.push(len, after_small.min(after_large));
            }
        }
        Ok(table)
    }

    /// The mover's lead on the last `len` values.
    pub fn lead(&self, len: usize, base: usize) -> i128 {
        2 * self.get(len, base).into() - self.sum(len).into()
    }

    fn new(sums: Vec<N>) -> Result<Self> {
        Ok(Self { scores: memory::with_capacity(first_cell(sums.len()))?, sums })
    }

    #[inline]
    fn get(&self, len: usize, base: usize) -> N {
        if len == 0 { N::ZERO } else { self.scores[first_cell(len) + base.min(largest_base(len)) - 1] }
    }

    /// Fills the next cell, from the least score that its moves can leave to the opponent.
    #[inline]
    fn push(&mut self, len: usize, least_reply: N) {
        self.scores.push(self.sum(len) - least_reply);
    }

    fn sum(&self, len: usize) -> N {
        let count = self.sums.len() - 1;
        self.sums[count] - self.sums[count - len]
    }
}

/// The sum of [`largest_base`] over all shorter lengths.
fn first_cell(len: usize) -> usize {
    len * len / 4
}

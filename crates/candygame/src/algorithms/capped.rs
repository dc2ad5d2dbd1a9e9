//! The front games in which a move takes up to twice a *base*, that earlier moves have set. The
//! table has a cell for each length and base, and takes O(n^2) time and memory.
//!
//! The mover's best score is all that is left, minus the least score that a move can leave to the
//! opponent.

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
    /// Where the cells of each length start in `scores`.
    first_cells: Vec<usize>,
    scores: Vec<N>,
    /// The last cell of each length again. Most reads want it, and here they are close together.
    with_largest_base: Vec<N>,
}

impl<N: Number> Scores<N> {
    /// Each take becomes the base. A base offers two more takes than the one before it, so one
    /// running minimum serves all the bases of a length.
    pub fn doubling(sums: Vec<N>, first_base: usize, watch: Watch) -> Result<Self> {
        let count = sums.len() - 1;
        let mut table = Self::new(sums, first_base)?;
        for len in 1..=count {
            watch.report(len, count)?;
            let mut least_reply = N::MAX;
            for base in 1..=table.bases(len) {
                let [odd, even] = table.new_replies(len, base);
                least_reply = least_reply.min(odd.min(even));
                table.push(len, least_reply);
            }
        }
        Ok(table)
    }

    /// A take of up to the base leaves it as it is, and a larger one becomes the base. Over either
    /// kind, the opponent's least score is a sliding minimum.
    pub fn growing(sums: Vec<N>, first_base: usize, watch: Watch) -> Result<Self> {
        let count = sums.len() - 1;
        let mut table = Self::new(sums, first_base)?;
        let mut small_takes = Vec::new();
        for base in 1..=(1..=count).map(|len| table.bases(len)).max().unwrap_or(0) {
            memory::push(&mut small_takes, WindowMin::new(base, count + 1 - base)?)?;
        }
        let (mut replies, mut large_takes) = (Vec::new(), Vec::new());

        for len in 1..=count {
            watch.report(len, count)?;
            let bases = table.bases(len);
            replies.clear();
            memory::reserve(&mut replies, 2 * bases)?;
            replies.extend((1..=bases).flat_map(|base| table.new_replies(len, base)));
            least_of_upper_halves(&replies, &mut large_takes)?;
            for (base, (same_base, &after_large)) in (1..).zip(small_takes.iter_mut().zip(&large_takes)) {
                let after_small = same_base.push(table.get(len - 1, base));
                table.push(len, after_small.min(after_large));
            }
            // A base is first needed at a length of 2 base - 1, with `base` shorter lengths in its window.
            for same_base in small_takes.iter_mut().take(len).skip(largest_base(len)) {
                same_base.push(table.with_largest_base[len - 1]);
            }
        }
        Ok(table)
    }

    /// The mover's lead on the last `len` values.
    pub fn lead(&self, len: usize, base: usize) -> i128 {
        2 * self.get(len, base).into() - self.sum(len).into()
    }

    fn new(sums: Vec<N>, first_base: usize) -> Result<Self> {
        let count = sums.len() - 1;
        let mut first_cells = memory::filled(0, count + 2)?;
        for len in 1..=count {
            // A move raises the base by at most half of what it takes, so larger bases cannot occur.
            first_cells[len + 1] = first_cells[len] + largest_base(len).min(first_base + (count - len) / 2);
        }
        let scores = memory::with_capacity(first_cells[count + 1])?;
        Ok(Self { sums, first_cells, scores, with_largest_base: memory::filled(N::ZERO, count + 1)? })
    }

    fn bases(&self, len: usize) -> usize {
        self.first_cells[len + 1] - self.first_cells[len]
    }

    #[inline]
    fn get(&self, len: usize, base: usize) -> N {
        if base >= largest_base(len) {
            self.with_largest_base[len]
        } else {
            self.scores[self.first_cells[len] + base - 1]
        }
    }

    /// The opponent's scores after the two takes that `base` allows and the base before it does not,
    /// if the take becomes the base.
    #[inline]
    fn new_replies(&self, len: usize, base: usize) -> [N; 2] {
        [2 * base - 1, 2 * base].map(|take| if take <= len { self.get(len - take, take) } else { N::MAX })
    }

    /// Fills the next cell, from the least score that its moves can leave to the opponent.
    #[inline]
    fn push(&mut self, len: usize, least_reply: N) {
        self.with_largest_base[len] = self.sum(len) - least_reply;
        self.scores.push(self.with_largest_base[len]);
    }

    fn sum(&self, len: usize) -> N {
        let count = self.sums.len() - 1;
        self.sums[count] - self.sums[count - len]
    }
}

/// Sets `least[k - 1]` to the minimum of `numbers[k..2 * k]`, for each k up to half their count.
///
/// Each such range reaches a power of two, and is the part before that and the part from there on.
/// So one sweep each way from each power of two finds them all, in O(n).
fn least_of_upper_halves<N: Number>(numbers: &[N], least: &mut Vec<N>) -> Result<()> {
    let half = numbers.len() / 2;
    memory::refill(least, N::MAX, half)?;
    let mut power = 1;
    while power / 2 < half {
        let (ranges, mut running) = (power / 2 + 1..=power.min(half), N::MAX);
        for k in ranges.clone() {
            running = numbers[power.max(2 * k - 2)..2 * k].iter().copied().fold(running, N::min);
            least[k - 1] = running;
        }
        running = numbers[*ranges.end()..power].iter().copied().fold(N::MAX, N::min);
        for k in ranges.rev() {
            running = running.min(numbers[k]);
            least[k - 1] = least[k - 1].min(running);
        }
        power *= 2;
    }
    Ok(())
}

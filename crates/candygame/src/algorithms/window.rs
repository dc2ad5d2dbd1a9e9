//! The minimum of the last few numbers seen, at a cost that does not depend on how many.

use super::number::Number;
use crate::error::Result;
use crate::memory;

/// The numbers are split into blocks as wide as the window. A window then covers the end of the
/// last block and the start of this one:
///
/// ```text
/// last block    this block
/// 7  2  9  5 |  8  6              width 4
///       └──window──┘              min(min(9, 5), min(8, 6)) = 5
/// ```
///
/// The minimum of this block so far is one running number. The minimum from each place to the end
/// of a block is worked out once, when the block is full. So a push takes O(1) time on average.
pub(crate) struct WindowMin<N> {
    /// Before `filled`, this block's numbers. From there on, the last block's minima to its end.
    /// Numbers that will still be in the very last window need no slot each, and share the last one.
    slots: Vec<N>,
    filled: usize,
    width: usize,
    running: N,
}

impl<N: Number> WindowMin<N> {
    /// A window of `width` numbers, that will be pushed to at most `pushes` times.
    pub fn new(width: usize, pushes: usize) -> Result<Self> {
        let slots = memory::filled(N::MAX, width.min(pushes.saturating_sub(width) + 1))?;
        Ok(Self { slots, filled: 0, width, running: N::MAX })
    }

    /// Adds a number and returns the minimum of the window that it ends.
    #[inline(always)]
    pub fn push(&mut self, number: N) -> N {
        let last = self.slots.len() - 1;
        if self.filled <= last {
            self.slots[self.filled] = number;
        } else {
            self.slots[last] = self.slots[last].min(number);
        }
        self.filled += 1;
        self.running = self.running.min(number);
        let least = self.slots.get(self.filled).map_or(self.running, |&older| older.min(self.running));
        if self.filled == self.width {
            self.close_block();
        }
        least
    }

    fn close_block(&mut self) {
        let mut least = N::MAX;
        for slot in self.slots.iter_mut().rev() {
            least = std::hint::select_unpredictable(*slot < least, *slot, least);
            *slot = least;
        }
        self.filled = 0;
        self.running = N::MAX;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_a_plain_minimum() {
        let mut rng = fastrand::Rng::with_seed(1);
        for width in 1..12 {
            for pushes in 0..40 {
                let numbers: Vec<i64> = (0..pushes).map(|_| rng.i64(-20..20)).collect();
                let mut window = WindowMin::new(width, pushes).unwrap();
                for (at, &number) in numbers.iter().enumerate() {
                    let expected = numbers[(at + 1).saturating_sub(width)..=at].iter().min();
                    assert_eq!(Some(&window.push(number)), expected);
                }
            }
        }
    }
}

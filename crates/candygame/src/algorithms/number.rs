//! The two widths of arithmetic. Solvers use 64 bits where the row's size allows, and 128 otherwise.

use std::ops::{Add, Mul, Sub};

use crate::error::Result;
use crate::memory;
use crate::model::game::Goal;

pub(crate) trait Number:
    Copy + Ord + From<i64> + Into<i128> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + 'static
{
    const ZERO: Self;
    const MAX: Self;

    /// The sum of `high - low` over steps of one slope, which is no more than the slope's height.
    fn sum_of_drops(steps: impl Iterator<Item = (Self, Self)>) -> i128 {
        steps.map(|(high, low)| high.into() - low.into()).sum()
    }
}

impl Number for i64 {
    const ZERO: Self = 0;
    const MAX: Self = Self::MAX;

    fn sum_of_drops(steps: impl Iterator<Item = (Self, Self)>) -> i128 {
        steps.map(|(high, low)| high.wrapping_sub(low) as u64).sum::<u64>().into()
    }
}

impl Number for i128 {
    const ZERO: Self = 0;
    const MAX: Self = Self::MAX;
}

/// A number at least as large as every value's magnitude, and less than twice the largest plus 2.
#[inline(always)]
pub(crate) fn magnitude_bound(values: &[i64]) -> u64 {
    values.iter().fold(0, |bits, &value| bits | magnitude_bits(value)) + 1
}

/// The magnitude, less 1 for a negative value.
#[inline(always)]
pub(crate) fn magnitude_bits(value: i64) -> u64 {
    (value ^ (value >> 63)) as u64
}

/// The sum of up to 2^31 values. Summing their halves apart keeps the loop in 64-bit lanes.
#[inline(always)]
pub(crate) fn total(values: &[i64]) -> i128 {
    let (high, low) =
        values.iter().fold((0, 0), |(high, low), value| (high + (value >> 32), low + (value & 0xFFFF_FFFF)));
    (i128::from(high) << 32) + i128::from(low)
}

/// Whether twice any signed sum of `count` values up to `bound` fits in 64 bits.
pub(crate) fn sums_fit(bound: u64, count: usize) -> bool {
    u128::from(bound) * count as u128 <= i64::MAX as u128 / 2
}

/// Whether [`sums_fit`] holds for these values.
pub(crate) fn is_narrow(values: &[i64]) -> bool {
    sums_fit(magnitude_bound(values), values.len())
}

/// `sums[i]` is what the first `i` values are worth to whoever takes them.
pub(crate) fn running_worth<N: Number>(values: &[i64], goal: Goal) -> Result<Vec<N>> {
    let mut sums = memory::with_capacity(values.len() + 1)?;
    let mut sum = N::ZERO;
    sums.push(sum);
    for &value in values {
        sum = sum + goal.worth(N::from(value));
        sums.push(sum);
    }
    Ok(sums)
}

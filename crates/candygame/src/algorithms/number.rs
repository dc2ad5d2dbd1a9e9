//! The widths of arithmetic. An algorithm runs in the narrowest that the row's sums fit, since more
//! narrow numbers fit in a vector and in the cache.

use std::ops::{Add, Neg, Sub};

use crate::error::Result;
use crate::goal::Goal;
use crate::memory;

pub(crate) trait Number:
    Copy + Ord + Into<i128> + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self> + 'static
{
    const ZERO: Self;
    const MAX: Self;

    /// A value of a row whose [`Width`] is this one or narrower.
    fn of(value: i64) -> Self;
}

macro_rules! numbers {
    ($($width:ty),*) => {$(
        impl Number for $width {
            const ZERO: Self = 0;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn of(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}

numbers!(i32, i64, i128);

/// `min`, for a loop that stores the result over one of its operands.
///
/// The compiler turns `*a = min(*a, b)` into a masked store, which makes the whole loop up to three
/// times as slow on AMD's processors. Adding a zero that it cannot see keeps the store plain.
#[inline(always)]
pub(super) fn min_in_place<N: Number>() -> impl Fn(N, N) -> N + Copy {
    let zero = std::hint::black_box(N::ZERO);
    move |a, b| a.min(b) + zero
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    Bits32,
    Bits64,
    Bits128,
}

impl Width {
    /// The narrowest that holds any signed sum of `count` values up to `bound`.
    pub fn holding(bound: u64, count: usize) -> Self {
        if !sums_fit(bound, count) {
            Self::Bits128
        } else if bound * count as u64 > i32::MAX as u64 {
            Self::Bits64
        } else {
            Self::Bits32
        }
    }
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

/// `sums[i]` is what the first `i` values are worth to whoever takes them.
pub(crate) fn running_worth<N: Number>(values: &[i64], goal: Goal) -> Result<Vec<N>> {
    let mut sums = memory::with_capacity(values.len() + 1)?;
    let mut sum = N::ZERO;
    sums.push(sum);
    for &value in values {
        sum = sum + goal.worth(N::of(value));
        sums.push(sum);
    }
    Ok(sums)
}

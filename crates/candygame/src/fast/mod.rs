//! The tuned twins of the plain algorithms, for long rows and for many rows. Each is tested against
//! its plain twin in [`algorithms`](crate::algorithms).

pub(crate) mod front;
pub(crate) mod fusion;
pub(crate) mod lanes;
pub(crate) mod sink;
pub(crate) mod vector;

use crate::error::Result;

/// A sink that solves the row without holding it as a [`Row`](crate::Row).
pub(crate) trait StreamSolver: sink::Sink {
    /// Every first move, in the order of the game's moves.
    fn first_moves(self: Box<Self>) -> Result<Vec<FirstMove>>;
}

#[derive(Debug, PartialEq)]
pub(crate) struct FirstMove {
    pub gain: i128,
    pub lead: i128,
}

/// Evaluates `$work` with `$N` as the narrowest number that holds the sums of `$values`, compiled for
/// the widest vectors that the processor has.
macro_rules! in_narrowest_width {
    (@$width:ident, $N:ident => $work:expr) => {{
        type $N = $width;
        $crate::fast::vector::compiled_for($crate::fast::vector::Level::best(), #[inline(always)] || $work)
    }};
    ($values:expr, $N:ident => $work:expr) => {{
        use $crate::algorithms::number::{Width, magnitude_bound};
        match Width::holding(magnitude_bound($values), <[i64]>::len($values)) {
            Width::Bits32 => in_narrowest_width!(@i32, $N => $work),
            Width::Bits64 => in_narrowest_width!(@i64, $N => $work),
            Width::Bits128 => in_narrowest_width!(@i128, $N => $work),
        }
    }};
}
pub(crate) use in_narrowest_width;

//! The three textbook methods, for any rules. They are also the oracles for every fast path.
//!
//! All three work out one formula, and differ only in the order:
//!
//! ```text
//! lead(finished game) = 0
//! lead(position)      = the best, over its moves, of gain - lead(position after the move)
//! ```

mod bottom_up;
mod memo;
mod minimax;
mod top_down;

pub(crate) use bottom_up::bottom_up;
pub(crate) use minimax::{MINIMAX_LENGTH, minimax};
pub(crate) use top_down::top_down;

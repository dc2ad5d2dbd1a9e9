//! The algorithms: numbers in, leads out. They know nothing of moves, positions or text.
//!
//! A position's *lead* is how much more the player to move collects than the other, from there on.
//! Start with [`front`] and [`fusion`]. `docs/algorithms.md` explains all of them.
//!
//! The quadratic ones are `#[inline(always)]`, so that their loops are compiled for the caller's
//! vector instructions.

pub(crate) mod front;
pub(crate) mod fusion;

pub(crate) mod capped;
pub(crate) mod cuts;
pub(crate) mod ends_takes;
pub(crate) mod front_takes;
pub(crate) mod greedy;
pub(crate) mod ring;
pub(crate) mod slider;

pub(crate) mod number;
mod row_window;
mod window;

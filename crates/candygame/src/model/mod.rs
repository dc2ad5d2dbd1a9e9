//! Rows, moves and rules. Nothing here searches.

pub(crate) mod amount;
pub(crate) mod board;
pub(crate) mod game;
pub(crate) mod moves;
pub(crate) mod player;
pub(crate) mod row;
pub(crate) mod state;
pub(crate) mod sums;
pub(crate) mod takes;

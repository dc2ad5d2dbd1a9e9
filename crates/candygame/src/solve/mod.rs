//! The route from a position, a text or many rows to a solution. [`solver`] is the place to start.

mod batch;
mod limit;
pub(crate) mod method;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod solution;
pub(crate) mod solver;
mod stream;
mod textbook;
mod whole_game;

//! Views of a game as text, JSON and SVG, made once for the command line, Python and the page.
//!
//! This crate is internal to candygame, and its API may change in any release.

pub mod json;
pub mod solution;

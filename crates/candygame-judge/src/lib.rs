//! The judges' problems, the cases that test a solution, and the checker of other people's programs.
//! Nothing here prints.
//!
//! This crate's API is internal to candygame, and may change in any release.
#![allow(missing_docs, reason = "only the command uses this crate, and its names explain themselves")]

pub mod cases;
pub mod check;
mod error;
pub mod mistakes;
pub mod problems;
pub mod target;

pub use error::Error;

//! Runs someone's program on an input, and leaves nothing behind.

mod clock;
mod interrupt;
mod orphans;
mod process;
mod runner;
mod workspace;

pub use interrupt::guarded;
pub use runner::{End, Run, Runner};
pub use workspace::Workspace;

//! Runs someone's program on an input, and leaves nothing behind.

mod clock;
mod fault;
pub mod interrupt;
mod keeper;
mod meter;
mod orphans;
mod process;
mod runner;
mod workspace;

pub use clock::Allowance;
pub use fault::{Fault, FaultKind};
pub use meter::{MEMORY_CAP, Usage, programs_that_fit};
pub use orphans::Orphans;
pub use runner::{End, Execution, Runner, Way};
pub use workspace::Workspace;

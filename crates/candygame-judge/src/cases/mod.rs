//! The maker of cases, which `check` and `gen` share. Every row that it makes is within the limits.

mod built;
mod exposure;
mod legal;
mod manifest;
mod random;
mod shrink;
mod small;
mod task;
mod test_set;

pub use built::Maker;
pub use shrink::shrink;
pub use small::small_rows;
pub use task::{Changes, Task};
pub use test_set::TestSet;

pub(crate) mod fusion;
pub(crate) mod lanes;
pub(crate) mod sink;
pub(crate) mod vector;

pub(crate) mod batch;
pub(crate) mod limit;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod solution;
pub(crate) mod solver;
pub(crate) mod stream;
pub(crate) mod textbook;

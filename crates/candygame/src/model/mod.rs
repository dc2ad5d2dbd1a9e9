pub(crate) mod amount;
pub(crate) mod game;
pub(crate) mod moves;
pub(crate) mod row;

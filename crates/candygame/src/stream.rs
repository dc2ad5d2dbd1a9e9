//! Solving a row straight from its text.

use std::io::Read;

use crate::error::Result;
use crate::{Position, Reader, Rules, Solution, Solver};

impl Solver {
    /// Reads a row with `reader` and solves it.
    pub fn solve_stream(
        &self,
        rules: &Rules,
        reader: &mut Reader,
        source: impl Read + Send,
    ) -> Result<Solution> {
        self.solve(&Position::new(rules, &reader.read(source)?))
    }
}

//! Solving a row straight from its text.

use std::io::Read;

use crate::error::Result;
use crate::{Method, Position, Reader, Row, Rules, Solution, Solver};

impl Solver {
    /// Reads a row with `reader` and solves it, holding no more of it than the game needs. For
    /// `ends` on a random row, that is a few dozen values.
    ///
    /// ```
    /// use candygame::{Reader, Solver};
    ///
    /// let text = "4\n1 3 2 6\n".as_bytes();
    /// let solution = Solver::new().solve_stream(&"ends".parse()?, &mut Reader::new(), text)?;
    /// assert_eq!(solution.margin(), 6);
    /// # Ok::<(), candygame::Error>(())
    /// ```
    pub fn solve_stream(
        &self,
        rules: &Rules,
        reader: &mut Reader,
        source: impl Read + Send,
    ) -> Result<Solution> {
        let limit = self.length_limit(rules);
        let reworded = |error: crate::Error| match error.length_limit() == Some(limit.values()) {
            true => error.place().into_iter().fold(limit.error(), crate::Error::at),
            false => error,
        };
        let Some(mut stream) = rules.game.stream(rules.goal).filter(|_| self.method == Method::Auto) else {
            let mut values = Vec::new();
            let row = reader.read_into(source, &mut values, limit.values()).map_err(reworded)?;
            return self.solve(&Position::new(rules, &Row::with_scale(values, row.scale)));
        };
        let row = reader.read_into(source, &mut *stream, limit.values()).map_err(reworded)?;
        let mut best = stream.first_moves()?;
        let lead = best.iter().map(|first| first.lead).max().unwrap_or(0);
        best.retain(|first| first.lead == lead);
        Ok(Solution {
            rules: rules.clone(),
            length: row.length,
            scale: row.scale,
            total: row.total,
            margin: rules.goal.worth(lead),
            best_moves: best.iter().map(|first| first.played).collect(),
            best_gains: best.iter().map(|first| first.gain).collect(),
            positions: None,
        })
    }
}

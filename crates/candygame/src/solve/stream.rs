//! Solving a row straight from its text.

use std::io::Read;

use super::limit::Task;
use super::method::Method;
use super::position::Position;
use super::rules::Rules;
use super::solution::{Solution, Totals, best_lead, best_moves};
use super::solver::Solver;
use crate::error::{Error, Result};
use crate::fast::sink::Sink;
use crate::model::row::Row;
use crate::model::state::State;
use crate::model::sums::Sums;
use crate::reader::Reader;

/// A text shorter than this is read whole, and solved as any other row is.
const SHORT_TEXT: u64 = 1024;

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
        mut source: impl Read + Send,
    ) -> Result<Solution> {
        let mut head = Vec::new();
        let len = source.by_ref().take(SHORT_TEXT).read_to_end(&mut head).map_err(Error::unreadable)?;
        let is_long = len as u64 == SHORT_TEXT;
        // A terminal that has ended would wait again if it were read again.
        let source = head.chain(source.take(if is_long { u64::MAX } else { 0 }));

        let task = Task::Solve(self.method);
        let read_into = |sink: &mut dyn Sink| -> Result<Totals> {
            let row = reader.read_into(source, sink, task.max_length(rules));
            let row = row.map_err(|error| task.explain(rules, error))?;
            Ok(Totals { length: row.length, scale: row.scale, total: row.total })
        };
        let Some(mut stream) =
            rules.game.stream(rules.goal).filter(|_| is_long && self.method == Method::Auto)
        else {
            let mut values = Vec::new();
            let scale = read_into(&mut values)?.scale;
            return self.solve(&Position::new(rules, &Row::with_scale(values, scale)));
        };
        let row = read_into(&mut *stream)?;
        let (gains, leads): (Vec<i128>, Vec<i128>) =
            stream.first_moves()?.iter().map(|first| (first.gain, first.lead)).unzip();
        let no_sums = Sums::default();
        let board = rules.board(&[], &no_sums);
        let best = best_moves(board.moves(State::whole(row.length)).zip(gains), &leads);
        let mut solution = Solution::blank(rules);
        solution.fill(row, rules.goal.worth(best_lead(&leads)), best, None)?;
        Ok(solution)
    }
}

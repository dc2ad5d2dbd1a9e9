//! Solving many rows at once.

use crate::error::Result;
use crate::fast::lanes::GROUP;
use crate::model::game::{Board, State, Sums};
use crate::{Method, Rules, Solver, memory};

impl Solver {
    /// The margin of each row. For many short rows this is far faster than solving each.
    ///
    /// ```
    /// let margins = candygame::Solver::new().margins(&"ends".parse()?, &[&[1, 3, 2, 6], &[1, 10, 1]])?;
    /// assert_eq!(margins, [6, -8]);
    /// # Ok::<(), candygame::Error>(())
    /// ```
    pub fn margins(&self, rules: &Rules, rows: &[&[i64]]) -> Result<Vec<i128>> {
        let mut margins = memory::with_capacity(rows.len())?;
        self.for_each_row(rules, rows, |leads| {
            margins.push(rules.goal.worth(leads.iter().copied().max().unwrap_or(0)));
            Ok(())
        })?;
        Ok(margins)
    }

    /// The margin after each first move: those of the first row in their order, then those of the
    /// second, and so on.
    pub fn move_margins(&self, rules: &Rules, rows: &[&[i64]]) -> Result<Vec<i128>> {
        let mut margins = Vec::new();
        self.for_each_row(rules, rows, |leads| {
            memory::reserve(&mut margins, leads.len())?;
            margins.extend(leads.iter().map(|&lead| rules.goal.worth(lead)));
            Ok(())
        })?;
        Ok(margins)
    }

    /// Visits the leads of each row's first moves.
    fn for_each_row(
        &self,
        rules: &Rules,
        rows: &[&[i64]],
        mut visit: impl FnMut(&[i128]) -> Result<()>,
    ) -> Result<()> {
        let mut leads = Vec::new();
        for group in rows.chunk_by(|a, b| a.len() == b.len()).flat_map(|equals| equals.chunks(GROUP)) {
            leads.clear();
            if self.method == Method::Auto
                && !group[0].is_empty()
                && rules.game.batch_leads(rules.goal, group, &mut leads)
            {
                leads.chunks_exact(leads.len() / group.len()).try_for_each(&mut visit)?;
                continue;
            }
            for &values in group {
                let (sums, progress) = (&Sums::default(), self.progress.as_ref());
                let board = Board { game: &*rules.game, goal: rules.goal, values, sums, progress };
                visit(&self.move_leads(rules, &board, State::whole(values.len()))?.0)?;
            }
        }
        Ok(())
    }
}

//! Failures that depend on the row's length, and not on its values.

use std::time::{Duration, Instant};

use candygame_views::words::counted;

use super::survey::Survey;
use super::{Cause, named};
use crate::Error;
use crate::check::running::FaultKind;
use crate::check::session::Reply;
use crate::mistakes::Mistake;

/// The shortest rows are those with at most this many values more than the limits demand.
const SHORT: usize = 3;
/// Nobody makes a table for fewer values than this, so a failure that starts sooner has another cause.
const SMALLEST_TABLE: usize = 7;
const QUICK_LENGTH: usize = 200;
const SEARCH_TIME: Duration = Duration::from_secs(2);

/// With `is_out_of_bounds`, going outside an array counts as failing, even if the answer is right.
pub fn pattern(survey: &mut Survey, is_out_of_bounds: bool) -> Result<Option<Cause>, Error> {
    let mut lengths = Lengths { survey, is_out_of_bounds };
    if are_all_short(lengths.survey) { lengths.short_row() } else { lengths.table_size() }
}

pub fn are_all_short(survey: &Survey) -> bool {
    let short = survey.task.limits.length.start() + SHORT;
    survey.failure.row().len() <= short && survey.failures().all(|seen| seen.row.len() <= short)
}

struct Lengths<'a, 's, 't> {
    survey: &'a mut Survey<'s, 't>,
    is_out_of_bounds: bool,
}

impl Lengths<'_, '_, '_> {
    /// `None` if the program did not finish.
    fn fails(&mut self, row: Vec<i64>) -> Result<Option<bool>, Error> {
        let (session, rows) = (&mut *self.survey.session, [row]);
        let trial = session.run_within(&rows, Duration::from_secs(1) + 3 * self.survey.failure.elapsed)?;
        Ok(match trial.reply {
            Reply::TimedOut => None,
            _ if !trial.is_right() || !self.is_out_of_bounds => Some(!trial.is_right()),
            _ => Some(session.fault_on(&rows)?.is_some_and(|fault| fault.kind == FaultKind::OutOfBounds)),
        })
    }

    fn fails_at(&mut self, length: usize, largest: i64) -> Result<Option<bool>, Error> {
        // A garbled result still names the right winner on many rows.
        let is_hidden = self.survey.task.asks_who_wins()
            && self.survey.failure.answer().is_some()
            && !self.is_out_of_bounds;
        for _ in 0..if is_hidden { 6 } else { 1 } {
            let row = self.survey.maker.between(length, 0, largest);
            let fails = self.fails(row)?;
            if fails != Some(false) {
                return Ok(fails);
            }
        }
        Ok(Some(false))
    }

    fn short_row(&mut self) -> Result<Option<Cause>, Error> {
        let (limits, failing) = (&self.survey.task.limits, self.survey.failure.row());
        let short = limits.length.start() + SHORT;
        // What is special about the failing row may be its values, so these keep them.
        for length in short + 1..short + 5 {
            let padding = vec![0; length - failing.len()];
            let repeated = failing.iter().copied().cycle().take(length).collect();
            for row in [repeated, [failing, &padding].concat(), [&padding, failing].concat()] {
                if self.fails(limits.legalise(row))? != Some(false) {
                    return Ok(None);
                }
            }
        }
        self.survey.ask_general_rows()?;
        let longer = self.survey.legal().filter(|seen| seen.row.len() > short).count();
        if longer < 15 || !are_all_short(self.survey) {
            return Ok(None);
        }
        let longest = self.survey.failures().map(|seen| seen.row.len()).fold(failing.len(), usize::max);
        let finding =
            format!("Your program was right on every row of more than {}.", counted(longest, "value"));
        Ok(named(Mistake::ShortRow, finding))
    }

    fn table_size(&mut self) -> Result<Option<Cause>, Error> {
        let limits = &self.survey.task.limits;
        let shortest_failure = self.survey.failures().map(|seen| seen.row.len()).min();
        let mut bad = shortest_failure.unwrap_or(usize::MAX).min(self.survey.failure.row().len());
        if bad < SMALLEST_TABLE || self.fails_at(bad, 9)? != Some(true) {
            return Ok(None);
        }
        let unit =
            limits.nearest_length(limits.length.start() + 1).saturating_sub(*limits.length.start()).max(1);
        let (start, mut good) = (Instant::now(), None);
        // The failing row has been shrunk, so the length just below it is the best guess.
        let mut length = bad - unit;
        while length >= *limits.length.start()
            && Some(length) > good
            && (good.is_none() || start.elapsed() < SEARCH_TIME)
        {
            match self.fails_at(length, 9)? {
                Some(true) => bad = length,
                Some(false) => good = Some(length),
                // A program that is slow on long rows must make do with a short one that it passed.
                None => {
                    let passed = self.survey.legal().filter(|seen| seen.is_right).map(|seen| seen.row.len());
                    good = good.or(passed.filter(|&length| length < bad.min(QUICK_LENGTH)).max());
                    break;
                }
            }
            length = good.unwrap_or(0).midpoint(bad) / unit * unit;
        }
        let Some(good) = good.filter(|good| good + unit >= SMALLEST_TABLE) else { return Ok(None) };
        for (length, largest) in [(bad, 1000), (bad + unit, 9), (bad + bad / 4, 9)] {
            if self.fails_at(length, largest)? == Some(false) {
                return Ok(None);
            }
        }
        if good <= QUICK_LENGTH && self.fails_at(good, 1000)? != Some(false) {
            return Ok(None);
        }
        let [good, bad] = [good, bad].map(|length| counted(length, "value"));
        Ok(named(
            Mistake::TableSize,
            format!("Your program is right on {good}, and fails from {bad} on, however small they are."),
        ))
    }
}

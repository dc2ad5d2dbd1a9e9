//! Keeps the models that give the program's very answers, and picks rows that put them to the test.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::survey::{Seen, Survey};
use crate::Error;
use crate::mistakes::{Breadth, Catalogue, Model, Subject};

/// Rows that a program may answer apart from its table, as in `if n == 1: return True`.
const SHORTCUTS: [Shortcut; 5] = [
    |_| false,
    |length| length <= 1,
    |length| length <= 2,
    |length| length <= 3,
    |length| length % 2 == 0 || length == 1,
];

/// Every model can be run on a row of this length in no time.
const SHORT: usize = 14;

const FIRST_ROWS: usize = 100;
/// After this many steps of the models, rows that passed are no longer compared.
const MOST_WORK: u64 = 20_000_000;

type Shortcut = fn(usize) -> bool;

struct Fit<'a> {
    catalogue: &'a Catalogue<'a>,
    models: Vec<Model>,
    shortcut: Shortcut,
}

pub fn models_that_fit(survey: &mut Survey, catalogue: &Catalogue) -> Result<Vec<Model>, Error> {
    if survey.failures().any(|seen| seen.answer.is_none()) {
        return Ok(Vec::new());
    }
    let mut all = Fit { catalogue, models: catalogue.models(Breadth::Full), shortcut: SHORTCUTS[0] };
    all.keep_fitting(survey.failures().filter(|seen| seen.row.len() <= SHORT).take(4));
    // A table that is first wrong on a long row has no need of a shortcut to explain the short ones.
    let shortcuts = if survey.failure.row().len() <= SHORT { SHORTCUTS.len() } else { 1 };
    for shortcut in SHORTCUTS.into_iter().take(shortcuts) {
        if survey.failures().any(|seen| shortcut(seen.row.len())) {
            continue;
        }
        let mut fit = Fit { catalogue, models: all.models.clone(), shortcut };
        let says_one_thing = survey.legal().all(|seen| seen.answer == survey.seen[0].answer);
        if says_one_thing {
            fit.test_outside(survey)?;
        }
        fit.keep_fitting(survey.legal());
        fit.test(survey, &survey.pool.clone())?;
        if fit.has_rivals() && !says_one_thing {
            let within_limits = fit.models.clone();
            fit.test_outside(survey)?;
            // The program may do anything there.
            if fit.models.is_empty() {
                fit.models = within_limits;
            }
        }
        if !fit.models.is_empty() {
            return Ok(fit.models);
        }
    }
    Ok(Vec::new())
}

impl Fit<'_> {
    fn has_rivals(&self) -> bool {
        self.models.iter().any(|model| model.mistake != self.models[0].mistake)
    }

    fn keep_fitting<'s>(&mut self, seen: impl Iterator<Item = &'s Seen>) {
        // Short rows are cheap, and taking the kinds of answer in turn rules models out soonest.
        let mut counts = HashMap::new();
        let mut place = |seen: &'s Seen| {
            *counts.entry((&seen.answer, seen.is_right)).and_modify(|count| *count += 1).or_insert(0)
        };
        let mut seen: Vec<_> = seen.map(|seen| ((seen.row.len().max(SHORT), place(seen)), seen)).collect();
        seen.sort_by_key(|&(order, _)| order);
        // After those come the failures, since a long search leaves thousands of rows that passed.
        let after = seen.len().min(FIRST_ROWS);
        seen[after..].sort_by_key(|(_, seen)| seen.is_right);
        let mut work = 0;
        for (index, (_, seen)) in seen.into_iter().enumerate() {
            work += self.models.len() as u64 * self.catalogue.task.steps(seen.row.len());
            if work > MOST_WORK && seen.is_right && index >= after {
                continue;
            }
            let is_excused = ((self.shortcut)(seen.row.len()) && (seen.is_right || !seen.is_legal))
                || (!seen.is_legal && seen.answer.is_none());
            if is_excused || self.models.is_empty() {
                continue;
            }
            let subject = Subject::new(self.catalogue, &seen.row);
            let answer = seen.answer.as_deref().filter(|_| seen.is_right || !(self.shortcut)(seen.row.len()));
            // A model that cannot be run on a row explains no failure there.
            let fits = |model: &Model| {
                model
                    .predict(&subject)
                    .map_or(seen.is_right, |said| answer.is_some_and(|answer| said.allows(answer)))
            };
            self.models.retain(fits);
        }
    }

    fn test_outside(&mut self, survey: &mut Survey) -> Result<(), Error> {
        // On a row that is shorter than any legal one, a right table may read outside itself.
        let shortest = (*survey.task.limits.length.start()).min(5);
        let rows: Vec<_> = survey.outside_pool.iter().filter(|row| row.len() >= shortest).cloned().collect();
        survey.ask_many(&rows, 20)?;
        self.keep_fitting(survey.seen.iter().filter(|seen| !seen.is_legal && seen.row.len() >= shortest));
        self.test(survey, &rows)
    }

    /// Runs the rows on which the models disagree, and some on which they say that the program will fail.
    fn test(&mut self, survey: &mut Survey, rows: &[Vec<i64>]) -> Result<(), Error> {
        let (start, mut confirmed) = (Instant::now(), 0);
        for row in rows {
            if self.models.is_empty() {
                break;
            }
            if survey.has_seen(row) || (self.shortcut)(row.len()) {
                continue;
            }
            let subject = Subject::new(self.catalogue, row);
            let families = self.models.chunk_by(|one, other| one.mistake == other.mistake);
            let sample = families.flat_map(|family| family.iter().step_by(family.len().div_ceil(6)));
            let mut answers: Vec<_> = sample.filter_map(|model| model.predict(&subject)).collect();
            answers.dedup();
            let wants_more =
                confirmed < 12 || (confirmed < 40 && start.elapsed() < Duration::from_millis(300));
            let is_failure = answers.iter().any(|answer| !answer.allows(&subject.right_answer));
            if (answers.len() > 1 && confirmed < 80) || (wants_more && is_failure) {
                self.keep_fitting(std::iter::once(survey.ask(row)?));
                confirmed += 1;
            }
        }
        Ok(())
    }
}

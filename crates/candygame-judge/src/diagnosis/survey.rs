//! Puts more rows to a program that has failed, and keeps its answer to each.

use std::time::{Duration, Instant};

use crate::Error;
use crate::cases::Maker;
use crate::languages::{Fault, FaultKind, Way};
use crate::problems::{Limits, Task};
use crate::search::{Examiner, History, Outcome, Seen, Trial};

/// A longer row is not run among others, since a program without a memo could not finish them.
const LONGEST_IN_BATCH: usize = 20;

pub struct Survey<'s, 't> {
    pub examiner: &'s mut Examiner<'t>,
    pub task: &'t Task,
    pub failure: &'s Trial,
    pub history: History,
    pub maker: Maker<'t>,
    /// Legal rows to choose from, with some near the failing row.
    pub pool: Vec<Vec<i64>>,
    /// Short rows with negative values and any length, whatever the limits say.
    pub outside_pool: Vec<Vec<i64>>,
    batches: Batches,
    has_asked_widely: bool,
    /// What the sanitizers said of the failure, once they have been asked.
    sanitizers_report: Option<Option<Fault>>,
}

/// Whether the program's answers to many rows in one input are those that it gives to each alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Batches {
    Untried,
    Trusted,
    Useless,
}

impl<'s, 't> Survey<'s, 't> {
    pub fn new(examiner: &'s mut Examiner<'t>, history: History, failure: &'s Trial, seed: u64) -> Self {
        let (task, row) = (examiner.task, failure.row());
        let mut maker = Maker::new(task, seed.wrapping_add(1));
        let near: Vec<_> = (0..if row.len() <= 100 { 60 } else { 4 }).map(|_| maker.neighbour(row)).collect();
        let (mut near, mut pool) = (near.into_iter(), Vec::new());
        for short in maker.short_rows(400).chunks(4) {
            pool.extend(short.iter().cloned().chain(near.next()));
        }
        pool.extend(near.chain(maker.extreme_rows(40)));
        pool.extend((0..maker.affordable(30)).map(|_| maker.random_row(24)));
        let mut outside_pool = vec![vec![-1], vec![-2, -3], vec![-1, 9, -1], vec![-5; 4]];
        outside_pool.extend(Maker::within(task, Limits::new(1..=12, -20..=20, &[]), seed).short_rows(200));
        // Answers that are numbered by their case cannot be compared between runs.
        let can_batch = examiner.most_rows(task) >= 20 && !task.numbers_its_cases();
        let batches = if can_batch { Batches::Untried } else { Batches::Useless };
        let (has_asked_widely, sanitizers_report) = (false, None);
        Self {
            examiner,
            task,
            failure,
            history,
            maker,
            pool,
            outside_pool,
            batches,
            has_asked_widely,
            sanitizers_report,
        }
    }

    /// Whether one row is enough to fail the program, within every limit. If so, it has now met many more.
    pub fn asks_widely(&mut self) -> Result<bool, Error> {
        let is_possible = self.failure.rows.len() == 1 && !self.failure.hit_a_limit();
        if is_possible && !self.has_asked_widely {
            self.has_asked_widely = true;
            self.ask(self.failure.row())?;
            let rows = self.pool[..self.pool.len().min(300)].to_vec();
            self.ask_many(&rows, 40)?;
        }
        Ok(is_possible)
    }

    /// The source without its comments. A command has none.
    pub fn code(&self) -> Option<String> {
        self.examiner.program().source.as_ref().map(|source| source.code())
    }

    /// What the language or the sanitizers report of the failure. This may wait for a build.
    pub fn fault(&mut self) -> Result<Option<Fault>, Error> {
        if self.failure.fault.is_none() && self.sanitizers_report.is_none() {
            self.sanitizers_report = Some(self.examiner.fault_on(&self.failure.rows)?);
        }
        Ok(self.known_fault())
    }

    pub fn known_fault(&self) -> Option<Fault> {
        self.failure.fault.clone().or(self.sanitizers_report.clone().flatten())
    }

    /// Runs the failing rows in another way.
    pub fn rerun(&mut self, way: Way) -> Result<Trial, Error> {
        let rows = &self.failure.rows;
        self.examiner.try_out(self.task, rows, way, self.examiner.limit(rows))
    }

    /// Whether the program fails on a row, or `None` if it did not finish. Where the sanitizers found the
    /// failure, they are asked too.
    pub fn fails_on(&mut self, row: Vec<i64>) -> Result<Option<bool>, Error> {
        let (rows, limit) = ([row], Duration::from_secs(1) + 3 * self.failure.elapsed);
        let trial = self.examiner.try_out(self.task, &rows, Way::Quickest, limit)?;
        if trial.is_late() {
            return Ok(None);
        }
        let is_outside =
            |fault: Option<Fault>| fault.is_some_and(|fault| fault.kind == FaultKind::OutOfBounds);
        Ok(Some(
            !trial.is_right()
                || (is_outside(self.known_fault()) && is_outside(self.examiner.fault_on(&rows)?)),
        ))
    }

    /// Runs the program on a row, unless it has met it.
    pub fn ask(&mut self, row: &[i64]) -> Result<&Seen, Error> {
        if self.history.get(row).is_none() {
            let trial = self.examiner.probe(&[row.to_vec()])?;
            self.history.add(self.task, row, trial.answer(), trial.is_right());
        }
        Ok(self.history.get(row).expect("it has just been added"))
    }

    /// Runs the program on the first `least` rows, and on the others if that is quick.
    pub fn ask_many(&mut self, rows: &[Vec<i64>], least: usize) -> Result<(), Error> {
        self.ask_ahead(rows)?;
        let start = Instant::now();
        for (count, row) in rows.iter().enumerate() {
            // Rows that do not finish cost a second each.
            if start.elapsed() > Duration::from_millis(if count < least { 6000 } else { 400 }) {
                break;
            }
            self.ask(row)?;
        }
        Ok(())
    }

    /// Runs the rows a few hundred at a time, if the program allows that. They then cost nothing to ask.
    pub fn ask_ahead(&mut self, rows: &[Vec<i64>]) -> Result<(), Error> {
        let is_new = |row: &&Vec<i64>| row.len() <= LONGEST_IN_BATCH && self.history.get(row).is_none();
        let new: Vec<_> = rows.iter().filter(is_new).cloned().collect();
        for batch in new.chunks(self.examiner.most_rows(self.task).max(2) - 1) {
            if self.batches != Batches::Useless {
                self.batches = if self.ask_together(batch)? { Batches::Trusted } else { Batches::Useless };
            }
        }
        Ok(())
    }

    /// A wrong program may carry something from row to row. So its answers count only if it repeats the
    /// one that it gave to the failing row alone, and at first only if the opposite order changes none.
    fn ask_together(&mut self, rows: &[Vec<i64>]) -> Result<bool, Error> {
        let Some(control) = self.history.failures().min_by_key(|seen| seen.row.len()).cloned() else {
            return Ok(false);
        };
        let rows = [rows, &[control.row]].concat();
        let trial = self.examiner.probe(&rows)?;
        let Outcome::Answers(answers) = trial.outcome else { return Ok(false) };
        if answers.len() != rows.len() || answers.last() != control.answer.as_ref() {
            return Ok(false);
        }
        if self.batches == Batches::Untried {
            let reversed: Vec<_> = rows.iter().rev().cloned().collect();
            let Outcome::Answers(backwards) = self.examiner.probe(&reversed)?.outcome else {
                return Ok(false);
            };
            if !backwards.iter().eq(answers.iter().rev()) {
                return Ok(false);
            }
        }
        for ((row, answer), expected) in rows.iter().zip(answers).zip(trial.expected) {
            let is_right = answer == expected;
            self.history.add(self.task, row, Some(answer), is_right);
        }
        Ok(true)
    }
}

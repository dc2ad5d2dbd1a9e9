//! Puts more rows to a program that has failed, and keeps its answer to each.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::Error;
use crate::cases::{Maker, Task};
use crate::check::running::FaultKind;
use crate::check::session::{Reply, Session, Trial};
use crate::problems::Limits;

/// What the program did on one row.
#[derive(Clone)]
pub struct Seen {
    pub row: Vec<i64>,
    /// `None` if it crashed or ran out of time.
    pub answer: Option<String>,
    pub is_right: bool,
    /// A row outside the limits may tell causes apart, but is never a failure.
    pub is_legal: bool,
}

pub struct Survey<'s, 't> {
    pub session: &'s mut Session<'t>,
    pub task: &'t Task,
    pub failure: &'s Trial,
    pub maker: Maker<'t>,
    /// Legal rows to choose from, with some near the failing row.
    pub pool: Vec<Vec<i64>>,
    /// Short rows with negative values and any length, whatever the limits say.
    pub outside_pool: Vec<Vec<i64>>,
    pub seen: Vec<Seen>,
    indices: HashMap<Vec<i64>, usize>,
    can_batch: bool,
}

impl<'s, 't> Survey<'s, 't> {
    pub fn new(session: &'s mut Session<'t>, failure: &'s Trial, seed: u64) -> Result<Self, Error> {
        let (task, row) = (session.task, failure.row());
        let mut maker = Maker::new(task, seed.wrapping_add(1));
        let near: Vec<_> = (0..if row.len() <= 100 { 60 } else { 4 }).map(|_| maker.neighbour(row)).collect();
        let mut near = near.into_iter();
        let short = maker.short_rows(400);
        let mut pool: Vec<_> =
            short.chunks(4).flat_map(|short| short.iter().cloned().chain(near.next())).collect();
        pool.extend(near.chain(maker.extreme_rows(40)));
        pool.extend((0..maker.affordable(30)).map(|_| maker.random_row(24)));
        let mut outside_pool = vec![vec![-1], vec![-2, -3], vec![-1, 9, -1], vec![-5; 4]];
        outside_pool.extend(Maker::within(task, Limits::new(1..=12, -20..=20, &[]), seed).short_rows(200));
        // Answers that are numbered by their case cannot be compared between runs.
        let can_batch = session.most_rows() >= 20 && task.answer(row, 1) == task.answer(row, 2);
        let (history, passed) = (session.history.clone(), session.passed_together.clone());
        let (seen, indices) = (Vec::new(), HashMap::new());
        let mut survey = Self { session, task, failure, maker, pool, outside_pool, seen, indices, can_batch };
        // The plain build goes on past such a fault, and its answers say more.
        let is_stopped = |trial: &&Trial| {
            trial
                .fault
                .as_ref()
                .is_some_and(|fault| matches!(fault.kind, FaultKind::Overflow | FaultKind::Undefined))
        };
        for trial in history.iter().filter(|trial| !is_stopped(trial)) {
            survey.record(trial.row(), trial.answer());
        }
        survey.ask(row)?;
        for row in passed {
            survey.record(&row, Some(task.answer(&row, 1)));
        }
        Ok(survey)
    }

    pub fn legal(&self) -> impl Iterator<Item = &Seen> {
        self.seen.iter().filter(|seen| seen.is_legal)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Seen> {
        self.legal().filter(|seen| !seen.is_right)
    }

    pub fn has_seen(&self, row: &[i64]) -> bool {
        self.indices.contains_key(row)
    }

    /// Runs the program on a row, unless it has met it.
    pub fn ask(&mut self, row: &[i64]) -> Result<&Seen, Error> {
        if !self.has_seen(row) {
            let trial = self.session.probe(&[row.to_vec()])?;
            self.record(row, trial.answer());
        }
        Ok(&self.seen[self.indices[row]])
    }

    pub fn ask_general_rows(&mut self) -> Result<(), Error> {
        let rows = self.pool[..self.pool.len().min(300)].to_vec();
        self.ask_many(&rows, 40)
    }

    /// Runs the program on the first `least` rows, and on the others if that is quick.
    pub fn ask_many(&mut self, rows: &[Vec<i64>], least: usize) -> Result<(), Error> {
        let short: Vec<_> =
            rows.iter().filter(|row| row.len() <= 20 && !self.has_seen(row)).cloned().collect();
        for batch in short.chunks(self.session.most_rows().max(2) - 1) {
            self.can_batch = self.can_batch && self.ask_together(batch)?;
        }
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

    /// Runs rows as one input. A wrong program may carry something from row to row, so its answers
    /// count only if they stay the same in the opposite order, and on a row that it has met alone.
    fn ask_together(&mut self, rows: &[Vec<i64>]) -> Result<bool, Error> {
        let Some(control) = self.failures().min_by_key(|seen| seen.row.len()).cloned() else {
            return Ok(false);
        };
        let mut rows = [rows, &[control.row]].concat();
        let Reply::Answers(forwards) = self.session.probe(&rows)?.reply else { return Ok(false) };
        if forwards.len() != rows.len() || forwards.last() != control.answer.as_ref() {
            return Ok(false);
        }
        rows.reverse();
        let Reply::Answers(backwards) = self.session.probe(&rows)?.reply else { return Ok(false) };
        if !backwards.iter().eq(forwards.iter().rev()) {
            return Ok(false);
        }
        rows.iter().zip(backwards).for_each(|(row, answer)| self.record(row, Some(answer)));
        Ok(true)
    }

    fn record(&mut self, row: &[i64], answer: Option<String>) {
        if !self.has_seen(row) {
            let is_right =
                answer == Some(self.task.answer(row, 1)) || (answer.is_some() && self.task.is_open(row));
            self.indices.insert(row.to_vec(), self.seen.len());
            self.seen.push(Seen {
                row: row.to_vec(),
                answer,
                is_right,
                is_legal: self.task.limits.allow(row),
            });
        }
    }
}

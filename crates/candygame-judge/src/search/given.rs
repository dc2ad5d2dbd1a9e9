//! Runs a program on the rows that the user gives.

use std::time::Duration;

use serde::Serialize;

use super::examiner::Examiner;
use super::history::History;
use super::smallest;
use super::trial::{Outcome, Trial};
use crate::Error;
use crate::cases::Test;
use crate::languages::Way;

/// No honest program is slow on a row of this length, so one that runs out of time there has hung.
const SHORT: usize = 12;
/// After so many hangs, and until it first finishes a test, a program gets only `MOMENT` for each.
const MOST_HANGS: usize = 3;
const MOMENT: Duration = Duration::from_millis(100);

#[derive(Clone, Serialize)]
pub struct Tally {
    pub tests: usize,
    pub tests_passed: usize,
    pub failed_tests: Vec<String>,
}

pub fn one_row(examiner: &mut Examiner, history: &mut History, row: &[i64]) -> Result<Trial, Error> {
    let rows = [row.to_vec()];
    examiner.give_up_server();
    examiner.sanitizes = examiner.task.judge().sanitizes;
    smallest::run(examiner, history, &rows, examiner.limit(&rows))
}

/// The count of passes, and the first failure.
pub fn tests(
    examiner: &mut Examiner,
    history: &mut History,
    tests: &[Test],
) -> Result<(Tally, Option<Trial>), Error> {
    let task = examiner.task;
    examiner.sanitizes = task.judge().sanitizes;
    let shares_a_process =
        examiner.calls_a_function() && (task.format.calls_a_function() || !task.has_judge) && tests.len() > 1;
    let batch_size = examiner.most_rows(task);
    let mut marker =
        Marker { examiner, history, failed_tests: Vec::new(), first_failure: None, hangs: Some(0) };

    let all: Vec<&Test> = tests.iter().collect();
    if shares_a_process {
        // The first run is given time to start up, which must not be time for all the tests.
        let (first, _) = marker.singly(&all[..1])?;
        for batch in [&first[..], &all[1..]].concat().chunks(batch_size) {
            marker.in_one_process(batch)?;
        }
    } else {
        marker.singly(&all)?;
    }
    let Marker { failed_tests, first_failure, .. } = marker;
    let tally = Tally { tests: tests.len(), tests_passed: tests.len() - failed_tests.len(), failed_tests };
    Ok((tally, first_failure.map(up_to_first_wrong)))
}

struct Marker<'m, 'e> {
    examiner: &'m mut Examiner<'e>,
    history: &'m mut History,
    failed_tests: Vec<String>,
    first_failure: Option<Trial>,
    /// `None` once the program has finished a test.
    hangs: Option<usize>,
}

impl Marker<'_, '_> {
    /// Runs each test in a process of its own. Gives those that pass, and the time that they took.
    fn singly<'t>(&mut self, tests: &[&'t Test]) -> Result<(Vec<&'t Test>, Duration), Error> {
        let (mut passed, mut time) = (Vec::new(), Duration::ZERO);
        for &test in tests {
            let limit = if self.hangs >= Some(MOST_HANGS) { MOMENT } else { self.limit(test) };
            let trial = self.run(test, limit)?;
            if !trial.is_late() {
                self.hangs = None;
            } else if test.rows.iter().all(|row| row.len() <= SHORT) {
                self.hangs = self.hangs.map(|hangs| hangs + 1);
            }
            self.record(&trial);
            if trial.is_right() {
                passed.push(test);
                time += trial.elapsed;
            } else {
                self.fail(&[test], Some(trial));
            }
        }
        Ok((passed, time))
    }

    /// Calls the function on one test after another, as its judge does. A test that stops the process
    /// must cost no other test, so they are then run singly, and those that pass together again.
    fn in_one_process(&mut self, tests: &[&Test]) -> Result<(), Error> {
        let limit = tests.iter().map(|test| self.limit(test)).max().unwrap_or_default();
        if self.hangs.is_none() && self.together(tests, limit)?.is_none() {
            return Ok(());
        }
        let (passed, time) = self.singly(tests)?;
        let limit = limit + 2 * time;
        if passed.len() < 2 || self.together(&passed, limit)?.is_none_or(|stopped| stopped.is_late()) {
            return Ok(());
        }
        // What earlier calls left behind stops it, and so the later tests get no answer.
        let (mut passing, mut failing) = (1, passed.len());
        while failing - passing > 1 {
            let middle = passing.midpoint(failing);
            if self.run(&Test::joined(&passed[..middle]), limit)?.is_right() {
                passing = middle;
            } else {
                failing = middle;
            }
        }
        let trial = self.run(&Test::joined(&passed[..failing]), limit)?;
        if !trial.is_right() {
            self.fail(&passed[failing - 1..], Some(trial));
        }
        Ok(())
    }

    /// Marks the tests by the answers of one run. If that run cannot mark them, gives it.
    fn together(&mut self, tests: &[&Test], limit: Duration) -> Result<Option<Trial>, Error> {
        let trial = self.examiner.judge_test(&Test::joined(tests), Way::Quickest, limit)?;
        let Outcome::Answers(answers) = &trial.outcome else { return Ok(Some(trial)) };
        if answers.len() != trial.rows.len() {
            return Ok(Some(trial));
        }
        let mut marks = answers.iter().zip(&trial.expected).map(|(got, expected)| got == expected);
        for (index, &test) in tests.iter().enumerate() {
            if marks.by_ref().take(test.rows.len()).filter(|is_right| !is_right).count() == 0 {
                continue;
            }
            let mut failure = None;
            if self.first_failure.is_none() {
                let mut again = self.run(test, limit)?;
                if again.is_right() {
                    again = self.run(&Test::joined(&tests[..=index]), limit)?;
                }
                if again.is_right() {
                    return Ok(Some(trial));
                }
                failure = Some(again);
            }
            self.fail(&[test], failure);
        }
        self.record(&trial);
        Ok(None)
    }

    /// The harness must never be what fails a program, so a process of its own confirms the first failure.
    fn run(&mut self, test: &Test, limit: Duration) -> Result<Trial, Error> {
        let examiner = &mut *self.examiner;
        let trial = examiner.judge_test(test, Way::Quickest, limit)?;
        if trial.is_right()
            || trial.is_late()
            || self.first_failure.is_some()
            || !examiner.runner.has_server()
        {
            return Ok(trial);
        }
        let trial = examiner.judge_test(test, Way::Directly, limit)?;
        if trial.is_right() {
            examiner.give_up_server();
        }
        Ok(trial)
    }

    /// The limit is for one row, and a file may hold several long ones.
    fn limit(&self, test: &Test) -> Duration {
        let long_rows = test.rows.iter().filter(|row| row.len() > 100).count().max(1);
        self.examiner.limit(&test.rows) * long_rows as u32
    }

    /// A row in the history may be solved and run again, which a row far past the limits must not be.
    fn record(&mut self, trial: &Trial) {
        let task = self.examiner.task;
        if !trial.rows.iter().any(|row| task.is_far_too_long(row)) {
            self.history.record(task, trial);
        }
    }

    fn fail(&mut self, tests: &[&Test], trial: Option<Trial>) {
        self.failed_tests.extend(tests.iter().map(|test| test.name.clone()));
        self.first_failure = self.first_failure.take().or(trial);
    }
}

/// A report is about the last row of its trial, so the rows after a wrong answer are left out.
fn up_to_first_wrong(mut trial: Trial) -> Trial {
    let count = trial.first_wrong() + 1;
    if let Outcome::Answers(answers) = &mut trial.outcome
        && count < trial.rows.len()
    {
        answers.truncate(count);
        trial.rows.truncate(count);
        trial.expected.truncate(count);
    }
    trial
}

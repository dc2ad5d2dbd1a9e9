//! Makes a failure small enough to follow by hand.

use std::time::{Duration, Instant};

use candygame_views::moves::{after_each_move, left};

use super::examiner::Examiner;
use super::history::History;
use super::trial::{Outcome, Trial};
use crate::Error;
use crate::cases;
use crate::languages::{FaultKind, Way};
use crate::mistakes::Variant;

const SHRINKING_TIME: Duration = Duration::from_millis(1500);

/// Runs rows for a result that counts, and keeps it.
pub fn run(
    examiner: &mut Examiner,
    history: &mut History,
    rows: &[Vec<i64>],
    limit: Duration,
) -> Result<Trial, Error> {
    let trial = examiner.judge(rows, Way::Quickest, limit)?;
    history.record(examiner.task, &trial);
    Ok(trial)
}

pub fn smallest(examiner: &mut Examiner, history: &mut History, failure: Trial) -> Result<Trial, Error> {
    // Each step would cost a whole time limit, and the row would end up only just too slow.
    if failure.is_late() {
        return Ok(failure);
    }
    let shrunk = shrink(examiner, history, failure)?;
    let first_wrong = first_wrong_step(examiner, history, shrunk)?;
    clear_of_the_edge(examiner, first_wrong)
}

/// `None` if the failure may be the test's fault: it is outside the limits, or has another answer than ours.
pub fn from_test(
    examiner: &mut Examiner,
    history: &mut History,
    failure: &Trial,
) -> Result<Option<Trial>, Error> {
    let task = examiner.task;
    if !failure.rows.iter().all(|row| task.limits.allow(row))
        || failure.expected != task.answers(&failure.rows)
    {
        return Ok(None);
    }
    // What the tests expected is no evidence of what is right.
    *history = History::default();
    if failure.is_late() {
        return Ok(Some(failure.clone()));
    }
    for rows in failure.rows.iter().rev().map(std::slice::from_ref).chain([&failure.rows[..]]) {
        let trial = run(examiner, history, rows, examiner.limit(rows))?;
        if !trial.is_right() {
            return smallest(examiner, history, trial).map(Some);
        }
    }
    Ok(None)
}

fn shrink(examiner: &mut Examiner, history: &mut History, mut failure: Trial) -> Result<Trial, Error> {
    let (task, start, rows) = (examiner.task, Instant::now(), failure.rows.clone());
    let limit = examiner.limit(&rows).min(3 * failure.elapsed + Duration::from_millis(300));
    let (mut runs, mut trouble) = (0, Ok(()));
    let mut still_fails = |rows: &[Vec<i64>]| {
        runs += 1;
        // A program that is slow to start gets longer, or its row would hardly shrink.
        let time = if runs < 40 { 2 * SHRINKING_TIME } else { SHRINKING_TIME };
        if start.elapsed() > time {
            return None;
        }
        match run(examiner, history, rows, limit) {
            Ok(trial) if trial.fails_like(&failure) => {
                failure = trial;
                Some(true)
            }
            Ok(_) => Some(false),
            Err(error) => {
                trouble = Err(error);
                None
            }
        }
    };
    match &rows[..] {
        [row] => drop(cases::shrink(&task.limits, row.clone(), |row| still_fails(&[row.to_vec()]))),
        _ => drop_rows(rows, still_fails),
    }
    trouble?;
    Ok(failure)
}

/// Offers fewer and fewer of the rows, but at least two, since each passes alone.
fn drop_rows(mut rows: Vec<Vec<i64>>, mut still_fails: impl FnMut(&[Vec<i64>]) -> Option<bool>) {
    let mut run = rows.len().next_power_of_two() / 2;
    while run > 0 {
        for start in (0..rows.len()).step_by(run).rev() {
            let fewer = [&rows[..start], &rows[rows.len().min(start + run)..]].concat();
            if fewer.len() >= 2 && still_fails(&fewer) == Some(true) {
                rows = fewer;
            }
        }
        run /= 2;
    }
}

/// Follows moves for as long as the program is wrong on the row that one leaves. If it is right on
/// all of those, the fault is in one step.
fn first_wrong_step(
    examiner: &mut Examiner,
    history: &mut History,
    mut failure: Trial,
) -> Result<Trial, Error> {
    let (task, start) = (examiner.task, Instant::now());
    if failure.rows.len() > 1 || failure.answer().is_none() || !Variant::of(task).leaves_rows() {
        return Ok(failure);
    }
    'descent: while failure.row().len() <= 20 || start.elapsed() < SHRINKING_TIME / 3 {
        let rests = after_each_move(&task.start(failure.row())).take(40).map(|next| [left(&next)]);
        for rest in rests.filter(|[rest]| task.limits.allow(rest)) {
            let trial = run(examiner, history, &rest, examiner.limit(&rest))?;
            if trial.fails_like(&failure) {
                failure = trial;
                continue 'descent;
            }
        }
        break;
    }
    Ok(failure)
}

/// A row that was shrunk until it only just overflows the stack may pass outside `check`, where the
/// stack starts a little differently. One that is a quarter longer does not.
fn clear_of_the_edge(examiner: &mut Examiner, failure: Trial) -> Result<Trial, Error> {
    let row = failure.row();
    let may_be_stack = match (&failure.outcome, &failure.fault) {
        (_, Some(fault)) => fault.kind == FaultKind::Stack && !failure.is_shallow(),
        (Outcome::Crash { how, .. }, None) => how.contains("SIGSEGV") && row.len() > 1000,
        _ => false,
    };
    if !may_be_stack || failure.rows.len() > 1 {
        return Ok(failure);
    }
    let longer = [examiner.task.limits.legalise([row, &row[..row.len() / 4]].concat())];
    let trial = examiner.judge(&longer, Way::Directly, examiner.limit(&longer))?;
    Ok(if trial.fails_like(&failure) { trial } else { failure })
}

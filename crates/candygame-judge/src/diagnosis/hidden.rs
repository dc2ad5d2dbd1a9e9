//! Mistakes that the limits hide, by leaving only one answer.

use std::time::{Duration, Instant};

use super::findings::Finding;
use crate::Error;
use crate::cases::{Maker, only_answer, shrink};
use crate::languages::Program;
use crate::problems::{Limits, Task};
use crate::search::Examiner;
use crate::text::pattern;

const TIME: Duration = Duration::from_secs(2);
/// So many rows that have the usual answer are tried, and as many that have another.
const ROWS_OF_EACH: usize = 60;

/// Tries rows of any length, with values that the limits allow and no ties, and gives the smallest that fails.
pub fn by_the_limits(examiner: &mut Examiner) -> Result<Option<Finding>, Error> {
    let task = examiner.task;
    let Some(only_answer) = only_answer(task) else { return Ok(None) };
    if only_states_it(examiner.program()) {
        return Ok(None);
    }
    let wider =
        Limits::new(*task.limits.length.start()..=task.longest().max(9), task.limits.values.clone(), &[]);
    let is_fair = |row: &[i64]| task.margin(row) != 0 && !task.limits.allow(row);
    let short_rows = Maker::within(task, wider.clone(), 0).short_rows(600);
    let fair = short_rows.iter().filter(|row| is_fair(row)).cloned();
    let (usual, others): (Vec<_>, Vec<_>) = fair.partition(|row| task.answer(row, 1) == only_answer);
    let rows = others.into_iter().zip(usual).take(ROWS_OF_EACH).flat_map(<[_; 2]>::from);

    let start = Instant::now();
    let answered = answers_in_time(examiner, rows)?;
    if relies_on_an_even_length(task, &answered) && treats_ties_alike(examiner, &short_rows)? {
        return Ok(None);
    }
    let Some((row, mut got)) = answered.into_iter().find(|(row, answer)| *answer != task.answer(row, 1))
    else {
        return Ok(None);
    };
    let row = shrink(&wider, row, |row| {
        if start.elapsed() > 2 * TIME {
            return None;
        }
        let said = if is_fair(row) { examiner.probe(&[row.to_vec()]).ok()?.answer() } else { None };
        let Some(wrong) = said.filter(|answer| *answer != task.answer(row, 1)) else { return Some(false) };
        got = wrong;
        Some(true)
    });
    Ok(Some(Finding::OnlyWithinLimits { only_answer, row, got }))
}

/// Each row that the program answers before the time is up, with its answer.
fn answers_in_time(
    examiner: &mut Examiner,
    rows: impl Iterator<Item = Vec<i64>>,
) -> Result<Vec<(Vec<i64>, String)>, Error> {
    let (start, mut answered) = (Instant::now(), Vec::new());
    for row in rows.take_while(|_| start.elapsed() < TIME) {
        // A crash shows only that the program relies on the limits.
        if let Some(answer) = examiner.probe(std::slice::from_ref(&row))?.answer() {
            answered.push((row, answer));
        }
    }
    Ok(answered)
}

/// Whether the function's whole body is `return true` or the like. That is a right solution, which relies on
/// the limits on purpose. No answer can tell it from a search that has gone wrong, so this reads the source.
fn only_states_it(program: &Program) -> bool {
    let Some((function, source)) = program.function.as_ref().zip(program.source.as_ref()) else {
        return false;
    };
    let heading = r"[^()\n]*(\([^()]*\)[^:{\n]*\s*[:{]|=>|lambda[^:]*:)";
    let name = regex_lite::escape(function.short_name());
    pattern(&format!(r"\b{name}\b{heading}\s*(return\s+)?([Tt]rue|[Ff]alse|[01])\s*(;|\}}|\n|$)"))
        .is_match(&source.code())
}

/// Whether its answers on odd rows are those of a right program for even ones: one that takes the turn
/// from the length and so plays for the other side, or one that never fills the cell of an odd row.
fn relies_on_an_even_length(task: &Task, answered: &[(Vec<i64>, String)]) -> bool {
    let odd = || answered.iter().filter(|(row, _)| row.len() % 2 == 1);
    odd().next().is_some()
        && (odd().all(|(row, answer)| *answer == task.answer_for(-task.margin(row)))
            || odd().all(|(_, answer)| *answer == task.answer_for(-task.sign())))
}

/// A right program for even rows may call a tie a win or a loss, but never both.
fn treats_ties_alike(examiner: &mut Examiner, rows: &[Vec<i64>]) -> Result<bool, Error> {
    let task = examiner.task;
    let ties = rows.iter().filter(|row| row.len() % 2 == 0 && task.margin(row) == 0);
    let answered = answers_in_time(examiner, ties.take(ROWS_OF_EACH).cloned())?;
    Ok(answered.iter().all(|(_, answer)| *answer == answered[0].1))
}

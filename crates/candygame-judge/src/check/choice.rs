//! Picks which of a source's functions is the answer, where its name does not settle that.

use std::cmp::Reverse;

use super::languages::Program;
use super::session::{Reply, Session};
use crate::Error;
use crate::cases::Task;

/// Short rows that different questions, and different games, answer differently.
pub fn sample_rows(task: &Task) -> Vec<Vec<i64>> {
    let least = task.limits.nearest(1);
    let row = |seed: i64| (0..3 + seed % 5).map(|at| least + (at * (at + seed) * 7 + seed) % 19).collect();
    (0..10).map(|seed| task.limits.legalise(row(seed))).collect()
}

/// The program to check, and the names of the other functions that could have been meant.
pub fn choose<'a>(
    mut programs: Vec<Program>,
    rows: &[Vec<i64>],
    start: impl Fn(Program) -> Session<'a>,
) -> Result<(Program, Vec<String>), Error> {
    // This order breaks ties. People put their best attempt last.
    programs.sort_by_key(|program| {
        let (function, source) = program.function().zip(program.source.as_ref())?;
        let place = source.text.find(function.short_name());
        Some((
            function.is_helper,
            !function.name.starts_with("Solution."),
            Reverse(place),
            function.shape != "row",
        ))
    });
    let is_judges = |program: &Program| {
        let found = program.function().zip(program.source.as_ref());
        found.is_some_and(|(function, source)| function.shape == "row" && source.asks_for(&function.name))
    };
    let is_settled = programs.len() == 1 || is_judges(&programs[0]);
    let is_helper = |program: &Program| program.function().is_some_and(|function| function.is_helper);
    let (mut best, mut best_score, mut has_entry) = (0, (0, 0), false);
    for (index, program) in programs.iter().enumerate().filter(|_| !is_settled) {
        // A right helper must not hide a fault in the function that calls it.
        if has_entry && is_helper(program) {
            break;
        }
        let score @ (_, fitting) = score(&mut start(program.clone()), rows)?;
        // One with a second parameter may only be a test, which takes the answer to expect.
        has_entry |= fitting > 0
            && !is_helper(program)
            && program.function().is_none_or(|function| function.shape == "row");
        if score > best_score {
            (best, best_score) = (index, score);
        }
    }
    let chosen = programs.remove(best);
    let others = programs.iter().filter_map(Program::function).filter(|function| !function.is_helper);
    let mut others: Vec<String> = others.map(|function| function.name.clone()).collect();
    others.retain(|name| chosen.function().is_none_or(|function| function.name != *name));
    others.dedup();
    Ok((chosen, others))
}

/// How many rows the program gets right, and on how many its answer is at least of the right type.
fn score(session: &mut Session, rows: &[Vec<i64>]) -> Result<(usize, usize), Error> {
    let kind = |answer: &str| {
        (answer.split(' ').count(), answer.parse::<i128>().is_ok(), answer.parse::<bool>().is_ok())
    };
    let (mut right, mut fitting, mut crashes) = (0, 0, 0);
    // Singly, so that a function that fails on one row still shows what it is.
    for row in rows {
        let trial = session.probe(std::slice::from_ref(row))?;
        right += usize::from(trial.is_right());
        fitting +=
            usize::from(trial.answer().is_some_and(|answer| kind(&answer) == kind(&trial.expected[0])));
        crashes += usize::from(trial.answer().is_none());
        if crashes == 3 || matches!(trial.reply, Reply::TimedOut) {
            break;
        }
    }
    Ok((right, fitting))
}

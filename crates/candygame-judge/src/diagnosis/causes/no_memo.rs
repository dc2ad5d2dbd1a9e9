use std::time::Duration;

use crate::Error;
use crate::diagnosis::cause::{Cause, Evidence, Exposed, Rank};
use crate::diagnosis::survey::Survey;
use crate::languages::Way;
use crate::mistakes::Graph;
use crate::problems::Task;

pub const CAUSE: Cause = Cause {
    name: "no-memo",
    advice: "Store each result under its position alone, and look it up before working it out. Mark \"not yet known\" \
             with None, a separate array or a number that no result can be, and not with 0 or -1.",
    is_in_the_sum: false,
    test: Some((Rank::Pattern, time_multiplies)),
    exposed: Exposed::ByRule {
        story: "walks the whole game tree, with time for 10^9 steps",
        rule: |catalogue, rows| Some(rows.iter().any(|row| has_large_tree(catalogue.task, row))),
    },
    out_of_reach,
    ..Cause::PLAIN
};

const CLEARLY_SLOW: Duration = Duration::from_millis(80);

/// A longer row's tree is no smaller, so counting that of this many values is enough.
const COUNTED: usize = 90;
const MOST_STEPS: u64 = 1_000_000_000;

/// Times longer and longer ends of the row. An endless loop is slow all at once, and a polynomial
/// does not multiply so fast.
fn time_multiplies(survey: &mut Survey) -> Evidence {
    let row = survey.failure.row();
    if !survey.failure.is_late() || survey.failure.rows.len() > 1 {
        return Ok(None);
    }
    // Whose turn it is at the end of the row can matter, so the lengths keep its parity.
    let mut length = 8 + row.len() % 2;
    while length < row.len().min(200) {
        let Some(first) = time_on_the_last(survey, length)? else { return Ok(None) };
        if first > CLEARLY_SLOW {
            // A second timing tells a slow row from a busy moment.
            let slow = time_on_the_last(survey, length)?.map_or(first, |second| second.min(first));
            for _ in 0..3 {
                let quick = time_on_the_last(survey, 3 * length / 5)?;
                if slow > CLEARLY_SLOW && quick.is_some_and(|quick| 10 * quick < slow) {
                    return evidence(survey);
                }
            }
        }
        length += 2 + length / 40 * 2;
    }
    Ok(None)
}

/// `None` unless the program answers in time.
fn time_on_the_last(survey: &mut Survey, length: usize) -> Result<Option<Duration>, Error> {
    let row = survey.failure.row();
    let end = survey.task.limits.legalise(row[row.len() - length..].to_vec());
    let trial = survey.examiner.try_out(survey.task, &[end], Way::Quickest, Duration::from_secs(2))?;
    Ok(trial.answer().map(|_| trial.elapsed))
}

fn evidence(survey: &mut Survey) -> Evidence {
    let ordinary = [survey.maker.between(survey.failure.row().len(), 0, 1000)];
    let trial = survey.examiner.try_out(survey.task, &ordinary, Way::Quickest, Duration::from_millis(200))?;
    let evidence = if trial.is_right() {
        "Your program is quick on an ordinary row of this length. On this one many results are equal, and its time \
         multiplies with every few values."
    } else {
        "The time multiplies with every few values, so positions are solved again and again."
    };
    Ok(Some(evidence.into()))
}

fn has_large_tree(task: &Task, row: &[i64]) -> bool {
    let is_large = |values: &[i64]| Graph::new(&task.rules, values).tree_size() > MOST_STEPS;
    // In most games far fewer values are enough, and those are much quicker to count.
    if row.len() > COUNTED / 2 && is_large(&row[..COUNTED / 2]) {
        return true;
    }
    is_large(&row[..row.len().min(COUNTED)])
}

fn out_of_reach(task: &Task) -> Option<&'static str> {
    let is_small =
        task.longest() <= COUNTED && !has_large_tree(task, &vec![*task.limits.values.end(); task.longest()]);
    is_small.then_some("the longest row's game tree is small")
}

//! General claims about a program's answers. Each is tested on fresh rows before it is made.

use std::collections::HashSet;

use super::finding::Finding;
use super::interview::{Interview, MOST_CASES};
use super::sums::Sum;
use crate::Error;
use crate::diagnosis::cause::LEAST_FAILURES;
use crate::random::Random;

type Found = Result<Option<Finding>, Error>;

/// The values of fresh rows are up to this far from 0.
const REACH: i64 = 99;

pub fn ignored_value(interview: &mut Interview, is_first: bool) -> Found {
    let count = makes_no_difference(interview, |interview, row| {
        let place = if is_first { 0 } else { row.len() - 1 };
        row[place] = interview.fresh_row(1, 4 * REACH)[0];
    })?;
    Ok(count.map(|count| Finding::IgnoredValue { is_first, count }))
}

pub fn ignores_order(interview: &mut Interview) -> Found {
    let count = makes_no_difference(interview, |interview, row| interview.survey.maker.random.shuffle(row))?;
    Ok(count.map(|count| Finding::IgnoresOrder { count }))
}

/// On how many rows a change that alters the right answer left the program's alone, if it did on all.
fn makes_no_difference(
    interview: &mut Interview,
    change: impl Fn(&mut Interview, &mut Vec<i64>),
) -> Result<Option<usize>, Error> {
    let (task, mut pairs) = (interview.task, Vec::new());
    for _ in 0..10 * MOST_CASES {
        let row = interview.fresh_row(2, REACH);
        let mut changed = row.clone();
        change(interview, &mut changed);
        if task.limits.allow(&changed) && task.answer(&row, 1) != task.answer(&changed, 1) {
            pairs.push([row, changed]);
        }
        if pairs.len() == MOST_CASES || interview.time_used() > 1.0 {
            break;
        }
    }
    let Some(answers) = interview.confirm(&pairs, |_, answers| answers[0] == answers[1])? else {
        return Ok(None);
    };
    // A program that nearly always says one thing ignores everything.
    let is_rule =
        |answer: &String| 10 * answers.iter().filter(|other| *other == answer).count() > 9 * answers.len();
    Ok((!answers.iter().any(is_rule)).then_some(answers.len()))
}

/// The sum from one row of a length gives the answer on all others of that length.
pub fn no_choice(interview: &mut Interview, sums: &[Sum]) -> Found {
    let task = interview.task;
    let sums: Vec<&Sum> = sums.iter().filter(|sum| sum.row.len() > 1).collect();
    // On a short row even the best play may have no choice.
    if !sums.iter().any(|sum| sum.row.len() >= 5)
        || sums.iter().all(|sum| sum.weights.iter().all(|&weight| weight == 0))
    {
        return Ok(None);
    }
    let fresh = |sum: &&Sum| [interview.survey.maker.between(sum.row.len(), 0, 9 * REACH)];
    let rows: Vec<_> = sums.iter().cycle().take(MOST_CASES).map(fresh).collect();
    let is_explained = |[row]: &[Vec<i64>; 1], answers: &[String]| {
        sums.iter().filter(|sum| sum.row.len() == row.len()).all(|sum| sum.explains(task, row, &answers[0]))
    };
    Ok(interview.confirm(&rows, is_explained)?.map(|answers| Finding::NoChoice { count: answers.len() }))
}

/// With no negative value a score is never below 0, so only rows that have some can show this.
pub fn score_not_lead(interview: &mut Interview) -> Found {
    let task = interview.task;
    if !task.asks_who_wins() {
        return Ok(None);
    }
    let random = &mut interview.survey.maker.random;
    let mut fresh = |index: usize| {
        let length = task.limits.nearest_length(3 + index % 6);
        [(0..length)
            .map(|_| random.value(-REACH..=REACH) + random.pick(&[-REACH / 2, 0]))
            .collect::<Vec<_>>()]
    };
    let rows: Vec<_> = (0..MOST_CASES).map(&mut fresh).filter(|[row]| task.scores(row).0 != 0).collect();
    let by_score = |row: &[i64]| task.answer_for(task.scores(row).0);
    let is_always_so =
        interview.survey.history.legal().take(MOST_CASES).all(|seen| {
            task.scores(&seen.row).0 == 0 || seen.answer.as_deref() == Some(&by_score(&seen.row))
        });
    if !is_always_so {
        return Ok(None);
    }
    let answers = interview.confirm(&rows, |[row], answers| answers[0] == by_score(row))?;
    Ok(answers.map(|answers| Finding::ScoreNotLead { count: answers.len() }))
}

pub fn only_ties(interview: &mut Interview) -> Found {
    let (task, survey) = (interview.task, &mut *interview.survey);
    let has_equals = |row: &[i64]| row.iter().collect::<HashSet<_>>().len() < row.len();
    let failures: Vec<Vec<i64>> = survey.history.failures().map(|seen| seen.row.clone()).collect();
    if !failures.iter().all(|row| has_equals(row)) {
        return Ok(None);
    }
    // A failing row with its equal values parted shows whether they are what matters. Rows of small
    // values show whether tied games are.
    let mut rows = Vec::new();
    for (index, failure) in failures.iter().cycle().take(MOST_CASES).enumerate() {
        let spread = if index % 2 == 0 { 1 } else { 4 * failure.len() as i64 };
        let larger: Vec<i64> =
            failure.iter().map(|value| task.limits.nearest(value.saturating_mul(spread))).collect();
        let small = task.limits.legalise(vec![0; 3 + index % 7]);
        rows.extend([larger, small].map(|row| [parted(row, &mut survey.maker.random)]));
    }
    rows.retain(|[row]| task.limits.allow(row) && !has_equals(row));
    // A failure that needs more values than can differ says nothing of equal ones.
    if !rows.iter().any(|[row]| row.len() == survey.failure.row().len()) {
        return Ok(None);
    }
    let answers =
        interview.confirm(&rows, |[row], answers| answers[0] == task.answer(row, 1) || task.is_open(row))?;
    Ok(answers.map(|answers| Finding::OnlyTies { count: answers.len() }))
}

/// An answer that never changes shows no sum.
pub fn one_answer(interview: &mut Interview) -> Found {
    let task = interview.task;
    // Shorter rows often have code of their own.
    let rows: Vec<_> = (0..MOST_CASES).map(|_| [interview.fresh_row(5, REACH)]).collect();
    let Some(answer) = interview.answer(&rows[0][0])? else { return Ok(None) };
    let Some(answers) = interview.confirm(&rows, |_, answers| answers[0] == answer)? else { return Ok(None) };
    let asked = rows[..answers.len()].as_flattened();
    let wrong = asked.iter().filter(|row| task.answer(row, 1) != answer && !task.is_open(row)).count();
    let shortest = asked.iter().map(Vec::len).min().unwrap_or(0);
    Ok((wrong >= LEAST_FAILURES).then_some(Finding::OneAnswer {
        answer,
        shortest,
        count: asked.len(),
        wrong,
    }))
}

/// Each value moved by another small amount. Large ones move towards 0, to stay within the limits.
fn parted(mut row: Vec<i64>, random: &mut Random) -> Vec<i64> {
    let mut offsets: Vec<i64> = (0..row.len() as i64 + 2).collect();
    random.shuffle(&mut offsets);
    for (value, offset) in row.iter_mut().zip(offsets) {
        *value += if *value > REACH { -offset } else { offset };
    }
    row
}

/// It has to show on two rows.
pub fn counted_twice(sums: &[Sum]) -> Option<Finding> {
    let twice = |sum: &Sum| sum.weights.iter().position(|weight| weight.abs() > 1);
    let [sum, _, ..] = sums.iter().filter(|sum| twice(sum).is_some()).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Finding::CountedTwice { sum: sum.clone(), place: twice(sum)? })
}

/// The same number has to show on two rows.
pub fn stray_constant(sums: &[Sum]) -> Option<Finding> {
    let is_shared =
        |sum: &Sum| sums.iter().filter(|other| other.constant.abs() == sum.constant.abs()).count() > 1;
    let sum = sums.iter().find(|sum| sum.constant != 0 && is_shared(sum))?;
    Some(Finding::StrayConstant { sum: sum.clone() })
}

//! Recovers the sum that a program returns on a row, by running it on nearby rows.
//!
//! Near a given row nearly any such program returns a sum of the values, each with a small whole weight,
//! plus a constant. A number shows each weight as a slope. Where only the winner is given, one value is
//! moved to where the answer flips, and each other weight shows in how far it moves that point.

use std::ops::RangeInclusive;

use super::interview::Interview;
use crate::Error;
use crate::problems::Task;
use crate::problems::answers::number_in;

/// So many sums are enough to see what they share.
const MOST_SUMS: usize = 6;
const MOST_TRIES: usize = 16;
/// A longer sum is not worth reading.
const LONGEST: usize = 12;

/// A value is shifted by this much to see how far the flip moves. 2 and 3 divide it, so ratios are whole.
const SHIFT: i64 = 6;
/// Slopes are measured on even values in steps of this, so that no half is rounded.
const STEP: i64 = 2;
const LARGEST_WEIGHT: i64 = 3;

#[derive(Clone, PartialEq, Eq)]
pub struct Sum {
    pub row: Vec<i64>,
    /// How many times each value counts.
    pub weights: Vec<i64>,
    pub constant: i128,
    /// It is 2 where a score comes from half of the total and a wrong margin, and otherwise 1.
    pub divisor: i128,
}

impl Sum {
    pub fn on(&self, row: &[i64]) -> i128 {
        let terms =
            self.weights.iter().zip(row).map(|(&weight, &value)| i128::from(weight) * i128::from(value));
        (terms.sum::<i128>() + self.constant) / self.divisor
    }

    /// Whether general claims may rest on it. An answer that flips on a few of the values may show
    /// where the program makes another choice, and not what it adds up.
    pub fn is_plain(&self, task: &Task) -> bool {
        let used = self.weights.iter().filter(|&&weight| weight != 0).count();
        self.divisor == 1
            && (!task.asks_who_wins() || (used >= 3.min(self.row.len()) && 2 * used >= self.row.len()))
    }

    /// Whether an answer on a row is what the sum gives. For a winner, a sum near 0 allows either.
    pub fn explains(&self, task: &Task, row: &[i64], answer: &str) -> bool {
        let sum = self.on(row);
        if task.asks_who_wins() {
            sum.abs() <= i128::from(SHIFT) || says_first_wins(task, answer) == (task.sign() * sum > 0)
        } else {
            number_in(task, answer) == Some(sum)
        }
    }
}

/// For some rows that the program gets wrong, the easiest to read first: its sum and the right one.
pub fn measure(interview: &mut Interview) -> Result<Vec<(Sum, Sum)>, Error> {
    let task = interview.task;
    let mut sums: Vec<(Sum, Sum)> = Vec::new();
    for row in failing_rows(interview)?.into_iter().take(MOST_TRIES) {
        if sums.len() == MOST_SUMS || interview.time_used() > 0.5 {
            break;
        }
        let measured =
            if task.asks_who_wins() { by_flips(interview, &row)? } else { by_answers(interview, &row)? };
        let Some(measured) = measured else { continue };
        let right_number = |row: &[i64]| {
            Ok(if task.asks_who_wins() {
                Some(task.margin(row))
            } else {
                number_in(task, &task.answer(row, 1))
            })
        };
        if let Some(right) = by_slopes(&measured.row, right_number)?
            && right != measured
        {
            sums.push((measured, right));
        }
    }
    let has_negative = |sum: &Sum| sum.row.iter().any(|&value| value < 0);
    sums.sort_by_key(|(sum, _)| (!sum.is_plain(task), sum.row.len() + 2 * usize::from(has_negative(sum))));
    Ok(sums)
}

/// Rows of values that are far apart, so that no choice changes sides nearby. The lengths take turns.
fn failing_rows(interview: &mut Interview) -> Result<Vec<Vec<i64>>, Error> {
    let task = interview.task;
    let reach = if task.asks_who_wins() { 900 } else { 90 };
    let mut known: Vec<Vec<i64>> = interview.survey.history.failures().map(|seen| seen.row.clone()).collect();
    known.sort_by_key(Vec::len);
    let mut rows = Vec::new();
    // A slip that seldom shows is likeliest to show again on a larger copy of a row that failed.
    for failure in known.iter().take(20).cycle().take(80) {
        let largest = failure.iter().map(|value| value.abs()).max().unwrap_or(0).max(1);
        let scale = (reach / largest).max(if largest > reach { 1 } else { 40 });
        let random = &mut interview.survey.maker.random;
        rows.push(failure.iter().map(|value| scale * value + random.value(4..=4 + scale / 2)).collect());
        rows.extend([interview.fresh_row(1, reach), interview.fresh_row(1, reach)]);
    }
    if !task.asks_who_wins() {
        rows.iter_mut().flatten().for_each(|value| *value -= *value % STEP);
    }
    let is_inside =
        |value: &i64| [value - STEP, value + STEP].iter().all(|near| task.limits.values.contains(near));
    let is_readable =
        |row: &Vec<i64>| row.len() <= LONGEST && (1..row.len()).all(|at| !row[..at].contains(&row[at]));
    rows.retain(|row| is_readable(row) && row.iter().all(is_inside) && task.limits.allow(row));
    interview.ask_ahead(&rows)?;
    let mut by_length = vec![Vec::new(); LONGEST + 1];
    for row in rows {
        let is_known = interview.survey.history.get(&row).is_some();
        if (is_known || interview.time_used() < 0.15) && !interview.survey.ask(&row)?.is_right {
            by_length[row.len()].push(row);
        }
    }
    let turn = |turn: usize| by_length.iter().filter_map(move |rows: &Vec<_>| rows.get(turn)).cloned();
    Ok((0..MOST_TRIES).flat_map(turn).collect())
}

fn says_first_wins(task: &Task, answer: &str) -> bool {
    answer == task.answer_for(task.sign())
}

fn moved(row: &[i64], place: usize, by: i64) -> Vec<i64> {
    let mut row = row.to_vec();
    row[place] += by;
    row
}

/// `None` unless moving each value up and down gives one slope.
fn by_slopes(
    row: &[i64],
    mut number_on: impl FnMut(&[i64]) -> Result<Option<i128>, Error>,
) -> Result<Option<Sum>, Error> {
    let Some(middle) = number_on(row)? else { return Ok(None) };
    let mut rises = Vec::new();
    for place in 0..row.len() {
        match (number_on(&moved(row, place, STEP))?, number_on(&moved(row, place, -STEP))?) {
            (Some(above), Some(below))
                if above - middle == middle - below && (above - middle).abs() < 100 =>
            {
                rises.push((above - middle) as i64);
            }
            _ => return Ok(None),
        }
    }
    let divisor = if rises.iter().all(|rise| rise % STEP == 0) { 1 } else { STEP };
    let weights = rises.iter().map(|rise| rise * divisor / STEP).collect();
    let sum = Sum { row: row.to_vec(), weights, constant: 0, divisor: 1 };
    Ok(Some(Sum { constant: middle * i128::from(divisor) - sum.on(row), divisor: divisor.into(), ..sum }))
}

fn by_answers(interview: &mut Interview, row: &[i64]) -> Result<Option<Sum>, Error> {
    let task = interview.task;
    let near: Vec<_> =
        (0..row.len()).flat_map(|place| [moved(row, place, STEP), moved(row, place, -STEP)]).collect();
    interview.ask_ahead(&near)?;
    let sum = by_slopes(row, |row| Ok(interview.answer(row)?.and_then(|answer| number_in(task, &answer))))?;
    confirmed(interview, sum, 1)
}

/// The sum, if it also holds on rows in which several values move at once.
fn confirmed(interview: &mut Interview, sum: Option<Sum>, reach: i64) -> Result<Option<Sum>, Error> {
    let Some(sum) = sum else { return Ok(None) };
    let mut near = vec![sum.row.clone(); if interview.task.asks_who_wins() { 16 } else { 4 }];
    for row in &mut near[1..] {
        for _ in 0..2 {
            let random = &mut interview.survey.maker.random;
            let place = random.size(0..=row.len() - 1);
            row[place] = sum.row[place] + STEP * random.value(-reach..=reach);
        }
    }
    interview.ask_ahead(&near)?;
    for row in &near {
        if !interview.answer(row)?.is_some_and(|answer| sum.explains(interview.task, row, &answer)) {
            return Ok(None);
        }
    }
    Ok(Some(sum))
}

fn by_flips(interview: &mut Interview, row: &[i64]) -> Result<Option<Sum>, Error> {
    let task = interview.task;
    let Some((pivot, edge, rises)) = find_an_edge(interview, row)? else { return Ok(None) };
    let reach = SHIFT * LARGEST_WEIGHT + 1;
    let shifted: Vec<Vec<i64>> = (0..row.len()).map(|place| moved(&edge, place, SHIFT)).collect();
    let around = |row: &Vec<i64>| -> Vec<_> { (-reach..=reach).map(|by| moved(row, pivot, by)).collect() };
    interview.ask_ahead(&shifted.iter().flat_map(around).collect::<Vec<_>>())?;
    let mut weights = Vec::new();
    for row in &shifted {
        let Some(flip) = flip_within(interview, row, pivot, -reach..=reach)? else { return Ok(None) };
        weights.push(if rises { -flip } else { flip } * task.sign() as i64);
    }
    let divides_all = |unit: &i64| weights.iter().all(|weight| weight % unit == 0);
    let Some(unit) = [6, 3, 2].into_iter().find(divides_all) else { return Ok(None) };
    let mut sum = Sum {
        row: edge,
        weights: weights.iter().map(|weight| weight / unit).collect(),
        constant: 0,
        divisor: 1,
    };
    // The edge does not say whether a tie is a win, or how a half is rounded.
    let at_the_edge = sum.on(&sum.row);
    if at_the_edge.abs() > i128::from(2 * LARGEST_WEIGHT) {
        sum.constant = -at_the_edge;
    }
    for by in [-10, 10] {
        let shown = moved(&sum.row, pivot, by);
        if task.limits.allow(&shown)
            && interview.answer(&shown)?.is_some_and(|answer| answer != task.answer(&shown, 1))
        {
            return confirmed(interview, Some(Sum { row: shown, ..sum }), 2 * SHIFT);
        }
    }
    Ok(None)
}

/// A place, a row near `row` whose answer flips when that value rises by 1, and whether to a win.
fn find_an_edge(interview: &mut Interview, row: &[i64]) -> Result<Option<(usize, Vec<i64>, bool)>, Error> {
    let task = interview.task;
    let Some(answer) = interview.answer(row)? else { return Ok(None) };
    let moves = [40, -40, 120, -120, 300, -300]
        .into_iter()
        .flat_map(|by| (0..row.len()).map(move |place| (place, by)));
    let moves: Vec<(usize, i64)> =
        moves.filter(|&(place, by)| task.limits.values.contains(&(row[place] + by))).collect();
    interview.ask_ahead(&moves.iter().map(|&(place, by)| moved(row, place, by)).collect::<Vec<_>>())?;
    for (place, by) in moves {
        let Some(other) = interview.answer(&moved(row, place, by))? else { return Ok(None) };
        if says_first_wins(task, &other) != says_first_wins(task, &answer) {
            let range = by.min(0)..=by.max(0);
            interview.ask_ahead(&range.clone().map(|by| moved(row, place, by)).collect::<Vec<_>>())?;
            let rises = says_first_wins(task, &other) == (by > 0);
            return Ok(flip_within(interview, row, place, range)?
                .map(|flip| (place, moved(row, place, flip), rises)));
        }
    }
    Ok(None)
}

/// By bisection: how far a value can be moved, so that one more flips the answer.
fn flip_within(
    interview: &mut Interview,
    row: &[i64],
    place: usize,
    range: RangeInclusive<i64>,
) -> Result<Option<i64>, Error> {
    let task = interview.task;
    let mut wins = |by: i64| -> Result<Option<bool>, Error> {
        Ok(interview.answer(&moved(row, place, by))?.map(|answer| says_first_wins(task, &answer)))
    };
    let (mut low, mut high) = range.into_inner();
    let (Some(at_low), Some(at_high)) = (wins(low)?, wins(high)?) else { return Ok(None) };
    if at_low == at_high {
        return Ok(None);
    }
    while high - low > 1 {
        let middle = low.midpoint(high);
        match wins(middle)? {
            Some(at_middle) if at_middle == at_low => low = middle,
            Some(_) => high = middle,
            None => return Ok(None),
        }
    }
    Ok(Some(low))
}

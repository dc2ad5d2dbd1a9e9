//! Patterns in all that the program did, for mistakes with more spellings than can be modelled.

use candygame_views::moves::{after_each_move, left};

use super::survey::{Seen, Survey};
use super::{Cause, LEAST_FAILURES, clue, named};
use crate::Error;
use crate::check::answers::truth;
use crate::check::languages::pattern;
use crate::check::session::Reply;
use crate::mistakes::{Breadth, Catalogue, Mistake, Subject};
use crate::problems::Question;

/// One answer to every row, even to those outside the limits.
pub fn constant(survey: &mut Survey) -> Result<Option<Cause>, Error> {
    let task = survey.task;
    let Some(answer) = survey.failure.answer() else { return Ok(None) };
    let is_an_answer = match task.asks_who_wins() {
        true => {
            [1, 0, -1].into_iter().any(|margin| task.question.answer(&task.rules, (margin, 0), 0) == answer)
        }
        false => {
            answer.contains(|character: char| character.is_ascii_digit())
                && answer.split(' ').count() == survey.failure.expected[0].split(' ').count()
        }
    };
    let says_it = |seen: &Seen| seen.answer.as_ref().map_or(!seen.is_legal, |said| *said == answer);
    if !is_an_answer || !survey.seen.iter().all(says_it) {
        return Ok(None);
    }
    let extremes = survey.maker.extreme_rows(8);
    survey.ask_many(&[extremes, survey.outside_pool.clone()].concat(), 40)?;
    let finding = format!("Your program said {answer} on every row that it was given.");
    Ok(named(Mistake::Constant, finding).filter(|_| survey.seen.iter().all(says_it)))
}

/// The patterns that are stronger evidence than a model without a name.
pub fn in_spite_of_models(survey: &Survey, has_overflowed: bool) -> Option<Cause> {
    let failures: Vec<&Seen> = survey.failures().collect();
    let are_all_large = size(survey.failure.row()) >= 2_f64.powi(29)
        && failures.iter().all(|seen| size(&seen.row) >= 2_f64.powi(29));
    if has_overflowed && are_all_large {
        return named(Mistake::Overflow, "A sum in your program overflows on this row.");
    }
    if failures.len() < LEAST_FAILURES {
        return None;
    }
    if is_overflow(survey, &failures, are_all_large) {
        return named(Mistake::Overflow, "Your program fails only where the sums are large.");
    }
    let finding = "Your program prints the right answer, but other things too.";
    named(Mistake::ExtraOutput, finding).filter(|_| prints_more(survey, &failures))
}

pub fn without_models(survey: &mut Survey, catalogue: &Catalogue) -> Result<Option<Cause>, Error> {
    Ok(if survey.failures().count() < LEAST_FAILURES {
        None
    } else if is_only_on_ties(survey) {
        named(Mistake::Tie, "Your program fails only on games that end in a tie.")
    } else if let Some(cause) = wrong_base(survey, catalogue)? {
        Some(cause)
    } else if is_only_on_negatives(survey, catalogue) {
        named(Mistake::Negatives, "Your program fails only on rows with a negative value.")
    } else {
        empty_cell(survey, catalogue)
    })
}

fn size(row: &[i64]) -> f64 {
    row.iter().map(|value| value.abs()).sum::<i64>() as f64
}

/// Only large sums fail, and by a multiple of 2^31 or by no more than rounding explains.
fn is_overflow(survey: &Survey, failures: &[&Seen], are_all_large: bool) -> bool {
    let miss = |seen: &Seen| {
        let first_number = |text: &str| text.split(' ').next()?.parse::<f64>().ok();
        Some((first_number(seen.answer.as_ref()?)? - first_number(&survey.task.answer(&seen.row, 1))?).abs())
    };
    let is_wrapped = |seen: &&Seen| miss(seen).is_some_and(|miss| miss > 0.0 && miss % 2_f64.powi(31) == 0.0);
    let is_rounded = |seen: &&Seen| {
        let has_exponent = seen.answer.as_ref().is_some_and(|answer| answer.contains(['e', 'E']));
        let least = if has_exponent { 1e6 } else { 2_f64.powi(24) };
        size(&seen.row) >= least && miss(seen).is_some_and(|miss| miss <= size(&seen.row) * 1e-5)
    };
    (are_all_large && failures.iter().any(is_wrapped)) || failures.iter().all(is_rounded)
}

/// On every row, the right answer is there among other words.
fn prints_more(survey: &Survey, failures: &[&Seen]) -> bool {
    let (task, word) = (survey.task, pattern(r"-?\d+(\.\d+)?|[a-z]+"));
    let spelled =
        |word: &str| truth(word).filter(|_| task.question.is_true_or_false()).unwrap_or(word).to_owned();
    let words = |text: &str| -> Vec<String> {
        word.find_iter(&text.to_lowercase()).map(|found| spelled(found.as_str())).collect()
    };
    let outputs: Vec<(Vec<String>, Vec<String>)> = failures
        .iter()
        .map(|seen| (words(seen.answer.as_deref().unwrap_or_default()), words(&task.answer(&seen.row, 1))))
        .collect();
    let always = |holds: fn(&[String], &[String]) -> bool| {
        outputs.iter().all(|(printed, right)| printed.len() > right.len() && holds(printed, right))
    };
    // One of two or three words would be found somewhere by chance.
    match task.asks_who_wins() {
        true => always(<[_]>::starts_with) || always(<[_]>::ends_with),
        false => always(|printed, right| printed.windows(right.len()).any(|window| window == right)),
    }
}

fn is_only_on_ties(survey: &Survey) -> bool {
    let is_tied = |seen: &&Seen| survey.task.margin(&seen.row) == 0;
    let passed = || survey.legal().filter(|seen| seen.is_right);
    survey.task.asks_who_wins()
        && survey.failures().all(|seen| is_tied(&seen))
        && passed().filter(is_tied).count() <= survey.failures().count()
        && passed().filter(|seen| !is_tied(seen)).count() >= 10
}

/// Small negative values fail, while rows without any pass even where they take real search.
fn is_only_on_negatives(survey: &Survey, catalogue: &Catalogue) -> bool {
    let has_negative = |seen: &Seen| seen.row.iter().any(|&value| value < 0);
    let greedy = catalogue.models(Breadth::Typical)[0];
    let is_hard = |seen: &&Seen| {
        !has_negative(seen) && greedy.fails_on(&Subject::new(catalogue, &seen.row)) == Some(true)
    };
    size(survey.failure.row()) <= 8.0
        && survey.failures().all(|seen| has_negative(seen) && seen.answer.is_some())
        && survey.legal().filter(is_hard).nth(1).is_some()
}

/// The program is wrong on some of the shortest rows. On every longer one, its answer is what one right
/// step makes of its own answers on the rows that the moves leave.
fn wrong_base(survey: &mut Survey, catalogue: &Catalogue) -> Result<Option<Cause>, Error> {
    let (task, game) = (survey.task, catalogue.game());
    let base = game.takes().last().map_or(0, |largest| largest + 1);
    if task.asks_who_wins()
        || !game.leaves_rows()
        || base > 6
        || survey.failure.row().len() > base.max(*task.limits.length.start())
    {
        return Ok(None);
    }
    let mut wrong_rows = 0;
    for index in 0..12 {
        // With even values, no rounding hides in a half.
        let row: Vec<i64> =
            survey.maker.between(base + 1 + index % 4, -20, 20).iter().map(|value| 2 * value).collect();
        let mut leads = Vec::new();
        for next in after_each_move(&task.start(&row)) {
            let rest = left(&next);
            let gain =
                if task.scores_what_is_left { rest.iter().sum::<i64>().into() } else { next.scores().0 };
            let Some(lead) = lead_said(survey, &rest)? else { return Ok(None) };
            leads.push(gain - lead);
        }
        let best = leads.into_iter().max_by_key(|&lead| i128::from(game.sign()) * lead);
        if lead_said(survey, &row)? != best {
            return Ok(None);
        }
        wrong_rows += usize::from(!survey.ask(&row)?.is_right);
    }
    let finding = "Your program is wrong on the shortest rows, and builds correctly on that.";
    Ok(named(Mistake::BaseCase, finding).filter(|_| wrong_rows >= LEAST_FAILURES))
}

/// The first player's lead that the program's answer amounts to.
fn lead_said(survey: &mut Survey, row: &[i64]) -> Result<Option<i128>, Error> {
    let (task, total) = (survey.task, i128::from(row.iter().sum::<i64>()));
    let number =
        survey.ask(row)?.answer.as_ref().and_then(|answer| answer.split(' ').next()?.parse::<i64>().ok());
    Ok(number.map(i128::from).map(|number| match task.question {
        Question::FirstScore | Question::Scores => 2 * number - total,
        Question::SecondScore if !task.scores_what_is_left => total - 2 * number,
        _ => number,
    }))
}

/// The program trips over a cell that holds no number yet.
fn empty_cell(survey: &Survey, catalogue: &Catalogue) -> Option<Cause> {
    if matches!(survey.failure.answer().as_deref(), Some("None" | "undefined" | "null")) {
        return clue("Your function returned nothing. Check that every way through it ends in a return.");
    }
    let is_empty = match &survey.failure.reply {
        Reply::Crash { errors, .. } => {
            ["'NoneType'", "KeyError", "intValue()", "longValue()"].iter().any(|sign| errors.contains(sign))
        }
        _ => survey.failure.answer()?.contains("NaN"),
    };
    // A table in the wrong order is right until a cell needs another that is no base.
    let first = survey.failure.row().len();
    let is_from_one_length = survey.legal().all(|seen| seen.is_right == (seen.row.len() < first));
    let is_past_bases =
        first > if catalogue.game().is_one_sided() && survey.failure.answer().is_none() { 1 } else { 2 };
    let finding = "Your program uses a cell that holds no number.";
    match (is_empty, is_from_one_length && is_past_bases && first <= 5) {
        (true, true) => named(Mistake::FillOrder, finding),
        (true, false) => clue(format!(
            "{finding} Check the base case, each index, and that every branch returns its result."
        )),
        (false, _) => None,
    }
}

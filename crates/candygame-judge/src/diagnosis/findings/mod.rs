//! Facts about a program's answers, found with no model of its code.

mod claims;
mod finding;
mod interview;
mod sums;

pub use finding::Finding;
pub use sums::Sum;

use self::interview::Interview;
use super::survey::Survey;
use crate::Error;
use crate::languages::{FaultKind, Way};
use crate::search::{Outcome, Trial};

/// The most telling come first.
pub fn of(survey: &mut Survey, failure: &Trial, has_cause: bool) -> Result<Vec<Finding>, Error> {
    if !has_cause && let Some(finding) = in_the_failure(failure, survey.examiner.calls_a_function()) {
        return Ok(vec![finding]);
    }
    let mut findings = Vec::new();
    if !has_cause
        && let Some(fault) = survey.known_fault()
        && matches!(fault.kind, FaultKind::Overflow | FaultKind::Undefined)
    {
        findings.push(Finding::UndefinedBehaviour(fault.line));
    }
    if failure.answer().is_none() || !survey.asks_widely()? {
        return Ok(findings);
    }
    let interview = &mut Interview::new(survey);
    let wrong_sums = sums::measure(interview)?;
    findings
        .extend(wrong_sums.first().cloned().map(|(measured, right)| Finding::WrongSum { measured, right }));
    let task = interview.task;
    let sums: Vec<Sum> =
        wrong_sums.into_iter().map(|(measured, _)| measured).filter(|sum| sum.is_plain(task)).collect();
    findings.extend(claims::ignored_value(interview, true)?);
    findings.extend(claims::ignored_value(interview, false)?);
    findings.extend(claims::ignores_order(interview)?);
    findings.extend(claims::no_choice(interview, &sums)?);
    findings.extend(claims::score_not_lead(interview)?);
    findings.extend(claims::only_ties(interview)?);
    // Where a move scores what is left, each value counts many times.
    if !task.scores_what_is_left {
        findings.extend(claims::counted_twice(&sums));
    }
    findings.extend(claims::stray_constant(&sums));
    if !has_cause {
        findings.extend(claims::one_answer(interview)?);
    }
    Ok(findings)
}

/// What the failing run shows by itself.
fn in_the_failure(failure: &Trial, is_function: bool) -> Option<Finding> {
    match &failure.outcome {
        Outcome::Crash { .. } if failure.has_fault(FaultKind::Stack) && failure.is_shallow() => {
            Some(Finding::NeverEnds { is_recursion: true })
        }
        Outcome::TimedOut if failure.row().len() < 8 && failure.rows.len() == 1 => {
            Some(Finding::NeverEnds { is_recursion: false })
        }
        Outcome::Answers(answers)
            if !is_function && failure.rows.len() > 1 && *answers == failure.expected[..1] =>
        {
            Some(Finding::FirstCaseOnly)
        }
        Outcome::Answers(_) => {
            let is_no_result =
                |answer: &String| matches!(&**answer, "" | "None" | "undefined" | "null" | "NaN" | "nan");
            failure.answer().filter(is_no_result).map(Finding::NoResult)
        }
        _ => None,
    }
}

/// A C program that runs out of stack just gets a signal. A sanitizer gives a trace, and that tells
/// many calls from one large array.
pub fn endless_native_recursion(survey: &mut Survey) -> Result<Option<Finding>, Error> {
    let failure = survey.failure;
    let is_unexplained = matches!(failure.outcome, Outcome::Crash { .. }) && failure.fault.is_none();
    if !is_unexplained || !failure.is_shallow() || !survey.examiner.runner.can_sanitize()? {
        return Ok(None);
    }
    let trial = survey.rerun(Way::SanitizedOnUsualStack)?;
    let Outcome::Crash { errors, .. } = &trial.outcome else { return Ok(None) };
    // Calls that fill the stack bit by bit may run out inside the sanitizer's own code, which leaves no trace.
    let has_many_calls = errors.contains("#200 ") || errors.contains("<empty stack>");
    let is_endless = trial.has_fault(FaultKind::Stack) && has_many_calls;
    Ok(is_endless.then_some(Finding::NeverEnds { is_recursion: true }))
}

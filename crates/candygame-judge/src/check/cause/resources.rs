//! Failures that come from time, the stack, or what one row leaves for the next.

use std::time::Duration;

use super::{Cause, clue, named};
use crate::Error;
use crate::cases::Maker;
use crate::check::running::FaultKind;
use crate::check::session::{Reply, Session, Trial};
use crate::mistakes::Mistake;

/// For rows that fail only when they come one after another.
pub fn between_rows(session: &mut Session, failure: &Trial) -> Result<Option<Cause>, Error> {
    // Reading only one case, or numbering the cases wrongly, also passes on each row alone.
    let is_wrong_value = match &failure.reply {
        Reply::Answers(answers) if answers.len() < failure.rows.len() && !session.calls_a_method() => {
            return Ok(clue(
                "One input holds several cases. Read them in a loop, and give each answer its own line.",
            ));
        }
        Reply::Answers(answers) => {
            let is_misnumbered =
                (0..=2).any(|case| failure.answer() == Some(session.task.answer(failure.row(), case)));
            answers.len() == failure.rows.len() && answers[0] == failure.expected[0] && !is_misnumbered
        }
        _ => session.calls_a_method(),
    };
    for row in &failure.rows {
        if !is_wrong_value || !session.run(std::slice::from_ref(row))?.is_right() {
            return Ok(None);
        }
    }
    let fails_again = session.run(&failure.rows)?.fails_like(failure);
    Ok(named(Mistake::StaleState, "").filter(|_| fails_again))
}

pub fn stack(session: &mut Session, failure: &Trial) -> Result<Option<Cause>, Error> {
    let is_reported = failure.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Stack);
    if failure.row().len() <= 100 {
        let finding = "The recursion never ends. Check that each call is on a shorter row, and that the base \
                       case catches every way in which the row can run out.";
        return Ok(clue(finding).filter(|_| is_reported));
    }
    if is_reported || failure.fault.is_some() || !matches!(failure.reply, Reply::Crash { .. }) {
        return Ok(named(Mistake::RecursionDepth, "").filter(|_| is_reported));
    }
    // A bad index ends a program with the same signal, but a larger stack does not cure that.
    let stack = session.runner.program.stack_bytes.replace(1 << 30);
    let roomy = session.run_directly(&failure.rows);
    session.runner.program.stack_bytes = stack;
    let is_cured = roomy?.is_right() && session.run_directly(&failure.rows)?.fails_like(failure);
    Ok(named(Mistake::RecursionDepth, "").filter(|_| is_cured))
}

/// Times longer and longer ends of the row. An endless loop is slow all at once, and a polynomial
/// does not multiply so fast.
pub fn time(session: &mut Session, row: &[i64]) -> Result<Option<Cause>, Error> {
    const CLEARLY_SLOW: Duration = Duration::from_millis(80);
    let limits = &session.task.limits;
    let mut time = |length: usize| -> Result<Option<Duration>, Error> {
        let end = limits.legalise(row[row.len() - length..].to_vec());
        let trial = session.run_within(&[end], Duration::from_secs(2))?;
        Ok(trial.is_right().then_some(trial.elapsed))
    };
    if row.len() < 8 {
        return Ok(clue(
            "So short a row takes no time, so a loop never ends or the program waits for more input.",
        ));
    }
    // Whose turn it is at the end of the row can matter, so the lengths keep its parity.
    let mut length = 8 + row.len() % 2;
    while length < row.len().min(200) {
        let Some(first) = time(length)? else { return Ok(None) };
        // A second timing tells a slow row from a busy moment.
        if first > CLEARLY_SLOW
            && let Some(slow) =
                time(length)?.map(|second| second.min(first)).filter(|&slow| slow > CLEARLY_SLOW)
        {
            for _ in 0..3 {
                if time(3 * length / 5)?.is_some_and(|quick| 10 * quick < slow) {
                    return Ok(named(Mistake::NoMemo, memo_finding(session, row)?));
                }
            }
        }
        length += 2 + length / 40 * 2;
    }
    Ok(None)
}

fn memo_finding(session: &mut Session, row: &[i64]) -> Result<&'static str, Error> {
    let ordinary = Maker::new(session.task, 0).between(row.len(), 0, 1000);
    Ok(match session.run_within(&[ordinary], Duration::from_millis(200))?.is_right() {
        true => {
            "Your program is quick on an ordinary row of this length. On this one many results are 0 or -1, and \
             it works those out again and again."
        }
        false => "The time multiplies with every few values, so positions are solved again and again.",
    })
}

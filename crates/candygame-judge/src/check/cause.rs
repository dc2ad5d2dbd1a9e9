//! Names the likely cause of a failure from what the program did, or none if the evidence is mixed.

use std::time::{Duration, Instant};

use super::session::{Reply, Session, Trial};
use crate::Error;
use crate::cases::{Maker, Task};
use crate::mistakes::{self, Mistake, Model, Subject};

/// A pattern has to show this often before it counts.
const LEAST_FAILURES: usize = 3;
const PROBE_LIMIT: Duration = Duration::from_secs(1);

pub fn likely_cause(session: &mut Session, failure: &Trial, seed: u64) -> Result<Option<Mistake>, Error> {
    let named = |mistake, fits: bool| fits.then_some(mistake);
    Ok(match &failure.reply {
        _ if failure.rows.len() > 1 => named(Mistake::StaleState, keeps_state(session, failure)?),
        Reply::TimedOut => named(Mistake::NoMemo, takes_exponential_time(session, failure.row())?),
        Reply::Crash { errors, .. } if failure.row().len() > 100 => {
            named(Mistake::RecursionDepth, runs_out_of_stack(session, failure, errors)?)
        }
        // No kind of mistake explains a page of output.
        _ if failure.answer().is_some_and(|answer| answer.len() > 200) => None,
        _ => cause_of_answers(session, failure, seed)?,
    })
}

fn keeps_state(session: &mut Session, failure: &Trial) -> Result<bool, Error> {
    // Reading only one case, or numbering the cases wrongly, also passes on each row alone.
    let is_wrong_value = match &failure.reply {
        Reply::Answers(answers) => {
            let is_misnumbered =
                (0..=2).any(|case| failure.answer() == Some(session.task.answer(failure.row(), case)));
            answers.len() == failure.rows.len() && answers[0] == failure.expected[0] && !is_misnumbered
        }
        _ => session.calls_a_method(),
    };
    for row in &failure.rows {
        if !is_wrong_value || !session.run(std::slice::from_ref(row))?.is_right() {
            return Ok(false);
        }
    }
    Ok(session.run(&failure.rows)?.fails_like(failure))
}

fn runs_out_of_stack(session: &mut Session, failure: &Trial, errors: &str) -> Result<bool, Error> {
    let messages = [
        "RecursionError",
        "StackOverflow",
        "stack overflow",
        "Maximum call stack size",
        "stack level too deep",
    ];
    if messages.iter().any(|message| errors.contains(message)) {
        return Ok(true);
    }
    // A bad index ends a program with the same signal, but a larger stack does not cure that.
    let stack = session.runner.program.stack_bytes.replace(1 << 30);
    let roomy = session.run_directly(&failure.rows);
    session.runner.program.stack_bytes = stack;
    Ok(roomy?.is_right() && session.run_directly(&failure.rows)?.fails_like(failure))
}

/// Times longer and longer ends of the row. An endless loop is slow all at once, and a polynomial
/// does not multiply so fast.
fn takes_exponential_time(session: &mut Session, row: &[i64]) -> Result<bool, Error> {
    const CLEARLY_SLOW: Duration = Duration::from_millis(80);
    let limits = &session.task.limits;
    let mut time = |length: usize| -> Result<Option<Duration>, Error> {
        let trial =
            session.run_within(&[limits.legalise(row[row.len() - length..].to_vec())], 2 * PROBE_LIMIT)?;
        Ok(trial.is_right().then_some(trial.elapsed))
    };
    let mut length = 12;
    while length < row.len().min(200) {
        let Some(first) = time(length)? else { return Ok(false) };
        // A second timing tells a slow row from a busy moment.
        if first > CLEARLY_SLOW
            && let Some(slow) =
                time(length)?.map(|second| second.min(first)).filter(|&slow| slow > CLEARLY_SLOW)
        {
            for _ in 0..3 {
                if time(3 * length / 5)?.is_some_and(|quick| 10 * quick < slow) {
                    return Ok(true);
                }
            }
        }
        length += 2 + length / 40 * 2;
    }
    Ok(false)
}

fn cause_of_answers(session: &mut Session, failure: &Trial, seed: u64) -> Result<Option<Mistake>, Error> {
    let task = session.task;
    let mut maker = Maker::new(task, seed.wrapping_add(1));
    let (short, extreme) = (maker.short_rows(400), maker.extreme_rows(40));
    let near: Vec<_> = (0..if failure.row().len() <= 100 { 60 } else { 4 })
        .map(|_| maker.neighbour(failure.row()))
        .collect();
    let general =
        short.chunks(4).zip(near.iter().cycle()).flat_map(|(short, near)| short.iter().chain([near]));
    let start = Instant::now();
    for (count, row) in general.take(150).enumerate() {
        if count >= 20 && start.elapsed() > Duration::from_millis(400) {
            break;
        }
        session.run_within(std::slice::from_ref(row), PROBE_LIMIT)?;
    }
    let mut models = [mistakes::models(task), mistakes::infinity_models()].concat();
    let mut history: Vec<&Trial> = session.history.iter().rev().collect();
    // Failures rule out the most models, and short rows do it cheaply.
    history.sort_by_key(|trial| (trial.is_right(), trial.row().len()));
    for trial in history {
        keep_fitting(task, &mut models, trial.row(), trial.answer());
    }
    test_predictions(session, &mut models, &[near, short, extreme].concat())?;
    for row in &session.passed_together {
        keep_fitting(task, &mut models, row, Some(task.answer(row, 1)));
    }

    let evidence = Evidence::new(session);
    if evidence.failures.len() < LEAST_FAILURES {
        return Ok(None);
    }
    Ok(match models.first() {
        _ if evidence.is_constant() => Some(Mistake::Constant),
        _ if evidence.is_overflow() => Some(Mistake::Overflow),
        Some(model) if models.iter().all(|other| other.mistake == model.mistake) => model.mistake,
        _ if evidence.is_only_on_ties() => Some(Mistake::Tie),
        None if evidence.is_only_on_negatives(failure.row()) => Some(Mistake::Negatives),
        _ => None,
    })
}

fn keep_fitting(task: &Task, models: &mut Vec<Model>, row: &[i64], answer: Option<String>) {
    if models.is_empty() {
        return;
    }
    let subject = Subject::new(task, row);
    let is_right = answer == Some(subject.right_answer());
    // A model that cannot be run on a row explains no failure there.
    models.retain(|model| model.answer(&subject).map_or(is_right, |modelled| Some(modelled) == answer));
}

/// Runs the rows on which the models that are left say that the program will fail.
fn test_predictions(session: &mut Session, models: &mut Vec<Model>, rows: &[Vec<i64>]) -> Result<(), Error> {
    let (task, start, mut confirmed) = (session.task, Instant::now(), 0);
    for row in rows {
        let subject = Subject::new(task, row);
        let rivals = models.chunk_by(|one, other| one.mistake == other.mistake).map(|family| family[0]);
        let mut answers: Vec<_> = rivals.filter_map(|model| model.answer(&subject)).collect();
        answers.dedup();
        let wants_more = confirmed < 6 || (confirmed < 40 && start.elapsed() < Duration::from_millis(300));
        if answers.len() > 1 || (wants_more && answers.iter().any(|answer| *answer != subject.right_answer()))
        {
            let trial = session.run_within(std::slice::from_ref(row), PROBE_LIMIT)?;
            keep_fitting(task, models, row, trial.answer());
            confirmed += 1;
        }
    }
    Ok(())
}

/// Patterns in all that the program did, for mistakes with more spellings than we can model.
struct Evidence<'a> {
    task: &'a Task,
    failures: Vec<&'a Trial>,
    passed: Vec<&'a [i64]>,
}

impl<'a> Evidence<'a> {
    fn new(session: &'a Session) -> Self {
        let (right, mut failures): (Vec<_>, Vec<_>) =
            session.history.iter().partition(|trial| trial.is_right());
        failures.sort_by_key(|trial| trial.row());
        failures.dedup_by_key(|trial| trial.row());
        let together = session.passed_together.iter().map(Vec::as_slice);
        Self {
            task: session.task,
            failures,
            passed: right.into_iter().map(Trial::row).chain(together).collect(),
        }
    }

    fn is_constant(&self) -> bool {
        let Some(answer) = self.failures[0].answer() else { return false };
        let has_digit = |text: &str| text.contains(|character: char| character.is_ascii_digit());
        let is_an_answer = match self.task.asks_who_wins() {
            true => [1, 0, -1]
                .into_iter()
                .any(|margin| self.task.question.answer(&self.task.rules, (margin, 0), 0) == answer),
            false => {
                has_digit(&answer)
                    && answer.split(' ').count() == self.failures[0].expected[0].split(' ').count()
            }
        };
        is_an_answer
            && self.failures.iter().all(|trial| trial.answer().as_ref() == Some(&answer))
            && self.passed.iter().all(|row| self.task.answer(row, 1) == answer)
    }

    /// Only large sums fail, and by a multiple of 2^31 or by no more than rounding explains.
    fn is_overflow(&self) -> bool {
        let size = |trial: &Trial| trial.row().iter().map(|value| value.abs()).sum::<i64>() as f64;
        let miss = |trial: &Trial| {
            Some((trial.answer()?.parse::<f64>().ok()? - trial.expected[0].parse::<f64>().ok()?).abs())
        };
        let is_wrapped =
            |trial: &&Trial| miss(trial).is_some_and(|miss| miss > 0.0 && miss % 2_f64.powi(31) == 0.0);
        let is_rounded = |trial: &&Trial| {
            let least = if trial.answer().is_some_and(|answer| answer.contains(['e', 'E'])) {
                1e6
            } else {
                2_f64.powi(24)
            };
            size(trial) >= least && miss(trial).is_some_and(|miss| miss <= size(trial) * 1e-5)
        };
        let are_all_large = self.failures.iter().all(|trial| size(trial) >= 2_f64.powi(30));
        (are_all_large && self.failures.iter().any(is_wrapped)) || self.failures.iter().all(is_rounded)
    }

    fn is_only_on_ties(&self) -> bool {
        let is_tied = |row: &[i64]| self.task.margin(row) == 0;
        self.task.asks_who_wins()
            && self.failures.iter().all(|trial| is_tied(trial.row()))
            && self.passed.iter().filter(|row| is_tied(row)).count() <= 3 * self.failures.len()
            && self.passed.iter().filter(|row| !is_tied(row)).count() >= 10
    }

    /// Small negative values fail, while rows without any pass even where they take real search.
    fn is_only_on_negatives(&self, smallest: &[i64]) -> bool {
        let has_negative = |row: &[i64]| row.iter().any(|&value| value < 0);
        let greedy = mistakes::models(self.task)[0];
        let is_hard =
            |row: &&&[i64]| !has_negative(row) && greedy.is_exposed_by(&Subject::new(self.task, row));
        smallest.iter().map(|value| value.abs()).sum::<i64>() <= 8
            && self.failures.iter().all(|trial| has_negative(trial.row()) && trial.answer().is_some())
            && self.passed.iter().filter(is_hard).nth(1).is_some()
    }
}

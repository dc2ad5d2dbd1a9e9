//! What a check found, for people and as JSON.

use std::fmt::Write;

use candygame::{Player, Solver};
use candygame_views::solution::outcome;
use candygame_views::words;

use super::printable;
use super::session::{Reply, Session, Trial};
use crate::Error;
use crate::cases::Task;
use crate::mistakes::Mistake;

/// The report of one failure.
pub struct Diagnosis {
    pub row: Vec<i64>,
    /// The rows that must come first, in the same process, for `row` to fail.
    pub earlier_rows: Vec<Vec<i64>>,
    pub expected: String,
    pub got: Option<String>,
    /// What the program printed on the row.
    pub output: String,
    pub likely_cause: Option<&'static str>,
    pub text: String,
}

/// Runs further rows to find the cause of a failure, and reports it.
pub fn diagnose(session: &mut Session, failure: Trial, seed: u64) -> Result<Diagnosis, Error> {
    let cause = super::cause::likely_cause(session, &failure, seed)?;
    report(session, &failure, cause)
}

/// Reports a failure without running the program on any other row.
pub fn describe(session: &mut Session, failure: Trial) -> Result<Diagnosis, Error> {
    report(session, &failure, None)
}

fn report(session: &Session, failure: &Trial, cause: Option<Mistake>) -> Result<Diagnosis, Error> {
    let (task, row) = (session.task, failure.row());
    let expected = failure.expected.last().cloned().unwrap_or_default();
    let got = failure.answer().map(|answer| cut_short(&answer));
    let (heading, theirs) = match &failure.reply {
        Reply::Answers(_) => {
            let answer = got.as_deref().filter(|answer| !answer.is_empty()).unwrap_or("(nothing)");
            ("Wrong answer", format!("Your answer:  {answer}\n"))
        }
        Reply::Crash { how, errors } => {
            ("Crash", format!("Your program: ended with {how}\n{}", excerpt(errors)))
        }
        Reply::TimedOut => {
            let limit = session.limit(&failure.rows).as_secs_f64();
            ("Time limit", format!("Your program: had not finished after {limit} s\n"))
        }
    };
    let subject = match (failure.rows.len(), row.len()) {
        (1, 1) => "a row of 1 value".into(),
        (1, length) => format!("a row of {length} values"),
        (rows, _) => format!("the last of {rows} rows in one run"),
    };
    let input = format!("Input:\n{}", task.format.write(&failure.rows));
    let answers = format!("{theirs}Right answer: {expected}\n");
    let mut parts = vec![format!("{heading} on {subject}.\n"), answers, perfect_game(task, row)?];
    parts.extend(
        cause.map(|cause| format!("Likely cause: {}\n{}\n", cause.name(), cause.description().advice)),
    );
    // A long input would push the rest off the screen wherever it stood, so the rest comes after it.
    parts.insert(usize::from(input.len() < 1000), input);
    Ok(Diagnosis {
        row: row.to_vec(),
        earlier_rows: failure.rows[..failure.rows.len() - 1].to_vec(),
        expected,
        got,
        output: String::new(),
        likely_cause: cause.map(Mistake::name),
        text: parts.join("\n"),
    })
}

fn cut_short(text: &str) -> String {
    const SHOWN: usize = 160;
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    printable(&text.chars().take(SHOWN).collect::<String>().replace('\n', " ")) + more
}

/// The lines of standard error that name the error: Java puts them first, and Python last.
fn excerpt(errors: &str) -> String {
    const SHOWN: usize = 8;
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let java_trace = lines.iter().position(|line| line.trim_start().starts_with("at "));
    let start = java_trace.map_or(lines.len().saturating_sub(SHOWN), |trace| trace.saturating_sub(1));
    lines[start..].iter().take(SHOWN).map(|line| format!("  | {}\n", cut_short(line))).collect()
}

fn perfect_game(task: &Task, row: &[i64]) -> Result<String, Error> {
    const SHOWN: usize = 20;
    let mut position = task.start(row);
    let mut text = String::from("A perfect game:\n");
    let (result, line) = (outcome(&position.solve()?), Solver::new().perfect_line(&position)?);
    for &played in line.iter().take(SHOWN) {
        let action = format!("take {}", words::take(&position, played).map_err(Error::new)?);
        let player = if position.turn() == Player::First { "first: " } else { "second:" };
        position = position.play(played)?;
        let _ = writeln!(text, "  {player} {action}; {}", words::scores(position.row(), position.scores()));
    }
    if line.len() > SHOWN {
        let _ = writeln!(
            text,
            "  and {} more moves; `candygame explain {}` shows them",
            line.len() - SHOWN,
            task.name
        );
    }
    Ok(text + &result + "\n")
}

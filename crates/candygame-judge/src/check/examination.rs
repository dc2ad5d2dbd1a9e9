//! The check of one program, from its source to its report.

use std::sync::atomic::AtomicUsize;

use candygame_views::words::counted;

use super::languages::{Program, Source};
use super::running::{FaultKind, Orphans, Way, Workspace};
use super::session::{Reply, Session, Trial};
use super::test_folder::Test;
use super::verdict::{Report, Tally, Verdict};
use super::{Options, Rows, Submission, choice, printable, report, search, warnings};
use crate::Error;
use crate::cases::Task;

pub fn examine(
    submission: &Submission,
    task: &Task,
    options: &Options,
    orphans: &Orphans,
    progress: &AtomicUsize,
) -> Report {
    let examined = Workspace::new(orphans)
        .and_then(|workspace| build_and_run(submission, task, options, &workspace, progress));
    let mut report = examined.unwrap_or_else(|error| Report::not_run(&error));
    if let (Rows::Tests(tests), None) = (&options.rows, &report.tally) {
        report.tally = Some(Tally { tests: tests.len(), tests_passed: 0, failed_tests: Vec::new() });
    }
    if let Submission::File(path) = submission {
        report.file = Some(path.display().to_string());
    }
    report
}

fn build_and_run(
    submission: &Submission,
    task: &Task,
    options: &Options,
    workspace: &Workspace,
    progress: &AtomicUsize,
) -> Result<Report, Error> {
    let programs = match submission {
        Submission::File(path) => Source::read(path, task, options)?.build(workspace)?,
        Submission::Command(words) => vec![Program::of_command(words.clone(), options.recursion_limit)],
    };
    let command_line = submission.command_line(task, options);
    let start =
        |program| Session::new(task, options.time_limit, workspace, program, command_line.clone(), progress);
    let (program, others) = choice::choose(programs, &sample_rows(task, &options.rows), start)?;
    let session = &mut start(program);
    let mut report = match &options.rows {
        Rows::Search { seed } => on_searched_rows(session, *seed)?,
        Rows::One(row) => on_one_row(session, row)?,
        Rows::Tests(tests) => on_tests(session, tests)?,
    };
    if report.verdict == Verdict::NoFailureFound {
        report.longest_row = warnings::measure(session, &mut report.warnings)?;
        report.text.extend(report.longest_row.as_ref().map(|measured| measured.describe(task.judge())));
        report.warnings.extend(warnings::undefined_behaviour(session)?);
    }
    report.function = session.runner.program.function().map(|function| function.name.clone());
    report.notes.extend(notes(session, report.verdict, &others));
    Ok(report)
}

/// The rows on which to tell a source's functions apart. Where the user gives rows, no others are run.
fn sample_rows(task: &Task, rows: &Rows) -> Vec<Vec<i64>> {
    match rows {
        Rows::Search { .. } => choice::sample_rows(task),
        Rows::One(row) => vec![row.clone()],
        Rows::Tests(tests) => {
            let mut rows: Vec<&Vec<i64>> = tests.iter().flat_map(|test| &test.rows).collect();
            rows.sort_by_key(|row| row.len());
            rows.into_iter().take(10).cloned().collect()
        }
    }
}

fn on_searched_rows(session: &mut Session, seed: u64) -> Result<Report, Error> {
    let search::Searched { rows_tried, unfinished, failure } = search::find_failure(session, seed)?;
    if let Some(failure) = failure {
        let failure = clear_of_the_edge(session, failure)?;
        let verdict = Verdict::of_failure(&failure.reply);
        return Ok(Report {
            rows_tried,
            ..Report::failed(verdict, report::diagnose(session, failure, seed)?)
        });
    }
    let longest = counted(session.passed().map(<[i64]>::len).max().unwrap_or(0), "value");
    let unfinished = unfinished.map(|length| warnings::unfinished(length, session.task.judge()));
    Ok(Report {
        rows_tried,
        text: format!("No failure found in {rows_tried} rows of up to {longest}.\n"),
        warnings: unfinished.into_iter().chain(warnings::longer_row(session)?).collect(),
        ..Report::default()
    })
}

/// A row that was shrunk until it only just overflows the stack may pass outside `check`, where the
/// stack starts a little differently. One that is a quarter longer does not.
fn clear_of_the_edge(session: &mut Session, failure: Trial) -> Result<Trial, Error> {
    let may_be_stack = match (&failure.reply, &failure.fault) {
        (_, Some(fault)) => fault.kind == FaultKind::Stack,
        (Reply::Crash { how, .. }, None) => how.contains("SIGSEGV") && failure.row().len() > 1000,
        _ => false,
    };
    let ([row], true) = (&failure.rows[..], may_be_stack && failure.row().len() > 100) else {
        return Ok(failure);
    };
    let longer = session.task.limits.legalise(row.iter().chain(&row[..row.len() / 4]).copied().collect());
    let trial = session.run_directly(&[longer])?;
    Ok(if trial.fails_like(&failure) { trial } else { failure })
}

fn on_one_row(session: &mut Session, row: &[i64]) -> Result<Report, Error> {
    let rows = [row.to_vec()];
    session.give_up_server();
    let trial = session.run(&rows)?;
    let mut report = if trial.is_right() {
        let output = session.printed(&rows)?;
        let (expected, got) = (trial.expected.last().cloned(), trial.answer());
        let mut text = format!("Right answer on this row: {}\n", got.as_deref().unwrap_or_default());
        if !output.trim().is_empty() && output.trim() != trial.output.trim() {
            text += "\nYour program printed:\n";
            text.extend(output.lines().take(200).map(|line| format!("  | {}\n", printable(line))));
            text += if output.lines().count() > 200 { "  (and more)\n\n" } else { "\n" };
        }
        Report { expected, got, output: Some(output), text, ..Report::default() }
    } else {
        Report::failed(Verdict::of_failure(&trial.reply), report::describe(session, trial)?)
    };
    let broken = session.task.limits.broken_by(row).join("; ");
    report.notes.extend(
        (!broken.is_empty())
            .then(|| format!("the row is outside the limits, so a program need not handle it: {broken}")),
    );
    Ok(Report { rows_tried: 1, ..report })
}

fn on_tests(session: &mut Session, tests: &[Test]) -> Result<Report, Error> {
    let (mut first_failure, mut failed_tests) = (None, Vec::new());
    for test in tests {
        let mut trial = session.run_test(test, Way::Quickest)?;
        // The harness must never be what fails a program, so a process of its own confirms the first failure.
        if !trial.is_right()
            && !matches!(trial.reply, Reply::TimedOut)
            && first_failure.is_none()
            && session.runner.has_server()
        {
            trial = session.run_test(test, Way::Directly)?;
            if trial.is_right() {
                session.runner.give_up_server();
            }
        }
        if !trial.is_right() {
            failed_tests.push(test.name.clone());
            first_failure.get_or_insert(trial);
        }
    }
    let tests_passed = tests.len() - failed_tests.len();
    let count = format!("Passed {tests_passed} of {} tests.", tests.len());
    let mut report = match first_failure {
        None => Report { text: count + "\n", ..Report::default() },
        Some(trial) => {
            let report = Report::failed(
                Verdict::of_failure(&trial.reply),
                report::describe(session, up_to_first_wrong(trial))?,
            );
            let text = format!(
                "{count} Failed: {}.\n\n{}: {}",
                failed_tests.join(", "),
                failed_tests[0],
                report.text
            );
            Report { text, ..report }
        }
    };
    report.rows_tried = tests.iter().map(|test| test.rows.len()).sum();
    report.tally = Some(Tally { tests: tests.len(), tests_passed, failed_tests });
    Ok(report)
}

/// A report is about the last row of its trial, so the rows after a wrong answer are left out.
fn up_to_first_wrong(mut trial: Trial) -> Trial {
    let count = trial.first_wrong() + 1;
    if let Reply::Answers(answers) = &mut trial.reply
        && count < trial.rows.len()
    {
        answers.truncate(count);
        trial.rows.truncate(count);
        trial.expected.truncate(count);
    }
    trial
}

fn notes(session: &Session, verdict: Verdict, others: &[String]) -> Vec<String> {
    let (program, task) = (&session.runner.program, session.task);
    let is_named = |name: &str| program.source.as_ref().is_some_and(|source| source.asks_for(name));
    let called = program.function().filter(|function| !is_named(&function.name) || !others.is_empty()).map(
        |function| {
            let call = format!("called {}({})", function.name, function.shape.replace(',', ", "));
            printable(&if others.is_empty() {
                call
            } else {
                format!("{call}; --function can pick {}", others.join(" or "))
            })
        },
    );
    let limits = (verdict != Verdict::WrongAnswer).then(|| {
        format!(
            "allowed {} (--time-limit) and {} (--recursion-limit)",
            session.time_limit.describe(task),
            program.recursion
        )
    });
    let unsanitized =
        (verdict == Verdict::NoFailureFound && program.is_native && program.sanitized.is_none()).then(|| {
            "this compiler's sanitizers do not work here, so an access out of bounds may have gone unseen"
                .into()
        });
    [called, limits, unsanitized].into_iter().flatten().collect()
}

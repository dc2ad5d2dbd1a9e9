//! Checks a program: the stages, in order.

use std::sync::atomic::AtomicUsize;

use crate::Error;
use crate::diagnosis;
use crate::languages::{self, Runner, Submission, Wishes};
use crate::mistakes::{Breadth, Catalogue};
use crate::problems::Task;
use crate::process::{self, Workspace};
use crate::report::{Case, Report};
use crate::search::{self, Examiner, Rows, TimeLimit};

pub struct Options {
    pub rows: Rows,
    pub time_limit: TimeLimit,
    pub wishes: Wishes,
}

/// Checks the programs side by side, and gives their reports in order, each as soon as it can.
/// `rows_run` counts up meanwhile. The error is for a check that was interrupted.
pub fn check_each(
    submissions: &[Submission],
    task: &Task,
    options: &Options,
    rows_run: &AtomicUsize,
    receive: impl FnMut(Report),
) -> Result<(), Error> {
    let check_one = |submission: &Submission, workspace: Result<Workspace, Error>| {
        report_on(submission, task, options, workspace, rows_run)
    };
    process::side_by_side(submissions, check_one, receive)
}

pub(crate) fn report_on(
    submission: &Submission,
    task: &Task,
    options: &Options,
    workspace: Result<Workspace, Error>,
    rows_run: &AtomicUsize,
) -> Report {
    let checked = workspace.and_then(|workspace| check(submission, task, options, &workspace, rows_run));
    let mut report = checked.unwrap_or_else(|error| Report::not_run(submission, &options.rows, &error));
    if let Submission::Bundle(bundle) = submission {
        report.name_files(bundle, &languages::sources_of(bundle, task, &options.wishes));
    }
    report
}

fn check(
    submission: &Submission,
    task: &Task,
    options: &Options,
    workspace: &Workspace,
    rows_run: &AtomicUsize,
) -> Result<Report, Error> {
    let Options { rows, time_limit, wishes } = options;

    let programs = languages::build(submission, task, wishes, matches!(rows, Rows::One(_)), workspace)?;
    let examine = |program| Examiner::new(task, *time_limit, Runner::new(workspace, program), rows_run);
    let (mut examiner, other_functions) = search::choose(programs, &rows.samples(task), examine)?;

    let catalogue = Catalogue::new(task, Breadth::Typical);
    let searched = search::run(&mut examiner, rows, &catalogue, &diagnosis::models(&catalogue))?;

    let diagnosis = diagnosis::diagnose(&mut examiner, &searched, rows)?;

    let (program, time_limit) = (examiner.program(), *time_limit);
    Ok(Report::new(&Case {
        submission,
        task,
        rows,
        time_limit,
        wishes,
        program,
        other_functions,
        searched,
        diagnosis,
    }))
}

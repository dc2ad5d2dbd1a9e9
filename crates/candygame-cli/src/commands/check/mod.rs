mod task;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use clap::{ArgGroup, Args, value_parser};

use crate::failure::{Failure, Outcome, Status};
use crate::{output, progress};
use candygame_judge::check::{self, Program, Report, Session, TimeLimit, Workspace};
pub use task::TaskArgs;

const EXAMPLES: &str = "\
Examples:
  candygame check leetcode-486 solution.py
  candygame check cses-1097 -- ./a.out
  candygame check front Solution.java --json

For a plain game, the program says whether the first player wins (true or false). On standard input it
gets a count line and then the row.

This is no sandbox: the program runs with all your rights. Check only code that you would run yourself.";

/// Find a small row on which a program fails, and the likely cause
#[derive(Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "candygame check [OPTIONS] <GAME> <FILE>\n       candygame check [OPTIONS] <GAME> -- <COMMAND>...",
    group = ArgGroup::new("program").args(["file", "command"]).required(true),
)]
pub struct Check {
    #[command(flatten)]
    task: TaskArgs,

    /// A .py, .cpp or .java file, with a class Solution or a program that reads standard input
    file: Option<PathBuf>,

    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// The time for one row [default: 2 to 8, by the row's length]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// How deep the program may recurse [default: the language's own, or 250000 for LeetCode]
    #[arg(long, value_name = "CALLS", value_parser = value_parser!(u32).range(100..=4_000_000))]
    recursion_limit: Option<u32>,

    /// Another seed tries other random rows
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 3600")
}

impl Check {
    pub fn run(self) -> Outcome {
        let rows_run = AtomicUsize::new(0);
        let status = || match rows_run.load(Relaxed) {
            0 => "starting the program".into(),
            rows => format!("checking: {rows} rows"),
        };
        let report = check::guarded(|| progress::showing(status, || self.examine(&rows_run)))?;
        let mut out = io::stdout().lock();
        let written = if self.json {
            output::json_line(&mut out, &report)
        } else {
            out.write_all(report.text.as_bytes())
        };
        report.notes.iter().for_each(output::note);
        match written.map_err(Failure::from) {
            // The verdict stands even if nobody reads to the end.
            Ok(()) | Err(Failure::ClosedPipe) if report.found_failure() => Ok(Status::FoundFailure),
            written => written.map(|()| Status::Answered),
        }
    }

    fn examine(&self, rows_run: &AtomicUsize) -> Result<Report, candygame_judge::Error> {
        let task = self.task.task()?;
        let workspace = Workspace::new()?;
        let program = match &self.file {
            Some(path) => Program::build(path, &task, self.recursion_limit, &workspace)?,
            None => Program::of_command(self.command.clone(), self.recursion_limit),
        };
        let time_limit = self.time_limit.map_or(TimeLimit::Scaled, TimeLimit::Fixed);
        check::search(Session::new(&task, time_limit, &workspace, program, rows_run), self.seed)
    }
}

//! Puts rows to a program, and remembers everything that it did.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::languages::Program;
use super::running::{
    Allowance, End, Execution, Fault, FaultKind, MEMORY_CAP, Runner, Usage, Way, Workspace,
};
use super::test_folder::Test;
use super::{TimeLimit, answers, local_file, printable};
use crate::Error;
use crate::cases::Task;
use crate::problems::joined;

/// Extra time for the first run, before we know how long the program takes to start.
const FIRST_START: Duration = Duration::from_secs(3);

const PROBE_LIMIT: Duration = Duration::from_secs(1);

/// What a program did with the rows of one input.
#[derive(Clone)]
pub struct Trial {
    pub rows: Vec<Vec<i64>>,
    /// One line for each row.
    pub expected: Vec<String>,
    pub reply: Reply,
    /// The time that it took, beyond starting up.
    pub elapsed: Duration,
    /// Why it crashed or ran out of time, where that is known.
    pub fault: Option<Fault>,
    /// All that a whole program gave as its answer.
    pub output: String,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Answers(Vec<String>),
    Crash { how: String, errors: String },
    TimedOut,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        matches!(&self.reply, Reply::Answers(answers) if *answers == self.expected)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        !self.is_right() && std::mem::discriminant(&self.reply) == std::mem::discriminant(&other.reply)
    }

    /// The index of the first row without its right answer, or 0 if that is not known.
    pub fn first_wrong(&self) -> usize {
        let Reply::Answers(answers) = &self.reply else { return 0 };
        answers.iter().zip(&self.expected).take_while(|(got, expected)| got == expected).count()
    }

    /// The last row, which in a reported failure is the one that went wrong.
    pub fn row(&self) -> &[i64] {
        self.rows.last().map_or(&[], Vec::as_slice)
    }

    /// What the program said for the last row, if it finished.
    pub fn answer(&self) -> Option<String> {
        let Reply::Answers(answers) = &self.reply else { return None };
        Some(answers.get(self.rows.len() - 1..).unwrap_or_default().join(" "))
    }
}

pub struct Session<'a> {
    pub task: &'a Task,
    pub time_limit: TimeLimit,
    pub runner: Runner<'a>,
    /// Every trial of one row that ended in time.
    pub history: Vec<Trial>,
    /// Rows that were answered rightly among others.
    pub passed_together: Vec<Vec<i64>>,
    command_line: [String; 2],
    rows_run: usize,
    /// The count that the user sees, which may be of several programs.
    progress: &'a AtomicUsize,
    /// The quickest and the first run, which show what starting costs when warm and when cold.
    start_up: Option<(Duration, Duration)>,
    /// Whether each run is repeated in the sanitized build, as the judge would run it.
    sanitizes: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        task: &'a Task,
        time_limit: TimeLimit,
        workspace: &'a Workspace,
        program: Program,
        command_line: [String; 2],
        progress: &'a AtomicUsize,
    ) -> Self {
        Self {
            task,
            time_limit,
            sanitizes: task.judge().sanitizes && program.sanitized.is_some(),
            runner: Runner::new(workspace, program, task.judge().files),
            history: Vec::new(),
            passed_together: Vec::new(),
            command_line,
            rows_run: 0,
            progress,
            start_up: None,
        }
    }

    pub fn rows_run(&self) -> usize {
        self.rows_run
    }

    /// The command that checks this program with further flags, for a shell.
    pub fn command_with(&self, flags: &str) -> String {
        self.command_line.join(&format!(" {flags}"))
    }

    pub fn calls_a_method(&self) -> bool {
        self.runner.program.function().is_some()
    }

    /// The most rows that one input may hold.
    pub fn most_rows(&self) -> usize {
        if self.calls_a_method() { 500 } else { self.task.format.most_cases() }
    }

    pub fn limit(&self, rows: &[Vec<i64>]) -> Duration {
        self.time_limit.for_length(self.task, rows.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// The rows that were answered rightly.
    pub fn passed(&self) -> impl Iterator<Item = &[i64]> {
        let alone = self.history.iter().filter(|trial| trial.is_right()).map(Trial::row);
        alone.chain(self.passed_together.iter().map(Vec::as_slice))
    }

    /// Runs the rows as one input, under the time limit.
    pub fn run(&mut self, rows: &[Vec<i64>]) -> Result<Trial, Error> {
        self.run_within(rows, self.limit(rows))
    }

    pub fn run_within(&mut self, rows: &[Vec<i64>], limit: Duration) -> Result<Trial, Error> {
        let execution = self.execute(rows, Way::Quickest, limit)?;
        let trial = self.judge(rows, execution)?;
        self.record(trial)
    }

    /// Runs a test from a folder. A whole program gets the very text of its file.
    pub fn run_test(&mut self, test: &Test, way: Way) -> Result<Trial, Error> {
        let input = if self.calls_a_method() { self.input(&test.rows) } else { test.input.clone() };
        // The limit is for one row, and a file may hold several long ones.
        let long_rows = test.rows.iter().filter(|row| row.len() > 100).count().max(1);
        let allowance = self.allowance(self.limit(&test.rows) * long_rows as u32, way);
        let execution = self.runner.run(&input, way, allowance)?;
        let trial = self.judge_against(&test.rows, test.expected.clone(), execution)?;
        self.record(trial)
    }

    /// Runs the rows in a process of their own, and leaves the history alone.
    pub fn run_directly(&mut self, rows: &[Vec<i64>]) -> Result<Trial, Error> {
        let execution = self.execute(rows, Way::Directly, self.limit(rows))?;
        let trial = self.judge(rows, execution)?;
        self.sanitized(trial)
    }

    /// Runs rows that may be outside the limits, to learn from. Nothing is recorded.
    pub fn probe(&mut self, rows: &[Vec<i64>]) -> Result<Trial, Error> {
        let execution = self.execute(rows, Way::Quickest, PROBE_LIMIT)?;
        Ok(self.trial(rows, self.expected(rows), execution))
    }

    /// Runs a row in a process of its own, to see what it uses.
    pub fn measure(&mut self, row: &[i64], way: Way) -> Result<(Trial, Usage), Error> {
        let rows = [row.to_vec()];
        let execution = self.execute(&rows, way, self.limit(&rows))?;
        let usage = execution.usage;
        Ok((self.trial(&rows, self.expected(&rows), execution), usage))
    }

    /// What the program prints on these rows, on standard output and then on standard error.
    pub fn printed(&mut self, rows: &[Vec<i64>]) -> Result<String, Error> {
        let Execution { output, errors, .. } = self.execute(rows, Way::Printing, self.limit(rows))?;
        let gap = if output.is_empty() || output.ends_with('\n') || errors.is_empty() { "" } else { "\n" };
        Ok(output + gap + &errors)
    }

    /// What the sanitizers report on these rows, where the program has a build with them.
    pub fn fault_on(&mut self, rows: &[Vec<i64>]) -> Result<Option<Fault>, Error> {
        if self.runner.program.sanitized.is_none() {
            return Ok(None);
        }
        let execution = self.execute(rows, Way::Sanitized, self.limit(rows))?;
        let fault = self.fault_in(&execution.errors);
        // On some kernels the sanitizers fail to start now and then, and hang.
        if fault.is_none() && execution.end != End::Finished && execution.errors.contains("Sanitizer") {
            self.runner.program.sanitized = None;
        }
        // This build needs more of both than the plain one.
        Ok(fault.filter(|fault| !matches!(fault.kind, FaultKind::Stack | FaultKind::Memory)))
    }

    /// A file that the program uses in this trial, and that the judge does not supply.
    pub fn local_file(&mut self, trial: &Trial) -> Result<Option<String>, Error> {
        let Some(source) = self.runner.program.source.clone() else { return Ok(None) };
        if !local_file::is_possible(&source.text) {
            return Ok(None);
        }
        let execution = self.execute(&trial.rows, Way::Directly, PROBE_LIMIT)?;
        let is_whole = !self.calls_a_method();
        Ok(local_file::find(&source.text, &execution, is_whole, self.task.judge()).as_deref().map(printable))
    }

    /// Starts again without the harness that runs the program many times.
    pub fn give_up_server(&mut self) {
        self.runner.give_up_server();
        self.history.clear();
        self.passed_together.clear();
        (self.rows_run, self.start_up) = (0, None);
    }

    fn input(&self, rows: &[Vec<i64>]) -> String {
        match self.calls_a_method() {
            true => rows.iter().map(|row| joined(row, " ") + "\n").collect(),
            false => self.task.format.write(rows),
        }
    }

    fn expected(&self, rows: &[Vec<i64>]) -> Vec<String> {
        (1..).zip(rows).map(|(case, row)| self.task.answer(row, case)).collect()
    }

    fn allowance(&self, limit: Duration, way: Way) -> Allowance {
        let start = self.start_up.filter(|_| way == Way::Quickest).map_or(FIRST_START, |(_, cold)| cold);
        // What we built starts by working. A command may start by waiting, as for a container.
        let is_built = self.runner.program.source.is_some();
        let waiting = limit + if is_built { start.min(Duration::from_millis(500)) } else { start };
        Allowance { working: limit + start, waiting }
    }

    fn execute(&mut self, rows: &[Vec<i64>], way: Way, limit: Duration) -> Result<Execution, Error> {
        let execution = self.runner.run(&self.input(rows), way, self.allowance(limit, way))?;
        if way == Way::Quickest {
            let (warm, cold) =
                self.start_up.unwrap_or((execution.elapsed, execution.elapsed.min(FIRST_START)));
            self.start_up = Some((warm.min(execution.elapsed), cold));
        }
        Ok(execution)
    }

    fn record(&mut self, trial: Trial) -> Result<Trial, Error> {
        let trial = self.sanitized(trial)?;
        let mut settled = trial.rows.iter().filter(|row| !self.task.is_open(row));
        match (&trial.rows[..], &trial.reply) {
            (_, Reply::TimedOut) => {}
            ([_], _) => self.history.extend(settled.next().map(|_| trial.clone())),
            _ if trial.is_right() => self.passed_together.extend(settled.cloned()),
            _ => {}
        }
        let count = if trial.is_right() { trial.rows.len() } else { 1 };
        self.rows_run += count;
        self.progress.fetch_add(count, Relaxed);
        Ok(trial)
    }

    /// The trial as a judge with sanitizers would see it.
    fn sanitized(&mut self, trial: Trial) -> Result<Trial, Error> {
        if !self.sanitizes || matches!(trial.reply, Reply::TimedOut) {
            return Ok(trial);
        }
        Ok(match self.fault_on(&trial.rows)?.filter(|fault| fault.kind == FaultKind::OutOfBounds) {
            Some(fault) => {
                let how = "a sanitizer's report, as it would on LeetCode".into();
                Trial { reply: Reply::Crash { how, errors: fault.line.clone() }, fault: Some(fault), ..trial }
            }
            None => trial,
        })
    }

    fn judge(&self, rows: &[Vec<i64>], execution: Execution) -> Result<Trial, Error> {
        self.judge_against(rows, self.expected(rows), execution)
    }

    /// The trial, or an error if its failure is not the program's fault.
    fn judge_against(
        &self,
        rows: &[Vec<i64>],
        expected: Vec<String>,
        execution: Execution,
    ) -> Result<Trial, Error> {
        let program = &self.runner.program;
        let is_silent = execution.end == End::Finished && execution.answer.trim().is_empty();
        let ignored_input = execution.ignored_input && !matches!(execution.end, End::TimedOut { .. });
        let trial = self.trial(rows, expected, execution);
        let excuse = match (&trial.reply, &program.source, &program.doubt) {
            _ if trial.is_right() => None,
            (Reply::Crash { errors, .. }, Some(source), None) => source.excuse(errors),
            (.., Some(doubt)) if ignored_input => Some(Error::new(doubt)),
            (_, None, _) if ignored_input && is_silent => Some(Error::new(
                "the command read nothing and printed nothing. After --, give a whole program that reads standard \
                 input and prints the answer. To have a function called, or a judge's files supplied, give the source file",
            )),
            _ => None,
        };
        excuse.map_or(Ok(trial), Err)
    }

    fn trial(&self, rows: &[Vec<i64>], mut expected: Vec<String>, execution: Execution) -> Trial {
        let Execution { end, answer, errors, elapsed, usage, .. } = execution;
        let answers = answers::read(self.task, &answer, rows.len(), self.calls_a_method());
        for ((row, expected), answer) in rows.iter().zip(&mut expected).zip(&answers) {
            if answer.parse::<bool>().is_ok() && answer != expected && self.task.is_open(row) {
                expected.clone_from(answer);
            }
        }
        // An error in a thread of the program's own leaves the exit status at 0.
        let died_in_thread = answers.len() < rows.len() && errors.contains("Exception in thread");
        let crash = |how| (self.fault_in(&errors), Reply::Crash { how, errors: errors.clone() });
        let (fault, reply) = match end {
            End::Crashed(how) => crash(how),
            End::Finished if died_in_thread => crash("an error in a thread".into()),
            End::Finished => (None, Reply::Answers(answers)),
            End::Flooded => {
                let start: String = answer.chars().take(200).collect();
                (None, Reply::Answers(vec![format!("(over 1 MB) {start}")]))
            }
            End::OverMemoryCap => {
                let line = format!("it was stopped when it had allocated {} GB", MEMORY_CAP >> 30);
                let reply = Reply::Crash { how: "too much memory".into(), errors: line.clone() };
                (Some(Fault { kind: FaultKind::Memory, line }), reply)
            }
            End::TimedOut { was_asleep } => {
                let line = "it was waiting, and not computing".into();
                (was_asleep.then_some(Fault { kind: FaultKind::Asleep, line }), Reply::TimedOut)
            }
        };
        // A command's work may be done where we cannot see it, as in a container.
        let elapsed = if self.runner.program.source.is_some() { usage.time } else { elapsed };
        let elapsed = elapsed.saturating_sub(self.start_up.map_or(Duration::ZERO, |(warm, _)| warm));
        let output = if self.calls_a_method() { String::new() } else { answer };
        Trial { rows: rows.to_vec(), expected, reply, elapsed, fault, output }
    }

    fn fault_in(&self, errors: &str) -> Option<Fault> {
        Fault::reported_in(errors, self.runner.program.source.as_ref().map_or("", |source| &source.name))
    }
}

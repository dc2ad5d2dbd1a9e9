//! Puts rows to a program, and remembers everything that it did.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::TimeLimit;
use super::languages::{Form, Program};
use super::running::{End, Run, Runner, Workspace};
use crate::Error;
use crate::cases::Task;
use crate::problems::{Question, joined};

/// Extra time for the first run, before we know how long the program takes to start.
const FIRST_START: Duration = Duration::from_secs(3);

/// What a program did with the rows of one input.
#[derive(Clone)]
pub struct Trial {
    pub rows: Vec<Vec<i64>>,
    /// One line for each row.
    pub expected: Vec<String>,
    pub reply: Reply,
    /// The time that it took, beyond starting up.
    pub elapsed: Duration,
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
    rows_run: &'a AtomicUsize,
    /// The quickest and the first run, which show what starting costs when warm and when cold.
    start_up: Option<(Duration, Duration)>,
}

impl<'a> Session<'a> {
    pub fn new(
        task: &'a Task,
        time_limit: TimeLimit,
        workspace: &'a Workspace,
        program: Program,
        rows_run: &'a AtomicUsize,
    ) -> Self {
        let runner = Runner::new(workspace, program);
        Self {
            task,
            time_limit,
            runner,
            history: Vec::new(),
            passed_together: Vec::new(),
            rows_run,
            start_up: None,
        }
    }

    pub fn rows_run(&self) -> usize {
        self.rows_run.load(Relaxed)
    }

    pub fn calls_a_method(&self) -> bool {
        self.runner.program.form != Form::Whole
    }

    /// The most rows that one input may hold.
    pub fn most_rows(&self) -> usize {
        if self.calls_a_method() { 500 } else { self.task.format.most_cases() }
    }

    pub fn limit(&self, rows: &[Vec<i64>]) -> Duration {
        self.time_limit.for_length(self.task, rows.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// Runs the rows as one input, under the time limit.
    pub fn run(&mut self, rows: &[Vec<i64>]) -> Result<Trial, Error> {
        self.run_within(rows, self.limit(rows))
    }

    pub fn run_within(&mut self, rows: &[Vec<i64>], limit: Duration) -> Result<Trial, Error> {
        let input = self.input(rows);
        let run = self.runner.run(&input, limit + self.start_up.map_or(FIRST_START, |(_, cold)| cold))?;
        let (warm, cold) = self.start_up.unwrap_or((run.elapsed, run.elapsed.min(FIRST_START)));
        self.start_up = Some((warm.min(run.elapsed), cold));
        let trial = self.judge(rows, run);
        match (rows, &trial.reply) {
            (_, Reply::TimedOut) => {}
            ([_], _) => self.history.push(trial.clone()),
            _ if trial.is_right() => self.passed_together.extend_from_slice(rows),
            _ => {}
        }
        self.rows_run.fetch_add(if trial.is_right() { rows.len() } else { 1 }, Relaxed);
        Ok(trial)
    }

    /// Runs the rows in a process of their own, and leaves the history alone.
    pub fn run_directly(&mut self, rows: &[Vec<i64>]) -> Result<Trial, Error> {
        let run = self.runner.run_directly(&self.input(rows), self.limit(rows) + FIRST_START)?;
        Ok(self.judge(rows, run))
    }

    /// Starts again without the harness that runs the program many times.
    pub fn give_up_server(&mut self) {
        self.runner.give_up_server();
        self.history.clear();
        self.passed_together.clear();
        self.rows_run.store(0, Relaxed);
        self.start_up = None;
    }

    fn input(&self, rows: &[Vec<i64>]) -> String {
        match self.calls_a_method() {
            true => rows.iter().map(|row| joined(row, " ") + "\n").collect(),
            false => self.task.format.write(rows),
        }
    }

    fn judge(&self, rows: &[Vec<i64>], run: Run) -> Trial {
        let expected = (1..).zip(rows).map(|(case, row)| self.task.answer(row, case)).collect();
        let answers = self.answers(&run.output, rows.len());
        // An error in a thread of the program's own leaves the exit status at 0.
        let died_in_thread = answers.len() < rows.len() && run.errors.contains("Exception in thread");
        let reply = match run.end {
            End::Crashed(how) => Reply::Crash { how, errors: run.errors },
            End::Finished if died_in_thread => {
                Reply::Crash { how: "an error in a thread".into(), errors: run.errors }
            }
            End::Finished => Reply::Answers(answers),
            End::Flooded => Reply::Answers(vec![format!(
                "(over 1 MB) {}",
                run.output.chars().take(200).collect::<String>()
            )]),
            End::TimedOut => Reply::TimedOut,
        };
        let elapsed = run.elapsed.saturating_sub(self.start_up.map_or(Duration::ZERO, |(warm, _)| warm));
        Trial { rows: rows.to_vec(), expected, reply, elapsed }
    }

    /// The program's answers, spelled as the judge's are wherever the difference does not matter.
    fn answers(&self, output: &str, rows: usize) -> Vec<String> {
        let lines: Vec<&str> = if rows == 1 { vec![output] } else { output.lines().collect() };
        let spelled = |(case, line): (u64, &str)| {
            let words: Vec<&str> = line.split_whitespace().collect();
            let text = words.join(" ");
            match self.task.question {
                Question::Wins | Question::WinsOrTies => {
                    // With no judge to object, a prompt may come before the answer.
                    let answer = if self.task.has_judge { &text } else { *words.last().unwrap_or(&"") };
                    match answer.to_ascii_lowercase().as_str() {
                        "true" | "yes" | "1" => "true".into(),
                        "false" | "no" | "0" => "false".into(),
                        _ => text,
                    }
                }
                Question::Winner { .. } => text.trim_matches('"').into(),
                question if self.calls_a_method() => question.worded(&text, case),
                _ => text,
            }
        };
        (1..).zip(lines.into_iter().filter(|line| !line.trim().is_empty())).map(spelled).collect()
    }
}

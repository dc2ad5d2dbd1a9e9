//! What a program did with the rows of one input.

use std::time::Duration;

use crate::languages::{Execution, Fault, FaultKind, Program};
use crate::problems::{Task, answers};
use crate::process::{End, MEMORY_CAP, Usage};

/// A recursion that ends has room enough on a row of this length.
const SHALLOW: usize = 100;

#[derive(Clone)]
pub struct Trial {
    pub rows: Vec<Vec<i64>>,
    /// One line for each row.
    pub expected: Vec<String>,
    pub outcome: Outcome,
    /// The time that it took, beyond starting up.
    pub elapsed: Duration,
    pub usage: Usage,
    /// Why it crashed or was stopped, where that is known.
    pub fault: Option<Fault>,
    /// All that a whole program gave as its answer.
    pub output: String,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Answers(Vec<String>),
    Crash { how: String, errors: String },
    TimedOut,
}

impl Trial {
    pub(super) fn new(
        task: &Task,
        program: &Program,
        rows: &[Vec<i64>],
        mut expected: Vec<String>,
        execution: Execution,
    ) -> Self {
        let Execution { run, answer, errors, .. } = execution;
        let is_function = program.function.is_some();
        let answers = answers::read(task, &answer, rows.len(), is_function);
        for ((row, expected), answer) in rows.iter().zip(&mut expected).zip(&answers) {
            if answer.parse::<bool>().is_ok() && answer != expected && task.is_open(row) {
                expected.clone_from(answer);
            }
        }
        // An error in a thread of the program's own leaves the exit status at 0.
        let died_in_thread = answers.len() < rows.len() && errors.contains("Exception in thread");
        let crash = |how| (program.fault_in(&errors), Outcome::Crash { how, errors: errors.clone() });
        let (fault, outcome) = match run.end {
            End::Crashed(how) => crash(how),
            End::Finished if died_in_thread => crash("an error in a thread".into()),
            End::Finished => (None, Outcome::Answers(answers)),
            End::Flooded => {
                let start: String = answer.chars().take(200).collect();
                let fault =
                    Fault { kind: FaultKind::Flood, line: "it was stopped for printing too much".into() };
                (Some(fault), Outcome::Answers(vec![format!("(over 1 MB) {start}")]))
            }
            End::OverMemoryCap => {
                let line = format!("it was stopped when it had allocated {} GB", MEMORY_CAP >> 30);
                let outcome = Outcome::Crash { how: "too much memory".into(), errors: line.clone() };
                (Some(Fault { kind: FaultKind::Memory, line }), outcome)
            }
            End::TimedOut { was_asleep } => {
                let line = "it was waiting, and not computing".into();
                (was_asleep.then_some(Fault { kind: FaultKind::Asleep, line }), Outcome::TimedOut)
            }
        };
        // A command's work may be done where we cannot see it, as in a container.
        let elapsed = if program.source.is_some() { run.usage.time } else { run.elapsed };
        let output = if is_function { String::new() } else { answer };
        Self { rows: rows.to_vec(), expected, outcome, elapsed, usage: run.usage, fault, output }
    }

    /// The trial as a judge with sanitizers would see it.
    pub fn stopped_by(self, fault: Fault) -> Self {
        let how = "a sanitizer's report, as it would on LeetCode".into();
        Self { outcome: Outcome::Crash { how, errors: fault.line.clone() }, fault: Some(fault), ..self }
    }

    pub fn is_right(&self) -> bool {
        matches!(&self.outcome, Outcome::Answers(answers) if *answers == self.expected)
    }

    pub fn is_late(&self) -> bool {
        matches!(self.outcome, Outcome::TimedOut)
    }

    /// Whether it had to be stopped at a limit, as each further run would be.
    pub fn hit_a_limit(&self) -> bool {
        self.is_late() || self.has_fault(FaultKind::Memory) || self.has_fault(FaultKind::Flood)
    }

    pub fn has_fault(&self, kind: FaultKind) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.kind == kind)
    }

    /// Whether its row is so short that only a recursion without end could run out of stack there.
    pub fn is_shallow(&self) -> bool {
        self.row().len() <= SHALLOW
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        !self.is_right() && std::mem::discriminant(&self.outcome) == std::mem::discriminant(&other.outcome)
    }

    /// The index of the first row without its right answer, or 0 if that is not known.
    pub fn first_wrong(&self) -> usize {
        let Outcome::Answers(answers) = &self.outcome else { return 0 };
        answers.iter().zip(&self.expected).take_while(|(got, expected)| got == expected).count()
    }

    /// The last row, which in a reported failure is the one that went wrong.
    pub fn row(&self) -> &[i64] {
        self.rows.last().map_or(&[], Vec::as_slice)
    }

    /// What the program said for the last row, if it finished.
    pub fn answer(&self) -> Option<String> {
        let Outcome::Answers(answers) = &self.outcome else { return None };
        Some(answers.get(self.rows.len() - 1..).unwrap_or_default().join(" "))
    }
}

//! What a check of one program came to, for people and as JSON.

use candygame_views::words::counted;
use serde::Serialize;

use super::report::Diagnosis;
use super::session::Reply;
use super::warnings::Measurement;
use crate::Error;
use crate::problems::joined;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    NoFailureFound,
    WrongAnswer,
    Crash,
    TimeLimit,
    NotRun,
}

impl Verdict {
    pub(super) fn of_failure(reply: &Reply) -> Self {
        match reply {
            Reply::Answers(_) => Self::WrongAnswer,
            Reply::Crash { .. } => Self::Crash,
            Reply::TimedOut => Self::TimeLimit,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::NoFailureFound => "no-failure-found",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::NotRun => "not-run",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// docs/check.md describes the fields.
#[derive(Default, Serialize)]
pub struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub verdict: Verdict,
    pub(super) row: Option<Vec<i64>>,
    pub(super) expected: Option<String>,
    pub(super) got: Option<String>,
    pub(super) likely_cause: Option<&'static str>,
    pub(super) rows_tried: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) earlier_rows: Vec<Vec<i64>>,
    pub(super) output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) function: Option<String>,
    #[serde(flatten)]
    pub(super) tally: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) longest_row: Option<Measurement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub text: String,
    #[serde(skip)]
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Tally {
    pub tests: usize,
    pub tests_passed: usize,
    pub failed_tests: Vec<String>,
}

impl Report {
    pub(super) fn not_run(error: &Error) -> Self {
        let lines: Vec<String> = error.to_string().lines().map(super::printable).collect();
        Self { verdict: Verdict::NotRun, error: Some(lines.join("\n")), ..Self::default() }
    }

    pub(super) fn failed(verdict: Verdict, diagnosis: Diagnosis) -> Self {
        let Diagnosis { row, earlier_rows, expected, got, output, likely_cause, text } = diagnosis;
        let (row, expected, output) = (Some(row), Some(expected), Some(output));
        Self { verdict, row, earlier_rows, expected, got, output, likely_cause, text, ..Self::default() }
    }

    /// The result in one line, to follow the program's name.
    pub fn summary(&self) -> String {
        let tally = self.tally.as_ref().map(|Tally { tests, tests_passed, .. }| {
            format!("{tests_passed:>0$}/{tests} tests  ", tests.to_string().len())
        });
        let first_failed = self.tally.as_ref().and_then(|tally| tally.failed_tests.first());
        let place = match (first_failed, &self.row) {
            (Some(test), _) => format!(" on {test}"),
            (_, Some(row)) if row.len() <= 8 => format!(" on [{}]", joined(row, ",")),
            (_, Some(row)) => format!(" on {}", counted(row.len(), "value")),
            _ => String::new(),
        };
        let details = [
            self.likely_cause.map(|cause| format!(" ({cause})")),
            self.error.as_deref().map(|error| format!(": {}", gist(error))),
            self.warnings
                .first()
                .map(|warning| format!("; warning: {}", warning.split(". ").next().unwrap_or_default())),
        ];
        let details: String = details.into_iter().flatten().collect();
        format!("{}{}{place}{details}", tally.unwrap_or_default(), self.verdict.name().replace('-', " "))
    }
}

/// An error's first line, with the compiler's first error where one follows.
fn gist(error: &str) -> String {
    let mut lines = error.lines();
    let first = lines.next().unwrap_or_default();
    let compilers = lines.find(|line| line.to_ascii_lowercase().contains("error"));
    compilers.map_or(first.into(), |line| format!("{first} {}", line.trim()))
}

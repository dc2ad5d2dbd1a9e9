//! What a program is asked to do.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use candygame::{Position, Rules};
use candygame_views::moves::after_each_move;

use super::target::Target;
use super::{Format, Judge, Limits, Problem, Question, Restriction};
use crate::Error;

/// A plain game's totals fit in 32 bits, so a program with `int` sums is right.
const PLAIN_LIMITS: Limits = Limits::new(1..=1000, -1_000_000..=1_000_000, &[]);

/// The bounds on `--length` and `--values`.
const LONGEST: usize = 1_000_000;
const LARGEST_VALUE: i64 = 1_000_000_000_000_000;
const LARGEST_TOTAL: i64 = 4_000_000_000_000_000_000;

/// The length at which a game's table is measured, to estimate it at other lengths.
const SAMPLE_LENGTH: usize = 32;

/// What the user asks for in place of a problem's own question and limits, or a plain game's.
#[derive(Clone, Default)]
pub struct Changes {
    pub ask: Option<Question>,
    pub length: Option<RangeInclusive<usize>>,
    pub values: Option<RangeInclusive<i64>>,
}

/// A game, a question about it, and the rows on which it is asked.
pub struct Task {
    pub name: String,
    pub rules: Rules,
    pub question: Question,
    pub limits: Limits,
    pub format: Format,
    pub problem: Option<&'static Problem>,
    pub has_judge: bool,
    /// Whether the statement scores the values that a move leaves, and not those that it takes.
    pub scores_what_is_left: bool,
    changes: Changes,
    sample_steps: u64,
    /// The power of the length that the table's steps grow with.
    degree: u32,
}

impl Task {
    /// A problem as its judge sets it, or a plain game with the question of whether the first player wins.
    pub fn new(target: &Target) -> Self {
        let (rules, problem) = (target.rules().clone(), target.problem());
        let (question, limits, format) = match problem {
            Some(problem) => (problem.question, problem.limits.clone(), problem.format),
            None => (Question::Wins, PLAIN_LIMITS, Format::OneCase { per_line: usize::MAX }),
        };
        let sample_steps = count_steps(&rules, SAMPLE_LENGTH);
        // Doubling the length multiplies the steps by about 2^degree; 3/2 rounds that to the nearest.
        let degree = (3 * sample_steps / (2 * count_steps(&rules, SAMPLE_LENGTH / 2))).ilog2().max(1);
        Self {
            name: target.to_string(),
            rules,
            question,
            limits,
            format,
            problem,
            has_judge: problem.is_some(),
            scores_what_is_left: problem.is_some_and(Problem::scores_what_is_left),
            changes: Changes::default(),
            sample_steps,
            degree,
        }
    }

    pub fn of_problem(problem: &'static Problem) -> Self {
        Self::new(&problem.name.parse().expect("a problem's name is a target"))
    }

    pub fn changed(target: &Target, changes: Changes) -> Result<Self, Error> {
        let mut task = Self::new(target);
        // Asking for a problem's own question keeps the judge's wording of the answer.
        if let Some(question) = changes.ask.filter(|question| question.flag() != task.question.flag()) {
            (task.question, task.scores_what_is_left) = (question, false);
        }
        let most = task.rules.max_length().min(LONGEST);
        if changes.length.as_ref().is_some_and(|length| *length.start() == 0 || *length.end() > most) {
            return Err(Error::new(format_args!("--length must be within 1..{most} for {}", task.name)));
        }
        let longest = changes.length.as_ref().map_or(task.longest(), |length| *length.end());
        let largest = LARGEST_VALUE.min(LARGEST_TOTAL / longest as i64);
        let values = changes.values.as_ref().unwrap_or(&task.limits.values);
        if *values.start() < -largest || *values.end() > largest {
            return Err(Error::new(format_args!(
                "--values must be within -{largest}..{largest} for rows of {longest}, so that sums fit in 64 bits"
            )));
        }
        task.limits = task.limits.replacing(changes.length.clone(), changes.values.clone()).map_err(|need| {
            Error::new(format_args!(
                "{} needs {need}, which this --length and --values do not allow; the plain game {} has no such rule",
                task.name, task.rules
            ))
        })?;
        Ok(Self { changes, ..task })
    }

    /// The flags that ask for this task, each after a space.
    pub fn flags(&self) -> String {
        let Changes { ask, length, values } = &self.changes;
        let ask = ask.map(|question| format!(" --ask {}", question.flag()));
        let length = length.as_ref().map(|length| format!(" --length {}..{}", length.start(), length.end()));
        let values = values.as_ref().map(|values| format!(" --values {}..{}", values.start(), values.end()));
        [ask, length, values].into_iter().flatten().collect()
    }

    /// The command that reads a test's input and prints its output.
    pub fn solve_command(&self) -> String {
        let (name, print) = (&self.name, self.question.flag());
        match self.problem {
            Some(problem) if problem.question == self.question => format!("candygame solve {name}"),
            Some(_) => format!("candygame solve {name} --print {print}"),
            None => format!("candygame solve {name} --count-line yes --print {print}"),
        }
    }

    pub fn judge(&self) -> Judge {
        self.problem.map_or(Judge::UNKNOWN, |problem| problem.judge)
    }

    /// Whether the statement leaves the answer on this row open.
    pub fn is_open(&self, row: &[i64]) -> bool {
        self.changes.ask.is_none() && self.limits.has(Restriction::TiesUnstated) && self.margin(row) == 0
    }

    pub fn start(&self, row: &[i64]) -> Position {
        Position::new(&self.rules, &row.into())
    }

    /// 1 if more is better, and -1 if less is.
    pub fn sign(&self) -> i128 {
        if self.rules.lower_wins() { -1 } else { 1 }
    }

    /// The scores of perfect play.
    pub fn scores(&self, row: &[i64]) -> (i128, i128) {
        self.start(row).solve().expect("every game solves the longest rows of its problems").scores()
    }

    pub fn margin(&self, row: &[i64]) -> i128 {
        let (first, second) = self.scores(row);
        first - second
    }

    /// The judge's line for a row, as the given case of an input.
    pub fn answer(&self, row: &[i64], case: usize) -> String {
        self.question.worded(&self.question.answer(&self.rules, self.scores(row), 0), case as u64)
    }

    /// The bare answer for a game that the first player ends on `margin`, and the second on 0.
    pub fn answer_for(&self, margin: i128) -> String {
        self.question.answer(&self.rules, (margin, 0), 0)
    }

    /// The judge's lines for the rows of one input.
    pub fn answers(&self, rows: &[Vec<i64>]) -> Vec<String> {
        (1..).zip(rows).map(|(case, row)| self.answer(row, case)).collect()
    }

    /// Whether the answer only says who wins.
    pub fn asks_who_wins(&self) -> bool {
        matches!(self.question, Question::Wins | Question::WinsOrTies | Question::Winner { .. })
    }

    pub fn longest(&self) -> usize {
        *self.limits.length.end()
    }

    /// Whether a row is so much too long that solving it could cost more than the limits ever ask.
    pub fn is_far_too_long(&self, row: &[i64]) -> bool {
        row.len() > self.longest().max(1000)
    }

    /// About how many moves the textbook table looks at, for a row of this length.
    pub fn steps(&self, length: usize) -> u64 {
        let scaled = u128::from(self.sample_steps) * (length as u128).pow(self.degree);
        u64::try_from(scaled / (SAMPLE_LENGTH as u128).pow(self.degree) + 1).unwrap_or(u64::MAX)
    }

    /// Whether the answers are numbered by their place in the input.
    pub fn numbers_its_cases(&self) -> bool {
        matches!(self.question, Question::MarginIn(_))
    }
}

/// The number of moves, over all the positions of a row of this length.
fn count_steps(rules: &Rules, length: usize) -> u64 {
    let scrambled: Vec<i64> = (0..length as i64).map(|index| index * 23 % 37).collect();
    let (mut waiting, mut seen, mut steps) =
        (vec![Position::new(rules, &scrambled.into())], HashSet::new(), 0);
    while let Some(position) = waiting.pop() {
        for next in after_each_move(&position) {
            steps += 1;
            if seen.insert(next.key()) {
                waiting.push(next);
            }
        }
    }
    steps
}

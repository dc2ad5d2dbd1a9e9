//! What a program is asked to do.

use candygame::{Position, Rules};

use crate::mistakes::Graph;
use crate::problems::{Format, Limits, Question};
use crate::target::Target;

/// A plain game's totals fit in 32 bits, so a program with `int` sums is right.
const PLAIN_LIMITS: Limits = Limits::new(1..=1000, -1_000_000..=1_000_000, &[]);

/// The length at which a game's table is measured, to estimate it at other lengths.
const SAMPLE_LENGTH: usize = 32;

/// A problem, or a plain game with the question of whether the first player wins.
pub struct Task {
    pub name: String,
    pub rules: Rules,
    pub question: Question,
    pub limits: Limits,
    pub format: Format,
    pub has_judge: bool,
    sample_steps: u64,
    /// The power of the length that the table's steps grow with.
    degree: u32,
}

impl Task {
    pub fn new(target: &Target) -> Self {
        let rules = target.rules().clone();
        let (question, limits, format) = match target.problem() {
            Some(problem) => (problem.question, problem.limits.clone(), problem.format),
            None => (Question::Wins, PLAIN_LIMITS, Format::OneCase { per_line: usize::MAX }),
        };
        let steps = |length: usize| {
            let scrambled: Vec<i64> = (0..length as i64).map(|index| index * 23 % 37).collect();
            Graph::new(&rules, &scrambled).steps()
        };
        let sample_steps = steps(SAMPLE_LENGTH);
        // Doubling the length multiplies the steps by about 2^degree; 3/2 rounds that to the nearest.
        let degree = (3 * sample_steps / (2 * steps(SAMPLE_LENGTH / 2))).ilog2().max(1);
        let (name, has_judge) = (target.to_string(), target.problem().is_some());
        Self { name, rules, question, limits, format, has_judge, sample_steps, degree }
    }

    pub fn start(&self, row: &[i64]) -> Position {
        Position::new(&self.rules, &row.into())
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

    /// Whether the answer only says who wins.
    pub fn asks_who_wins(&self) -> bool {
        matches!(self.question, Question::Wins | Question::WinsOrTies | Question::Winner { .. })
    }

    pub fn longest(&self) -> usize {
        *self.limits.length.end()
    }

    /// About how many moves the textbook table looks at, for a row of this length.
    pub fn steps(&self, length: usize) -> u64 {
        let scaled = u128::from(self.sample_steps) * (length as u128).pow(self.degree);
        (scaled / (SAMPLE_LENGTH as u128).pow(self.degree)) as u64 + 1
    }
}

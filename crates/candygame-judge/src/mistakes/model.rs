//! Models of wrong programs: each gives the answer that such a program would.

use std::cell::OnceCell;
use std::collections::HashMap;

use candygame_views::moves::after_each_move;

use super::graph::Graph;
use super::playout::{self, Habit};
use super::table::{Cell, Table, Turn};
use super::{Catalogue, Mistake};
use crate::problems::Question;

/// Models that fill a table are not run on rows that need more steps than this,
/// unless that is only a few for each value, or the limits allow no shorter rows.
const MOST_STEPS: u64 = 50_000;

#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// `None` for a slip that has no name.
    pub mistake: Option<Mistake>,
    /// Completes "a program that ...".
    pub(super) story: &'static str,
    pub(super) behaviour: Behaviour,
    /// It says true on a tie where the task says false, or the reverse.
    pub(super) turns_ties_round: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Behaviour {
    /// Fills a table for one of the catalogue's games. Game 0 is the task's own.
    Table {
        table: Table,
        game: usize,
    },
    Playout {
        habits: [Habit; 2],
        prefers_last: bool,
    },
    /// Tries every first move, and is greedy from there on.
    TriesOpenings {
        prefers_last: bool,
    },
    /// Takes the best value from anywhere in the row.
    Sorts,
    Parity(OddRows),
    /// Plays perfectly on a part of the row: without this many values at its front and its back.
    Drops(usize, usize),
    Mirrored,
    FirstAlwaysWins,
    /// Plays perfectly, and slips on the way from the result to the answer.
    Reports(Report),
}

/// What a program that trusts parity does with a row of odd length.
#[derive(Clone, Copy, Debug)]
pub(super) enum OddRows {
    TakesAnEnd,
    TheSame,
    KeepsOddPlaces,
    Solves,
    /// Keeps the odd places in an even row too.
    NeverChooses,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Report {
    Answer(Question),
    /// Counts a tie as this lead.
    TieAs(i128),
    ScoreForMargin,
    MarginForScore,
    Swapped,
    /// Says true for false, and false for true.
    Negated,
    /// Says true for any margin but 0, as C does for a number.
    MarginAsTruth,
    SizeOfMargin,
    /// Compares the first score with half the total, rounded down.
    HalvedTotal,
    In32Bits,
}

/// The line that a model prints.
#[derive(Clone, PartialEq, Eq)]
pub struct Prediction {
    pub text: String,
    /// An odd number was halved, and programs round that in every way.
    is_rounded: bool,
    is_tie: bool,
}

impl Prediction {
    pub fn allows(&self, answer: &str) -> bool {
        let numbers =
            |text: &str| text.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<i128>>>();
        let is_near = |(ours, theirs): (Vec<i128>, Vec<i128>)| {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(one, other)| one.abs_diff(other) <= 1)
        };
        self.text == answer
            || (self.is_rounded && numbers(&self.text).zip(numbers(answer)).is_some_and(is_near))
    }
}

/// A row, with what the models share about it.
pub struct Subject<'a> {
    catalogue: &'a Catalogue<'a>,
    row: &'a [i64],
    scores: (i128, i128),
    pub right_answer: String,
    /// One for each of the catalogue's games.
    graphs: Vec<OnceCell<Option<Graph>>>,
}

impl<'a> Subject<'a> {
    pub fn new(catalogue: &'a Catalogue, row: &'a [i64]) -> Self {
        let task = catalogue.task;
        let scores = task.scores(row);
        let right_answer = task.question.worded(&task.question.answer(&task.rules, scores, 0), 1);
        Self {
            catalogue,
            row,
            scores,
            right_answer,
            graphs: catalogue.games.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    /// `None` for a row that is too long.
    fn graph(&self, game: usize) -> Option<&Graph> {
        let task = self.catalogue.task;
        let for_shortest = (2 * task.steps(*task.limits.length.start())).min(10 * MOST_STEPS);
        let most_steps = MOST_STEPS.max(4 * self.row.len() as u64).max(for_shortest);
        let is_small = task.steps(self.row.len()) <= most_steps;
        let build = || is_small.then(|| Graph::of(&self.catalogue.games[game], self.row, 4 * most_steps))?;
        self.graphs[game].get_or_init(build).as_ref()
    }

    /// What a right program says if its memo holds the entries of earlier rows.
    pub fn answer_with_memo(&self, memo: &mut HashMap<[usize; 3], i64>) -> Option<Prediction> {
        let margin = self.catalogue.games[0].sign() * self.graph(0)?.lead_with_memo(memo);
        Some(self.for_margin(self.catalogue.question, margin.into()))
    }

    /// Whether a table ends with the right number, whatever the question makes of it.
    pub(super) fn is_solved_by(&self, table: &Table) -> bool {
        self.graph(0)
            .is_none_or(|graph| table.corner(graph) == Some(table.cell.right(&graph.nodes[0], Turn::First)))
    }

    fn total(&self) -> i128 {
        self.scores.0 + self.scores.1
    }

    fn for_scores(&self, question: Question, scores: (i128, i128)) -> Prediction {
        let task = self.catalogue.task;
        let mut text = question.answer(&task.rules, scores, 0);
        // `check` reads 1 and 0 as true and false, where those are asked.
        if task.question.is_true_or_false() && matches!(&*text, "0" | "1") {
            text = (text == "1").to_string();
        }
        Prediction { text: task.question.worded(&text, 1), is_rounded: false, is_tie: scores.0 == scores.1 }
    }

    fn for_margin(&self, question: Question, margin: i128) -> Prediction {
        if !question.is_about_scores() {
            return self.for_scores(question, (margin, 0));
        }
        let first = (self.total() + margin).div_euclid(2);
        let is_rounded = (self.total() + margin) % 2 != 0;
        Prediction { is_rounded, ..self.for_scores(question, (first, self.total() - first)) }
    }

    fn by_table(&self, table: &Table, game: usize) -> Option<Prediction> {
        let corner =
            i128::from(self.catalogue.games[game].sign()) * i128::from(table.corner(self.graph(game)?)?);
        let margin = if table.cell.is_score() { 2 * corner - self.total() } else { corner };
        Some(self.for_margin(self.catalogue.question, margin))
    }

    fn by_parity(&self, odd_rows: OddRows, sign: i128) -> i128 {
        let (row, last) = (self.row, self.row.len() - 1);
        let gap = |row: &[i64]| alternating_sum(row).abs();
        let after = |end: i64, rest: &[i64]| sign * i128::from(end) - gap(rest);
        match odd_rows {
            OddRows::NeverChooses => alternating_sum(row),
            _ if row.len().is_multiple_of(2) => sign * gap(row),
            OddRows::TakesAnEnd => sign * after(row[0], &row[1..]).max(after(row[last], &row[..last])),
            OddRows::TheSame => sign * gap(row),
            OddRows::KeepsOddPlaces => alternating_sum(row),
            OddRows::Solves => self.scores.0 - self.scores.1,
        }
    }

    fn by_report(&self, report: Report, sign: i128) -> Prediction {
        let (first, second) = self.scores;
        let question = self.catalogue.question;
        // Where a move scores what is left, the statement's margin is the second score of our game.
        let margin = if question == self.catalogue.task.question { first - second } else { second };
        let for_margin = |margin| self.for_margin(question, margin);
        match report {
            Report::Answer(other) => self.for_scores(other, self.scores),
            Report::TieAs(lead) => for_margin(if margin == 0 { sign * lead } else { margin }),
            Report::ScoreForMargin => for_margin(first),
            Report::MarginForScore => for_margin(2 * margin - self.total()),
            Report::Swapped => for_margin(-margin),
            Report::Negated => for_margin(if self.right_answer == "true" { -sign } else { sign }),
            Report::MarginAsTruth => for_margin(if margin == 0 { -sign } else { sign }),
            Report::SizeOfMargin => for_margin(margin.abs()),
            Report::HalvedTotal => for_margin(first - self.total().div_euclid(2)),
            Report::In32Bits if question.is_about_scores() => {
                for_margin(2 * i128::from(first as i32) - self.total())
            }
            Report::In32Bits => for_margin((margin as i32).into()),
        }
    }
}

fn alternating_sum(row: &[i64]) -> i128 {
    row.iter().rev().fold(0, |rest, &value| i128::from(value) - rest)
}

impl Model {
    pub(super) fn new(mistake: Option<Mistake>, story: &'static str, behaviour: Behaviour) -> Self {
        Self { mistake, story, behaviour, turns_ties_round: false }
    }

    /// What such a program prints, or `None` if the row is too long to run it on.
    pub fn predict(&self, subject: &Subject) -> Option<Prediction> {
        let (task, row) = (subject.catalogue.task, subject.row);
        let sign = task.sign();
        let for_margin = |margin| subject.for_margin(task.question, margin);
        let for_row = |row: &[i64]| subject.for_scores(task.question, task.scores(row));
        let mut prediction = match self.behaviour {
            Behaviour::Table { ref table, game } => subject.by_table(table, game)?,
            Behaviour::Playout { habits, prefers_last } => {
                for_margin(playout::margin(task.start(row), habits, prefers_last))
            }
            Behaviour::TriesOpenings { prefers_last } => {
                // A game for each opening costs as much as a table.
                subject.graph(0)?;
                let openings = after_each_move(&task.start(row));
                let leads = openings.map(|next| sign * playout::margin(next, [Habit::Gain; 2], prefers_last));
                for_margin(sign * leads.max()?)
            }
            Behaviour::Sorts => {
                let mut sorted = row.to_vec();
                sorted.sort_by_key(|&value| -sign * i128::from(value));
                for_margin(alternating_sum(&sorted))
            }
            Behaviour::Parity(odd_rows) => for_margin(subject.by_parity(odd_rows, sign)),
            Behaviour::Drops(front, back) => for_row(row.get(front..row.len() - back).unwrap_or_default()),
            Behaviour::Mirrored => for_row(&row.iter().rev().copied().collect::<Vec<_>>()),
            Behaviour::FirstAlwaysWins => {
                subject.for_scores(task.question, (sign * i128::from(task.asks_who_wins()), 0))
            }
            Behaviour::Reports(report) => subject.by_report(report, sign),
        };
        if self.turns_ties_round
            && prediction.is_tie
            && let Ok(said) = prediction.text.parse::<bool>()
        {
            prediction.text = (!said).to_string();
        }
        Some(prediction)
    }

    /// Whether the model gets the row wrong, or `None` if the row is too long to run it on.
    pub fn fails_on(&self, subject: &Subject) -> Option<bool> {
        Some(!self.predict(subject)?.allows(&subject.right_answer))
    }

    /// What the cells of the model's table hold, if it has one.
    pub(super) fn cell(&self) -> Option<Cell> {
        match self.behaviour {
            Behaviour::Table { table, .. } => Some(table.cell),
            _ => None,
        }
    }
}

//! Models of wrong programs: each gives the answer that such a program would.

use std::cell::OnceCell;

use super::playout::{self, Habit};
use super::table::{self, Entry, Flaw};
use super::{Graph, Mistake};
use crate::cases::Task;
use crate::problems::Question;

/// Models that fill a table are not run on rows that need more steps than this,
/// unless that is only a few for each value.
const MOST_STEPS: u64 = 50_000;

const ENTRIES: [Entry; 4] = [Entry::Lead, Entry::Score, Entry::FirstScore, Entry::Margin];

/// A row, with what the models share about it.
pub struct Subject<'a> {
    task: &'a Task,
    row: &'a [i64],
    scores: (i128, i128),
    graph: OnceCell<Graph>,
}

impl<'a> Subject<'a> {
    pub fn new(task: &'a Task, row: &'a [i64]) -> Self {
        Self { task, row, scores: task.scores(row), graph: OnceCell::new() }
    }

    pub fn right_answer(&self) -> String {
        self.line(self.task.question, self.scores)
    }

    /// `None` for a row that is too long.
    pub fn graph(&self) -> Option<&Graph> {
        let is_small = self.task.steps(self.row.len()) <= MOST_STEPS.max(4 * self.row.len() as u64);
        is_small.then(|| self.graph.get_or_init(|| Graph::new(&self.task.rules, self.row)))
    }

    /// The answer of a program that finds this lead for the first player.
    pub fn answer_for_lead(&self, lead: i64) -> String {
        self.answer_for_margin(self.sign() * i128::from(lead), Halving::Down)
    }

    fn sign(&self) -> i128 {
        if self.task.rules.lower_wins() { -1 } else { 1 }
    }

    fn total(&self) -> i128 {
        self.scores.0 + self.scores.1
    }

    fn line(&self, question: Question, scores: (i128, i128)) -> String {
        self.task.question.worded(&question.answer(&self.task.rules, scores, 0), 1)
    }

    fn answer_for_score(&self, first: i128) -> String {
        self.line(self.task.question, (first, self.total() - first))
    }

    fn answer_for_margin(&self, margin: i128, halving: Halving) -> String {
        match (self.task.question, halving) {
            (question, _) if !asks_for_scores(question) => self.line(question, (margin, 0)),
            (_, Halving::Down) => self.answer_for_score((self.total() + margin).div_euclid(2)),
            (_, Halving::TowardZero) => self.answer_for_score((self.total() + margin) / 2),
        }
    }
}

fn asks_for_scores(question: Question) -> bool {
    matches!(question, Question::FirstScore | Question::SecondScore | Question::Scores)
}

/// How an odd number is halved, which differs between languages.
#[derive(Clone, Copy, Debug)]
enum Halving {
    Down,
    TowardZero,
}

#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// `None` for a slip that has no name, but that tests should catch.
    pub mistake: Option<Mistake>,
    behaviour: Behaviour,
}

#[derive(Clone, Copy, Debug)]
enum Behaviour {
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
    Table(Entry, Flaw, Halving),
    Parity(OddRows),
    /// The odd places less the even ones, with no choice between them.
    Alternates,
    /// Counts a tie as this margin.
    TieAs(i128),
    Mirrored,
    FirstAlwaysWins,
    Answers(Question),
    ScoreForMargin,
    MarginForScore,
    SwapsScores,
    WrapsResult,
    DropsFirst,
    DropsLast,
}

/// What a program that trusts parity does with a row of odd length.
#[derive(Clone, Copy, Debug)]
enum OddRows {
    TakesAnEnd,
    TheSame,
    KeepsOddPlaces,
    Solves,
}

impl Model {
    /// The line that such a program prints, or `None` if the row is too long to run it on.
    pub fn answer(&self, subject: &Subject) -> Option<String> {
        let Subject { task, row, scores: (first, second), .. } = *subject;
        let (margin, sign) = (first - second, subject.sign());
        let for_margin = |margin| subject.answer_for_margin(margin, Halving::Down);
        let for_row = |row: &[i64]| subject.line(task.question, task.scores(row));
        Some(match self.behaviour {
            Behaviour::Playout { habits, prefers_last } => {
                for_margin(playout::margin(task.start(row), habits, prefers_last))
            }
            Behaviour::TriesOpenings { prefers_last } => {
                let start = task.start(row);
                let openings = start.moves().into_iter().flat_map(|played| start.play(played));
                let leads = openings.map(|next| sign * playout::margin(next, [Habit::Gain; 2], prefers_last));
                // A game for each opening costs as much as a table.
                subject.graph()?;
                for_margin(sign * leads.max()?)
            }
            Behaviour::Sorts => {
                let mut sorted = row.to_vec();
                sorted.sort_by_key(|&value| -sign * i128::from(value));
                for_margin(alternating_sum(&sorted))
            }
            Behaviour::Table(entry, flaw, halving) => {
                let result = sign * i128::from(table::solve(subject.graph()?, entry, flaw));
                if entry.is_score() {
                    subject.answer_for_score(result)
                } else {
                    subject.answer_for_margin(result, halving)
                }
            }
            Behaviour::Parity(odd_rows) => {
                let gap = |row: &[i64]| alternating_sum(row).abs();
                let after = |end: i64, rest: &[i64]| sign * i128::from(end) - gap(rest);
                let last = row.len() - 1;
                for_margin(match odd_rows {
                    OddRows::TakesAnEnd if last % 2 == 0 => {
                        sign * after(row[0], &row[1..]).max(after(row[last], &row[..last]))
                    }
                    OddRows::KeepsOddPlaces if last % 2 == 0 => alternating_sum(row),
                    OddRows::Solves if last % 2 == 0 => margin,
                    _ => sign * gap(row),
                })
            }
            Behaviour::Alternates => for_margin(alternating_sum(row)),
            Behaviour::TieAs(lead) => for_margin(if margin == 0 { sign * lead } else { margin }),
            Behaviour::Mirrored => for_row(&row.iter().rev().copied().collect::<Vec<_>>()),
            Behaviour::FirstAlwaysWins => {
                subject.line(task.question, (sign * i128::from(task.asks_who_wins()), 0))
            }
            Behaviour::Answers(question) => subject.line(question, (first, second)),
            Behaviour::ScoreForMargin => for_margin(first),
            Behaviour::MarginForScore if matches!(task.question, Question::SecondScore) => {
                subject.line(Question::Margin, (first, second))
            }
            Behaviour::MarginForScore => subject.answer_for_score(margin),
            Behaviour::SwapsScores => subject.line(task.question, (second, first)),
            Behaviour::WrapsResult if asks_for_scores(task.question) => {
                subject.answer_for_score((first as i32).into())
            }
            Behaviour::WrapsResult => for_margin((margin as i32).into()),
            Behaviour::DropsFirst => for_row(&row[1..]),
            Behaviour::DropsLast => for_row(&row[..row.len() - 1]),
        })
    }

    pub fn is_exposed_by(&self, subject: &Subject) -> bool {
        self.answer(subject).is_some_and(|answer| answer != subject.right_answer())
    }
}

fn alternating_sum(row: &[i64]) -> i128 {
    row.iter().rev().fold(0, |rest, &value| i128::from(value) - rest)
}

fn tables(flaws: &[Flaw]) -> Vec<Behaviour> {
    let tables = |flaw| ENTRIES.map(|entry| Behaviour::Table(entry, flaw, Halving::Down));
    let halved_as_in_c = |flaw| Behaviour::Table(Entry::Lead, flaw, Halving::TowardZero);
    flaws.iter().flat_map(|&flaw| tables(flaw).into_iter().chain([halved_as_in_c(flaw)])).collect()
}

/// The models for a task. The first of each mistake is its typical one.
pub fn models(task: &Task) -> Vec<Model> {
    use Behaviour::*;
    use Habit::*;
    let table = |entry, flaw| Table(entry, flaw, Halving::Down);
    let habits = [
        [Gain; 2],
        [GainLessReply; 2],
        [GainLessReply, Gain],
        [GainLessUncovered; 2],
        [Reply; 2],
        [GainPerValue; 2],
        [Count; 2],
    ];
    let playouts = habits
        .into_iter()
        .flat_map(|habits| [false, true].map(|prefers_last| Playout { habits, prefers_last }));
    let greedy_replies = [
        Flaw::GreedyReply { prefers_last: false },
        Flaw::GreedyReply { prefers_last: true },
        Flaw::GreedyOrBestReply,
    ];
    // Where only a tie between the ends tells front from back, mirroring the row breaks that tie wrongly.
    let is_mirror_a_tie = [[1, 5, 9, 2, 30, 4], [8, 1, 2, 3, 7, 50]].into_iter().all(|mut row| {
        let margin = task.margin(&row);
        row.reverse();
        margin == task.margin(&row)
    });
    let ties = match task.question {
        Question::WinsOrTies => vec![TieAs(-1)],
        Question::Wins | Question::Winner { .. } => vec![TieAs(1), TieAs(-1)],
        _ if is_mirror_a_tie => vec![Mirrored],
        _ => vec![],
    };
    let mut other_questions = match asks_for_scores(task.question) {
        true => vec![MarginForScore, SwapsScores, Answers(Question::Wins), Answers(Question::WinsOrTies)],
        false => vec![ScoreForMargin, MarginForScore],
    };
    other_questions.extend(
        [Question::Margin, Question::FirstScore, Question::SecondScore, Question::Scores].map(Answers),
    );
    let mut negatives = vec![table(Entry::Score, Flaw::Floor(0))];
    negatives.extend(tables(&[Flaw::Floor(0), Flaw::Floor(-1), Flaw::ZeroPastTheEnd, Flaw::TakesTheRest]));
    // The models negate a row where the lower score wins, but a real program sees no negatives in it.
    if task.rules.lower_wins() && *task.limits.values.start() >= 0 {
        negatives.clear();
    }
    let infinities =
        [10_000, 1000, 100_000, 1_000_000, 1_000_000_000, 1 << 31].map(|size| Flaw::Floor(-size));
    let mut slips = vec![
        DropsFirst,
        DropsLast,
        table(Entry::Margin, Flaw::HelpfulReply),
        table(Entry::Lead, Flaw::SkipsAMove),
    ];
    slips.extend((!is_mirror_a_tie).then_some(Mirrored));
    let families = [
        (
            Some(Mistake::Greedy),
            playouts
                .chain([Sorts, TriesOpenings { prefers_last: false }, TriesOpenings { prefers_last: true }])
                .collect(),
        ),
        (Some(Mistake::GreedyOpponent), greedy_replies.map(|flaw| table(Entry::Margin, flaw)).into()),
        (
            Some(Mistake::Parity),
            vec![
                Parity(OddRows::TakesAnEnd),
                Parity(OddRows::TheSame),
                Parity(OddRows::KeepsOddPlaces),
                Parity(OddRows::Solves),
                Alternates,
            ],
        ),
        (Some(Mistake::Tie), ties),
        (Some(Mistake::Constant), vec![FirstAlwaysWins]),
        (Some(Mistake::WrongQuestion), other_questions),
        (Some(Mistake::Negatives), negatives),
        (Some(Mistake::SmallInfinity), tables(&infinities)),
        (
            Some(Mistake::Overflow),
            [vec![WrapsResult], tables(&[Flaw::Bits(32), Flaw::Bits(16), Flaw::SinglePrecision])].concat(),
        ),
        (None, slips),
    ];
    let family = |(mistake, behaviours): (_, Vec<_>)| {
        behaviours.into_iter().map(move |behaviour| Model { mistake, behaviour })
    };
    families.into_iter().flat_map(family).collect()
}

/// Models for the many numbers that people write for infinity.
pub fn infinity_models() -> Vec<Model> {
    let round = (2..=12).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_i64.pow(power)));
    let near = (2..=12).flat_map(|power| [-1, 1, 5, 7, 9].map(|offset| 10_i64.pow(power) + offset));
    let binary = [15, 16, 20, 28, 29, 30, 31].into_iter().flat_map(|power| [1 << power, (1 << power) - 1]);
    let sizes = round.chain(near).chain(binary).chain([0x3f3f_3f3f, 987_654_321]);
    let flaws: Vec<Flaw> =
        sizes.flat_map(|size| [Flaw::Floor(-size), Flaw::Ceiling(size), Flaw::Bounds(size)]).collect();
    tables(&flaws)
        .into_iter()
        .map(|behaviour| Model { mistake: Some(Mistake::SmallInfinity), behaviour })
        .collect()
}

/// The first of `rows` to expose each model, with the models that it is first for. Those leave `models`.
pub fn witnesses(task: &Task, models: &mut Vec<Model>, rows: &[Vec<i64>]) -> Vec<(Vec<i64>, Vec<Model>)> {
    let mut found = Vec::new();
    for row in rows {
        let subject = Subject::new(task, row);
        let exposed: Vec<Model> = models.extract_if(.., |model| model.is_exposed_by(&subject)).collect();
        if !exposed.is_empty() {
            found.push((row.clone(), exposed));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typical_answer(target: &str, mistake: Mistake, row: &[i64]) -> (String, String) {
        let task = Task::new(&target.parse().unwrap());
        let model = models(&task).into_iter().find(|model| model.mistake == Some(mistake)).unwrap();
        let subject = Subject::new(&task, row);
        (model.answer(&subject).unwrap(), subject.right_answer())
    }

    #[test]
    fn typical_models_fail_on_the_rows_known_to_expose_them() {
        let deep = [vec![-1, -1, 1, -1, -1, -1, 1, -1, -1, -1], [-1, 0, 0, 1].repeat(5), vec![-1]].concat();
        let deep: Vec<i64> = deep.into_iter().map(|value| 1000 * value).collect();
        for (target, mistake, row, wrong, right) in [
            ("cses-1097", Mistake::Greedy, &[1, 1, 3, 2][..], "3", "4"),
            ("leetcode-486", Mistake::GreedyOpponent, &[1, 1, 1, 3, 2], "true", "true"),
            ("atcoder-dp-l", Mistake::GreedyOpponent, &[1, 1, 1, 3, 2], "2", "0"),
            ("atcoder-dp-l", Mistake::Parity, &[2, 1, 2, 3], "0", "2"),
            ("leetcode-486", Mistake::Parity, &[0, 0, 1, 0, 0, 1, 1], "true", "false"),
            ("leetcode-486", Mistake::Tie, &[1, 1], "false", "true"),
            ("leetcode-486", Mistake::Constant, &[1, 3, 1], "true", "false"),
            ("cses-1097", Mistake::WrongQuestion, &[1, 1], "0", "1"),
            ("cses-1097", Mistake::Negatives, &[-1], "0", "-1"),
            ("leetcode-1406", Mistake::SmallInfinity, &deep, "Tie", "Alice"),
            ("hackerrank-bricks", Mistake::Overflow, &[1_000_000_000; 3], "-1294967296", "3000000000"),
        ] {
            assert_eq!(typical_answer(target, mistake, row), (wrong.into(), right.into()), "{mistake:?}");
        }
    }
}

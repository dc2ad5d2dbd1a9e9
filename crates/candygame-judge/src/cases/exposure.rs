//! Which mistakes a test exposes, and why no legal test exposes some others.

use std::collections::HashMap;

use super::Task;
use super::test_set::Test;
use crate::mistakes::{Catalogue, Graph, Mistake, Model, Subject};
use crate::problems::{Question, Restriction};

const RECURSION_LIMIT: usize = 1000;
const MOST_CALLS: u64 = 1_000_000_000;

pub(super) struct Exposure<'a> {
    catalogue: &'a Catalogue<'a>,
    /// One for each mistake that shows in a program's answers.
    typical: Vec<Model>,
    /// The tests were picked from all the rows that the limits allow.
    is_exhaustive: bool,
}

impl<'a> Exposure<'a> {
    pub fn new(catalogue: &'a Catalogue, models: &[Model], pool: &[Vec<i64>], is_exhaustive: bool) -> Self {
        use Mistake::*;
        let subjects: Vec<Subject> = pool.iter().map(|row| Subject::new(catalogue, row)).collect();
        let typical = |mistake| {
            let family = || models.iter().filter(move |model| model.mistake == Some(mistake));
            // These have no one usual form, so any that the limits let a test expose will do.
            let has_many_forms = matches!(mistake, WrongRules | FillOrder | BaseCase | MemoKey);
            let is_exposed =
                |model: &&Model| subjects.iter().any(|subject| model.fails_on(subject) == Some(true));
            family().filter(|_| has_many_forms).find(is_exposed).or(family().next()).copied()
        };
        Self { catalogue, typical: Mistake::all().filter_map(typical).collect(), is_exhaustive }
    }

    pub fn typical_models(&self) -> Vec<Model> {
        self.typical.clone()
    }

    fn model(&self, mistake: Mistake) -> Option<&Model> {
        self.typical.iter().find(|model| model.mistake == Some(mistake))
    }

    /// What the program that stands for a mistake does.
    pub fn story(&self, mistake: Mistake) -> String {
        if let Some(model) = self.model(mistake) {
            return self.catalogue.story(model);
        }
        let story = match mistake {
            Mistake::ShortRow => "fails on rows of the shortest length that is allowed",
            Mistake::TableSize => "has room for one value fewer than the longest row",
            Mistake::OutOfBounds => "reads the value after the last, and is stopped for it",
            Mistake::RecursionDepth => "recurses once per move, with room for 1000 calls",
            Mistake::NoMemo => "walks the whole game tree, with time for 10^9 steps",
            Mistake::StaleState => "keeps its memo from one case to the next",
            Mistake::ExtraOutput => "prints its table before the answer",
            Mistake::LocalFile => "reads its input from a file that the judge does not supply",
            Mistake::Tie => "gives a tie to the wrong side",
            Mistake::Negatives => "starts each maximum at 0",
            _ => "has no form in this game",
        };
        story.into()
    }

    pub fn test(&self, rows: Vec<Vec<i64>>) -> Test {
        let task = self.catalogue.task;
        let subjects: Vec<Subject> = rows.iter().map(|row| Subject::new(self.catalogue, row)).collect();
        let has_length = |length: &usize| Some(rows.iter().any(|row| row.len() == *length));
        let (mut exposes, mut not_run) = (Vec::new(), Vec::new());
        for mistake in Mistake::all() {
            let is_exposed = match mistake {
                Mistake::ShortRow => has_length(task.limits.length.start()),
                Mistake::TableSize => has_length(task.limits.length.end()),
                Mistake::OutOfBounds | Mistake::LocalFile => Some(true),
                Mistake::ExtraOutput => Some(!task.format.calls_a_function()),
                Mistake::RecursionDepth => Some(rows.iter().any(|row| depth(task, row) > RECURSION_LIMIT)),
                Mistake::NoMemo => Some(rows.iter().any(|row| has_large_tree(task, row))),
                Mistake::StaleState if rows.len() == 1 => Some(false),
                Mistake::StaleState => {
                    let mut memo = HashMap::new();
                    any_fails(&subjects, |subject| {
                        Some(!subject.answer_with_memo(&mut memo)?.allows(&subject.right_answer))
                    })
                }
                _ => self
                    .model(mistake)
                    .map_or(Some(false), |model| any_fails(&subjects, |subject| model.fails_on(subject))),
            };
            match is_exposed {
                Some(true) => exposes.push(mistake.name()),
                Some(false) => {}
                None => not_run.push(mistake.name()),
            }
        }
        drop(subjects);
        Test { rows, exposes, not_run }
    }

    /// For a mistake that no test exposed: why none can, if that is certain.
    pub fn why_out_of_reach(&self, mistake: Mistake) -> Option<&'static str> {
        use Mistake::*;
        let task = self.catalogue.task;
        let (least, most) = task.limits.values.clone().into_inner();
        let total_cap = task.limits.restrictions.iter().find_map(|restriction| match restriction {
            Restriction::TotalUpTo(cap) => Some(*cap),
            _ => None,
        });
        let largest_total = total_cap.unwrap_or(most.max(-least) * task.longest() as i64);
        // Where each move takes one value, a player gets at most half of them.
        let takes_one = self.catalogue.game().takes() == [1] && least >= 0;
        let largest_lead = if takes_one {
            largest_total.min(most * task.longest().div_ceil(2) as i64)
        } else {
            largest_total
        };
        let rules = task.rules.to_string();
        let is_always_won = rules == "ends"
            && least > 0
            && task.limits.has(Restriction::EvenLength)
            && task.asks_who_wins()
            && (task.limits.has(Restriction::OddTotal) || task.question == Question::WinsOrTies);
        Some(match mistake {
            GreedyOpponent | HelpfulOpponent if rules.contains("+greedy") => {
                "the rules leave the second player no choice"
            }
            Tie if !task.asks_who_wins() && self.model(Tie).is_none() => {
                "the answer does not depend on who gets a tie"
            }
            Tie if !task.asks_who_wins() && task.limits.has(Restriction::Distinct) => {
                "no two values are equal"
            }
            Tie if task.limits.has(Restriction::OddTotal) => "an odd total cannot be tied",
            Tie if task.is_open(&[]) => "the statement does not say who gets a tie",
            Negatives if least >= 0 => "no value is negative",
            SmallInfinity if largest_lead <= 10_000 || (task.scores_what_is_left && least >= 0) => {
                "no lead is below -10000"
            }
            Overflow if largest_total <= i32::MAX.into() => "every sum fits in 32 bits",
            RecursionDepth if task.longest() < RECURSION_LIMIT => "no row has 1000 values",
            NoMemo if task.longest() <= COUNTED && !has_large_tree(task, &vec![most; task.longest()]) => {
                "the longest row's game tree is small"
            }
            StaleState if task.format.most_cases() == 1 => {
                "a test holds one row; run several tests in one process to expose it"
            }
            ExtraOutput => "the judge calls a function, and ignores what it prints",
            Constant | GreedyOpponent | HelpfulOpponent | Parity | Sign | SmallInfinity | WrongQuestion
                if is_always_won =>
            {
                "the first player wins every legal row, and this model says so too"
            }
            RecursionDepth | NoMemo | StaleState => return None,
            _ if self.model(mistake).is_none() => "the mistake has no form in this game",
            _ if self.is_exhaustive => "this model is right on every legal row; all were tried",
            _ => return None,
        })
    }
}

/// Whether a model gets a row wrong, or `None` if it first meets one that it cannot be run on.
fn any_fails(subjects: &[Subject], mut fails: impl FnMut(&Subject) -> Option<bool>) -> Option<bool> {
    for subject in subjects {
        if fails(subject)? {
            return Some(true);
        }
    }
    Some(false)
}

/// The calls that are open when a recursion, which tries the smallest move first, reaches the end.
fn depth(task: &Task, row: &[i64]) -> usize {
    let next = |position: &candygame::Position| position.play(*position.moves().first()?).ok();
    std::iter::successors(Some(task.start(row)), next).take(RECURSION_LIMIT + 1).count()
}

/// A longer row's tree is no smaller, so counting that of this many values is enough.
const COUNTED: usize = 90;

fn has_large_tree(task: &Task, row: &[i64]) -> bool {
    Graph::new(&task.rules, &row[..row.len().min(COUNTED)]).tree_size() > MOST_CALLS
}

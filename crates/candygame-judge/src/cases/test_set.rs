//! Picks a compact, strong set of tests, and finds out which mistakes each one exposes.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::{Maker, Task, shrink, small_rows};
use crate::mistakes::{self, Graph, Mistake, Model, Subject};
use crate::problems::Restriction;

const RECURSION_LIMIT: usize = 1000;
const MOST_CALLS: u64 = 1_000_000_000;

pub struct TestSet {
    pub tests: Vec<Test>,
    /// Each mistake that the limits put out of reach, with the reason.
    pub cannot_expose: BTreeMap<&'static str, &'static str>,
    /// Mistakes that no test here exposes, though another might.
    pub not_exposed: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct Test {
    #[serde(skip)]
    pub rows: Vec<Vec<i64>>,
    pub exposes: Vec<&'static str>,
    /// Mistakes whose model is too slow for a row of this test.
    pub not_run: Vec<&'static str>,
}

impl TestSet {
    pub fn new(task: &Task, seed: u64) -> Self {
        let models = mistakes::models(task);
        let rows = choose_rows(task, &models, seed);
        let has_one_answer = rows.iter().all(|row| task.answer(row, 1) == task.answer(&rows[0], 1));
        let tests: Vec<Test> =
            into_files(task, rows).into_iter().map(|rows| Test::new(task, &models, rows)).collect();
        let (mut cannot_expose, mut not_exposed) = (BTreeMap::new(), Vec::new());
        for mistake in Mistake::ALL {
            if !tests.iter().any(|test| test.exposes.contains(&mistake.name())) {
                match why_out_of_reach(task, mistake, has_one_answer) {
                    Some(reason) => _ = cannot_expose.insert(mistake.name(), reason),
                    None => not_exposed.push(mistake.name()),
                }
            }
        }
        Self { tests, cannot_expose, not_exposed }
    }
}

fn choose_rows(task: &Task, models: &[Model], seed: u64) -> Vec<Vec<i64>> {
    let mut maker = Maker::new(task, seed);
    let mut rows: Vec<Vec<i64>> = small_rows(&task.limits).take(2).collect();
    let mut pool = [maker.short_rows(200), maker.extreme_rows(60)].concat();
    pool.extend((0..40).map(|_| maker.random_row(30)));
    // A longer row exposes more models at once, so fewer are needed if those go first.
    pool.sort_by_key(|row| std::cmp::Reverse(row.len().min(12)));
    pool.extend([maker.deep_rows(56), maker.long_rows(33)].concat());
    rows.extend(mistakes::witnesses(task, &mut models.to_vec(), &pool).into_iter().map(|(row, _)| row));
    // A smallest row for each named mistake makes a failure easy to understand.
    let mut typical: Vec<Model> =
        Mistake::ALL.into_iter().filter_map(|mistake| typical(models, mistake)).collect();
    for (row, exposed) in mistakes::witnesses(task, &mut typical, &pool) {
        for model in exposed {
            let mut tries = 0..2000;
            let fails = |row: &[i64]| tries.next().map(|_| model.is_exposed_by(&Subject::new(task, row)));
            rows.push(shrink(&task.limits, row.clone(), fails));
        }
    }
    rows.extend(maker.extreme_rows(4));
    rows.extend(maker.memo_rows().into_iter().take(3));
    // A test that only asks who wins tells little, so such a set needs more of them.
    let extra = if task.asks_who_wins() || task.format.most_cases() > 1 { 8 } else { 2 };
    rows.extend((0..extra).map(|_| maker.random_row(40)));
    rows.extend(maker.long_rows(task.longest()).into_iter().take(if task.asks_who_wins() { 12 } else { 6 }));
    rows.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    rows.dedup();
    rows
}

fn typical(models: &[Model], mistake: Mistake) -> Option<Model> {
    models.iter().copied().find(|model| model.mistake == Some(mistake))
}

/// Where the format has several cases, short rows share a file, and each long one has a short one
/// after it to meet whatever it left behind.
fn into_files(task: &Task, rows: Vec<Vec<i64>>) -> Vec<Vec<Vec<i64>>> {
    let per_file = task.format.most_cases().min(10);
    let (short, long): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.len() < 50);
    let with_short =
        |(row, short): (Vec<i64>, &Vec<i64>)| [row, short.clone()].into_iter().take(per_file).collect();
    let long_files = long.into_iter().zip(short.iter().rev().cycle()).map(with_short);
    short.chunks(per_file).map(<[_]>::to_vec).chain(long_files).collect()
}

impl Test {
    fn new(task: &Task, models: &[Model], rows: Vec<Vec<i64>>) -> Self {
        let subjects: Vec<Subject> = rows.iter().map(|row| Subject::new(task, row)).collect();
        let (mut exposes, mut not_run) = (Vec::new(), Vec::new());
        for mistake in Mistake::ALL {
            let is_exposed = match mistake {
                Mistake::RecursionDepth => Some(rows.iter().any(|row| depth(task, row) > RECURSION_LIMIT)),
                Mistake::NoMemo => Some(rows.iter().any(|row| has_large_tree(task, row))),
                Mistake::StaleState if rows.len() == 1 => Some(false),
                Mistake::StaleState => {
                    let mut memo = HashMap::new();
                    any_wrong(&subjects, |subject| {
                        Some(subject.answer_for_lead(subject.graph()?.lead_with_memo(&mut memo)))
                    })
                }
                _ => typical(models, mistake)
                    .map_or(Some(false), |model| any_wrong(&subjects, |subject| model.answer(subject))),
            };
            match is_exposed {
                Some(true) => exposes.push(mistake.name()),
                Some(false) => {}
                None => not_run.push(mistake.name()),
            }
        }
        drop(subjects);
        Self { rows, exposes, not_run }
    }
}

/// Whether a model gets a row wrong, or `None` if it first meets one that it cannot be run on.
fn any_wrong(subjects: &[Subject], mut answer: impl FnMut(&Subject) -> Option<String>) -> Option<bool> {
    for subject in subjects {
        if answer(subject)? != subject.right_answer() {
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

/// A longer row's tree is no smaller, so counting that of its start is enough.
fn has_large_tree(task: &Task, row: &[i64]) -> bool {
    Graph::new(&task.rules, &row[..row.len().min(70)]).tree_size() > MOST_CALLS
}

fn why_out_of_reach(task: &Task, mistake: Mistake, has_one_answer: bool) -> Option<&'static str> {
    let (least, most) = task.limits.values.clone().into_inner();
    let total_cap = task.limits.restrictions.iter().find_map(|restriction| match restriction {
        Restriction::TotalUpTo(cap) => Some(*cap),
        _ => None,
    });
    let largest_total = total_cap.unwrap_or(most.max(-least) * task.longest() as i64);
    let moves_after_one = || {
        let start = task.start(&[1, 2, 3, 4]);
        start.play(start.moves()[0]).map_or(0, |next| next.moves().len())
    };
    Some(match mistake {
        Mistake::GreedyOpponent if moves_after_one() == 1 => "the rules make the second player greedy",
        Mistake::Tie if !task.asks_who_wins() => "the answer does not depend on who gets a tie",
        Mistake::Tie if task.limits.has(Restriction::OddTotal) => "an odd total cannot be tied",
        Mistake::Negatives if least >= 0 => "no value is negative",
        Mistake::SmallInfinity if least >= 0 && largest_total <= 20_000 => "no lead is below -10000",
        Mistake::Overflow if largest_total <= i32::MAX.into() => "every sum fits in 32 bits",
        Mistake::RecursionDepth if task.longest() < RECURSION_LIMIT => "no row has 1000 values",
        Mistake::NoMemo if !has_large_tree(task, &vec![most; task.longest()]) => {
            "the longest row's game tree is small"
        }
        Mistake::StaleState if task.format.most_cases() == 1 => {
            "a test holds one row; run several tests in one process to expose it"
        }
        Mistake::Greedy | Mistake::RecursionDepth | Mistake::NoMemo | Mistake::StaleState => return None,
        _ if has_one_answer => "the first player wins every legal row, and this model says so too",
        _ => return None,
    })
}

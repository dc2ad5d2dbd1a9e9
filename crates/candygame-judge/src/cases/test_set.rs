//! Picks a compact, strong set of tests.

use std::collections::BTreeMap;

use super::exposure::Exposure;
use super::small::all_rows;
use super::{Maker, Task, shrink, small_rows};
use crate::mistakes::{Breadth, Catalogue, Mistake, Model, Subject};

/// Limits that allow no more rows than this have them all tried.
const MOST_TRIED: usize = 2000;

pub struct TestSet<'a> {
    pub(super) task: &'a Task,
    pub(super) seed: u64,
    pub(super) tests: Vec<Test>,
    pub exposed: Vec<&'static str>,
    /// Each mistake that the limits put out of reach, with the reason.
    pub cannot_expose: BTreeMap<&'static str, &'static str>,
    /// Mistakes that no test here exposes, though another might.
    pub not_exposed: Vec<&'static str>,
    /// The one wrong program that stands for each mistake.
    pub(super) models: BTreeMap<&'static str, String>,
}

pub(super) struct Test {
    pub rows: Vec<Vec<i64>>,
    pub exposes: Vec<&'static str>,
    /// Mistakes whose model is too slow for a row of this test.
    pub not_run: Vec<&'static str>,
}

impl<'a> TestSet<'a> {
    pub fn new(task: &'a Task, seed: u64) -> Self {
        let catalogue = Catalogue::new(task);
        let every_row = all_rows(&task.limits, MOST_TRIED);
        let models = catalogue.models(Breadth::Typical);
        let is_exhaustive = every_row.is_some();
        let mut maker = Maker::new(task, seed);
        let pool = pool(task, &mut maker, every_row);
        let exposure = Exposure::new(&catalogue, &models, &pool, is_exhaustive);
        let rows = choose_rows(&catalogue, &mut maker, &pool, models, exposure.typical_models());
        let tests: Vec<Test> = into_files(task, rows).into_iter().map(|rows| exposure.test(rows)).collect();
        let (mut exposed, mut cannot_expose, mut not_exposed) = (Vec::new(), BTreeMap::new(), Vec::new());
        for mistake in Mistake::all() {
            let name = mistake.name();
            if tests.iter().any(|test| test.exposes.contains(&name)) {
                exposed.push(name);
            } else if let Some(reason) = exposure.why_out_of_reach(mistake) {
                cannot_expose.insert(name, reason);
            } else {
                not_exposed.push(name);
            }
        }
        let models = Mistake::all().map(|mistake| (mistake.name(), exposure.story(mistake))).collect();
        Self { task, seed, tests, exposed, cannot_expose, not_exposed, models }
    }

    pub fn count(&self) -> usize {
        self.tests.len()
    }
}

/// The rows among which to look for those that expose the models.
fn pool(task: &Task, maker: &mut Maker, every_row: Option<Vec<Vec<i64>>>) -> Vec<Vec<i64>> {
    let is_exhaustive = every_row.is_some();
    let mut pool = every_row.unwrap_or_else(|| [maker.short_rows(300), maker.extreme_rows(60)].concat());
    pool.extend((0..maker.affordable(40)).map(|_| maker.random_row(30)));
    // A longer row exposes more models at once, so fewer are needed if those go first.
    pool.sort_by_key(|row| std::cmp::Reverse(row.len().min(12)));
    pool.extend([maker.deep_rows(56), maker.long_rows(33)].concat());
    pool.retain(|row| !task.is_open(row));
    if !is_exhaustive {
        pool.truncate(maker.affordable(1000));
    }
    pool
}

fn choose_rows(
    catalogue: &Catalogue,
    maker: &mut Maker,
    pool: &[Vec<i64>],
    mut models: Vec<Model>,
    mut typical: Vec<Model>,
) -> Vec<Vec<i64>> {
    let task = catalogue.task;
    let is_settled = |row: &Vec<i64>| !task.is_open(row);
    let mut rows: Vec<Vec<i64>> = small_rows(&task.limits).filter(is_settled).take(2).collect();
    rows.extend((0..20).map(|_| maker.between(1, -9, 9)).find(is_settled));
    // A smallest row for each named mistake makes a failure easy to understand.
    for (row, exposed) in catalogue.witnesses(&mut typical, pool) {
        for model in exposed {
            let mut tries = 0..maker.affordable(2000);
            let is_exposed = |row: &[i64]| {
                !task.is_open(row) && model.fails_on(&Subject::new(catalogue, row)) == Some(true)
            };
            rows.push(shrink(&task.limits, row.clone(), |row| tries.next().map(|_| is_exposed(row))));
        }
    }
    rows.extend(maker.extreme_rows(4));
    // A test that only asks who wins tells little, so such a set needs more of them.
    let extra = if task.asks_who_wins() || task.format.most_cases() > 1 { 4 } else { 2 };
    rows.extend((0..extra).map(|_| maker.random_row(40)));
    rows.retain(is_settled);
    catalogue.witnesses(&mut models, &rows);
    // Rows that are found later often expose the earlier ones' models too, so a second pass needs fewer.
    let found = catalogue.witnesses(&mut models.clone(), pool);
    let latest_first: Vec<Vec<i64>> = found.into_iter().rev().map(|(row, _)| row).collect();
    rows.extend(catalogue.witnesses(&mut models, &latest_first).into_iter().map(|(row, _)| row));
    rows.extend(maker.memo_rows());
    rows.extend(maker.long_rows(task.longest()).into_iter().take(if task.asks_who_wins() { 12 } else { 6 }));
    rows.retain(is_settled);
    rows.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    rows.dedup();
    rows
}

/// Where the format has several cases, short rows share a file, and each long one has a short one
/// after it to meet whatever it left behind.
fn into_files(task: &Task, rows: Vec<Vec<i64>>) -> Vec<Vec<Vec<i64>>> {
    let per_file = task.format.most_cases().min(10);
    let shortest = rows.first().map_or(0, Vec::len);
    let (short, long): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.len() < 50.max(shortest + 1));
    let with_short =
        |(row, short): (Vec<i64>, &Vec<i64>)| [row, short.clone()].into_iter().take(per_file).collect();
    let long_files = long.into_iter().zip(short.iter().rev().cycle()).map(with_short);
    short.chunks(per_file).map(<[_]>::to_vec).chain(long_files).collect()
}

//! The order in which rows are tried, and what is done with a failure.

use std::time::{Duration, Instant};

use candygame_views::moves::{after_each_move, left};

use super::TimeLimit;
use super::running::FaultKind;
use super::session::{Reply, Session, Trial};
use crate::Error;
use crate::cases::{self, Maker};
use crate::mistakes::{Breadth, Catalogue, Game};

/// How long one input of many rows should take.
const BATCH_TIME: Duration = Duration::from_millis(200);
const LONG_ROWS_TIME: Duration = Duration::from_secs(5);
const SHRINKING_TIME: Duration = Duration::from_millis(1500);

/// From here on the textbook table can itself outlast the time limit, in a slow language.
const HEAVY_STEPS: u64 = 500_000;

/// Why the search ended early.
enum Stop {
    Found(Box<Trial>),
    Trouble(Error),
}

impl From<Error> for Stop {
    fn from(failure: Error) -> Self {
        Self::Trouble(failure)
    }
}

pub struct Searched {
    /// The rows run before shrinking began.
    pub rows_tried: usize,
    /// The length of a row that the program was excused from finishing.
    pub unfinished: Option<usize>,
    /// Shrunk, and confirmed in a process of its own.
    pub failure: Option<Trial>,
}

pub fn find_failure(session: &mut Session, seed: u64) -> Result<Searched, Error> {
    loop {
        let mut search = Search { maker: Maker::new(session.task, seed), session, unfinished: None };
        let (result, unfinished) = (search.try_all(), search.unfinished);
        let rows_tried = session.rows_run();
        let failure = match result {
            Ok(()) => return Ok(Searched { rows_tried, unfinished, failure: None }),
            Err(Stop::Trouble(failure)) => return Err(failure),
            Err(Stop::Found(trial)) => {
                let shrunk = shrink(session, *trial)?;
                first_wrong_step(session, shrunk)?
            }
        };
        // The harness must never be what fails a program, so a process of its own has the last word.
        let is_slow = matches!(failure.reply, Reply::TimedOut);
        let is_asleep = failure.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Asleep);
        if session.runner.has_server()
            && (!is_slow || (rows_tried <= 1 && !is_asleep))
            && session.run_directly(&failure.rows)?.is_right()
        {
            session.give_up_server();
            continue;
        }
        return Ok(Searched { rows_tried, unfinished, failure: Some(failure) });
    }
}

struct Search<'a, 'b> {
    session: &'a mut Session<'b>,
    maker: Maker<'b>,
    /// The length of a row that the program was excused from finishing.
    unfinished: Option<usize>,
}

impl Search<'_, '_> {
    fn try_all(&mut self) -> Result<(), Stop> {
        let task = self.session.task;
        let seconds = Duration::from_secs_f32;
        self.try_rows(cases::small_rows(&task.limits), 8, seconds(0.3))?;

        // A program that is slow to start gets through few rows, so the telling ones go first.
        let (short, extreme) = (self.maker.short_rows(600), self.maker.extreme_rows(200));
        let pool: Vec<_> = short.iter().take(150).chain(extreme.iter().take(30)).cloned().collect();
        let catalogue = Catalogue::new(task);
        let telling = catalogue.witnesses(&mut catalogue.models(Breadth::Typical), &pool);
        self.try_rows(telling.into_iter().map(|(row, _)| row), 30, seconds(0.5))?;
        self.try_rows(extreme, 6, seconds(0.2))?;
        self.try_rows(short, 10, seconds(0.2))?;

        // Singly, so that a program without a memo costs only one time limit.
        for row in self.maker.memo_rows() {
            if self.try_together(&[row])? > seconds(0.5) {
                break;
            }
        }
        let medium = [
            self.maker.deep_rows(56),
            self.maker.long_rows(33),
            self.maker.long_rows(100.min(task.longest())),
        ];
        self.try_rows(medium.concat(), 4, seconds(1.0))?;
        self.try_long_rows()?;

        for (longest, count, time) in [(14, 6000, 4.0), (60, 1000, 1.5)] {
            let rows: Vec<_> =
                (0..self.maker.affordable(count)).map(|_| self.maker.random_row(longest)).collect();
            self.try_rows(rows, 4, seconds(time))?;
        }
        Ok(())
    }

    /// Tries at least `least` rows, and more while the time lasts, in batches that grow while they are quick.
    fn try_rows(
        &mut self,
        rows: impl IntoIterator<Item = Vec<i64>>,
        least: usize,
        time: Duration,
    ) -> Result<(), Stop> {
        let mut rows = rows.into_iter();
        let (mut size, mut tried, mut start) = (1, 0, None);
        while tried < least || start.is_none_or(|start: Instant| start.elapsed() < time) {
            let batch: Vec<_> = rows.by_ref().take(size).collect();
            if batch.is_empty() {
                break;
            }
            let elapsed = self.try_together(&batch)?;
            start.get_or_insert_with(Instant::now);
            tried += batch.len();
            size = (if elapsed < BATCH_TIME / 2 { 2 * size } else { size / 2 })
                .clamp(1, self.session.most_rows());
        }
        Ok(())
    }

    /// Runs rows as one input, and returns the time that it took.
    fn try_together(&mut self, rows: &[Vec<i64>]) -> Result<Duration, Stop> {
        let together = self.session.run(rows)?;
        if together.is_right() {
            return Ok(together.elapsed);
        }
        if rows.len() > 1 {
            let mut time_alone = Duration::ZERO;
            let (passed, rest) = rows.split_at(together.first_wrong().min(rows.len() - 1));
            for row in rest.iter().chain(passed) {
                time_alone += self.try_together(std::slice::from_ref(row))?;
            }
            // The limit is for one row, and several slow ones may add up to it.
            if matches!(together.reply, Reply::TimedOut) && 10 * time_alone > self.session.limit(rows) {
                return Ok(together.elapsed);
            }
        }
        Err(Stop::Found(Box::new(together)))
    }

    /// Climbs to the longest row, then tries as many long rows as the program has time for.
    fn try_long_rows(&mut self) -> Result<(), Stop> {
        let task = self.session.task;
        let start = Instant::now();
        let mut pace = Pace::default();
        let mut lengths = vec![task.longest() / 8, task.longest() / 3, task.longest()];
        lengths.retain(|&length| length > 100);
        let mut rungs: Vec<Vec<Vec<i64>>> = Vec::new();
        for length in lengths {
            let mut rows = self.maker.long_rows(length);
            // Once a length has proved too slow, only the longest is still tried, for crashes.
            if self.unfinished.is_none() || length == task.longest() {
                self.try_long_row(rows.remove(0), &mut pace)?;
                rungs.push(rows);
            }
        }
        let time_left = || LONG_ROWS_TIME.saturating_sub(start.elapsed()).max(Duration::from_secs(2));
        let deadline = Instant::now() + time_left();
        for row in rungs.into_iter().flatten() {
            if Instant::now() + 2 * pace.predict(task.steps(row.len())) < deadline {
                self.try_long_row(row, &mut pace)?;
            }
        }
        Ok(())
    }

    /// A program that keeps pace with the textbook table is slow, not wrong, when time runs out.
    fn try_long_row(&mut self, row: Vec<i64>, pace: &mut Pace) -> Result<(), Stop> {
        let (length, rows) = (row.len(), [row]);
        let (steps, limit) = (self.session.task.steps(length), self.session.limit(&rows));
        let predicted = pace.predict(steps);
        let is_ours = matches!(self.session.time_limit, TimeLimit::Scaled);
        // A larger table misses the cache more, which can cost several times as much a step.
        let is_excused = is_ours && steps >= HEAVY_STEPS && 6 * predicted > limit;
        // A row that cannot finish still gets a moment, because most crashes come at the start.
        let wait = if is_excused && predicted > limit { limit / 4 } else { limit };
        let trial = self.session.run_within(&rows, wait)?;
        match trial.reply {
            Reply::TimedOut if is_excused => self.unfinished = self.unfinished.or(Some(length)),
            _ if trial.is_right() => pace.record(steps, trial.elapsed),
            _ => return Err(Stop::Found(Box::new(trial))),
        }
        Ok(())
    }
}

/// The program's time on the longest row so far.
#[derive(Default)]
struct Pace {
    steps: u64,
    time: Duration,
}

impl Pace {
    fn record(&mut self, steps: u64, time: Duration) {
        if steps > self.steps {
            *self = Self { steps, time };
        }
    }

    fn predict(&self, steps: u64) -> Duration {
        self.time.mul_f64(steps as f64 / self.steps.max(1) as f64)
    }
}

fn shrink(session: &mut Session, mut failure: Trial) -> Result<Trial, Error> {
    // Each step would cost a whole time limit, and the row would end up only just too slow.
    if matches!(failure.reply, Reply::TimedOut) {
        return Ok(failure);
    }
    let (task, start, mut runs) = (session.task, Instant::now(), 0);
    let limit = session.limit(&failure.rows).min(3 * failure.elapsed + Duration::from_millis(300));
    let mut trouble = None;
    let mut rows = failure.rows.clone();
    let mut still_fails = |rows: &[Vec<i64>]| {
        runs += 1;
        // A program that is slow to start gets longer, or its row would hardly shrink.
        if start.elapsed() > if runs < 40 { 2 * SHRINKING_TIME } else { SHRINKING_TIME } {
            return None;
        }
        let trial = session.run_within(rows, limit).map_err(|failure| trouble = Some(failure)).ok()?;
        let fails = trial.fails_like(&failure);
        if fails {
            failure = trial;
        }
        Some(fails)
    };
    if let [row] = &rows[..] {
        cases::shrink(&task.limits, row.clone(), |row| still_fails(&[row.to_vec()]));
    } else {
        let mut run = rows.len().next_power_of_two() / 2;
        while run > 0 {
            for start in (0..rows.len()).step_by(run).rev() {
                let fewer = [&rows[..start], &rows[rows.len().min(start + run)..]].concat();
                if fewer.len() >= 2 && still_fails(&fewer) == Some(true) {
                    rows = fewer;
                }
            }
            run /= 2;
        }
    }
    trouble.map_or(Ok(failure), Err)
}

/// Follows moves for as long as the program is wrong on the row that one leaves. If it is right on
/// all of those, the fault is in one step.
fn first_wrong_step(session: &mut Session, mut failure: Trial) -> Result<Trial, Error> {
    let (task, start) = (session.task, Instant::now());
    if failure.rows.len() > 1 || failure.answer().is_none() || !Game::of(task).leaves_rows() {
        return Ok(failure);
    }
    'descent: while failure.row().len() <= 20 || start.elapsed() < SHRINKING_TIME / 3 {
        for rest in after_each_move(&task.start(failure.row())).take(40).map(|next| left(&next)) {
            if task.limits.allow(&rest) {
                let trial = session.run(&[rest])?;
                if trial.fails_like(&failure) {
                    failure = trial;
                    continue 'descent;
                }
            }
        }
        break;
    }
    Ok(failure)
}

//! What a judge could still refuse in a program whose answers are right.

use std::time::{Duration, Instant};

use candygame_views::words::counted;
use serde::Serialize;

use super::printable;
use super::running::{FaultKind, Way};
use super::session::{Reply, Session};
use crate::Error;
use crate::problems::{Judge, Restriction, joined};

/// For the sanitized runs of shorter rows. The longest row is run whatever the time.
const SANITIZING_TIME: Duration = Duration::from_secs(2);

/// A length that a judge with no stated limit may well use.
const LIKELY_LENGTH: usize = 200;

/// What the program used on the longest row that it answered.
#[derive(Serialize)]
pub struct Measurement {
    pub length: usize,
    pub seconds: f64,
    /// `None` if the run was too short to sample.
    pub megabytes: Option<u64>,
    pub judge_seconds: Option<u32>,
    pub judge_megabytes: Option<u32>,
}

impl Measurement {
    pub fn describe(&self, judge: Judge) -> String {
        let allows = |limit: Option<u32>, unit| {
            limit.map_or(String::new(), |limit| format!(" ({} allows {limit} {unit})", judge.owner))
        };
        let memory = self
            .megabytes
            .map_or("very little memory".into(), |megabytes| format!("{megabytes} MB of memory"));
        format!(
            "On a row of {} it took {:.2} s{} and {memory}{}.\n",
            counted(self.length, "value"),
            self.seconds,
            allows(judge.seconds, "s"),
            allows(judge.megabytes, "MB")
        )
    }
}

/// Runs the longest row that has passed once more, in the plain build.
pub fn measure(session: &mut Session, warnings: &mut Vec<String>) -> Result<Option<Measurement>, Error> {
    // Rows of varied, large values take the most memory, and defeat shortcuts.
    let variety =
        |row: &[i64]| row.windows(2).map(|pair| u128::from(pair[0].abs_diff(pair[1]))).sum::<u128>();
    let longest = session.passed().max_by_key(|row| (row.len(), variety(row)));
    let Some(row) = longest.map(<[i64]>::to_vec) else { return Ok(None) };
    let (judge, size) = (session.task.judge(), counted(row.len(), "value"));
    let (trial, mut usage) = session.measure(&row, Way::OnUsualStack)?;
    if session.runner.program.has_large_stack && matches!(trial.reply, Reply::Crash { .. }) {
        let roomy;
        (roomy, usage) = session.measure(&row, Way::Measured)?;
        let cure = match session.runner.program.is_native {
            true => "Some judges give as much, and others do not. Make a large table static or a vector",
            false => "Python crashes there whatever the recursion limit. Fill a table in a loop instead",
        };
        warnings.extend(roomy.is_right().then(|| {
            format!("on a row of {size}, it survives only on the large stack that check gives it. {cure}")
        }));
    }
    let (seconds, megabytes) = (usage.time.as_millis() as f64 / 1000.0, usage.peak_bytes.div_ceil(1 << 20));
    if let Some(limit) = judge.seconds.filter(|&limit| seconds > limit.into()) {
        warnings.push(format!(
            "over the time limit: a row of {size} took {seconds:.2} s here, and {} allows {limit} s",
            judge.owner
        ));
    }
    if let Some(limit) = judge.megabytes.filter(|&limit| megabytes > limit.into()) {
        warnings.push(format!(
            "over the memory limit: a row of {size} took {megabytes} MB, and {} allows {limit} MB",
            judge.owner
        ));
    }
    Ok(Some(Measurement {
        length: row.len(),
        seconds,
        megabytes: (megabytes > 0).then_some(megabytes),
        judge_seconds: judge.seconds,
        judge_megabytes: judge.megabytes,
    }))
}

/// Runs rows that have passed under the sanitizers: for a spread of lengths, those with the least
/// and the greatest total.
pub fn undefined_behaviour(session: &mut Session) -> Result<Option<String>, Error> {
    if session.runner.program.sanitized.is_none() {
        return Ok(None);
    }
    let mut passed: Vec<&[i64]> = session.passed().collect();
    passed.sort_by_cached_key(|row| (row.len(), row.iter().map(|&value| i128::from(value)).sum::<i128>()));
    let by_length = passed.chunk_by(|one, other| one.len() == other.len());
    let longest = passed.last().map_or(0, |row| row.len());
    let mut rows: Vec<Vec<i64>> = Vec::new();
    for group in by_length {
        let (length, previous) = (group[0].len(), rows.last().map_or(0, Vec::len));
        if length <= 8 || length >= 2 * previous || length == longest {
            rows.extend([group[group.len() - 1], group[0]].map(<[i64]>::to_vec));
        }
    }
    rows.dedup();
    let last = rows.iter().position(|row| row.len() == longest);
    let (start, mut warning) = (Instant::now(), None);
    for (index, row) in rows.into_iter().enumerate() {
        if Some(index) != last && start.elapsed() > SANITIZING_TIME {
            continue;
        }
        let place = if row.len() <= 12 {
            format!("the row [{}]", joined(&row, ","))
        } else {
            format!("a row of {}", counted(row.len(), "value"))
        };
        let Some(fault) = session.fault_on(&[row])? else { continue };
        let what = match fault.kind {
            FaultKind::OutOfBounds => "an access out of bounds",
            FaultKind::Overflow => "an integer overflow",
            _ => "undefined behaviour",
        };
        let text = format!(
            "{what} on {place}. The answer was right here, but may not be on the judge: {}",
            printable(&fault.line)
        );
        if fault.kind == FaultKind::OutOfBounds {
            return Ok(Some(text));
        }
        warning = warning.or(Some(text));
    }
    Ok(warning)
}

/// Where the judge states no length, a longer row can earn a warning but not a failure.
pub fn longer_row(session: &mut Session) -> Result<Option<String>, Error> {
    if !session.task.limits.has(Restriction::LengthUnstated) {
        return Ok(None);
    }
    let row = (0..LIKELY_LENGTH as i64).map(|at| session.task.limits.nearest(1 + at * at % 97)).collect();
    Ok((!session.probe(&[row])?.is_right()).then(|| {
        format!(
            "it fails on a row of {LIKELY_LENGTH} values. The judge states no limit, so that is not counted; with \
             --length 1..{LIKELY_LENGTH} it counts"
        )
    }))
}

pub fn unfinished(length: usize, judge: Judge) -> String {
    let limit = judge
        .seconds
        .map_or("a judge may refuse it".into(), |limit| format!("{} allows only {limit} s", judge.owner));
    format!(
        "a row of {length} values did not finish in time. The textbook table would be as slow at this program's pace, \
         so that is not counted, but {limit}; with --time-limit it counts"
    )
}

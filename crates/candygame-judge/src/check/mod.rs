//! Finds the smallest row on which someone's program fails, and the likely cause.
//!
//! `languages` builds a program and `running` runs it. A `session` puts rows to it, which `search`
//! chooses. An `examination` takes one program through all of that, to its `verdict`.

mod answers;
mod cause;
mod choice;
mod class;
mod examination;
mod languages;
mod local_file;
mod report;
mod running;
mod search;
mod session;
mod test_folder;
mod time_limit;
mod verdict;
mod warnings;

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

pub use class::{files_in, grades_csv};
pub use running::interrupt::stop_flag;
pub use test_folder::Test;
pub use time_limit::TimeLimit;
pub use verdict::{Report, Verdict};

use crate::Error;
use crate::cases::Task;

pub enum Submission {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub struct Options {
    pub rows: Rows,
    pub time_limit: TimeLimit,
    pub recursion_limit: Option<u32>,
    /// What to call.
    pub function: Option<String>,
}

/// What a program is run on.
pub enum Rows {
    Search { seed: u64 },
    One(Vec<i64>),
    Tests(Vec<Test>),
}

/// Checks the programs side by side, and gives their reports in order, each as soon as it can.
/// `rows_run` counts up meanwhile. The error is for a check that was interrupted.
pub fn check_each(
    submissions: &[Submission],
    task: &Task,
    options: &Options,
    rows_run: &AtomicUsize,
    mut receive: impl FnMut(Report),
) -> Result<(), Error> {
    let (orphans, next) = (running::Orphans::adopt(), AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for _ in 0..running::programs_that_fit().min(submissions.len()) {
            let (sender, orphans, next) = (sender.clone(), &orphans, &next);
            let work = move || {
                while running::interrupt::check().is_ok() {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(submission) = submissions.get(index) else { break };
                    let _ = sender
                        .send((index, examination::examine(submission, task, options, orphans, rows_run)));
                }
            };
            // As much stack as a main thread has.
            thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work).map_err(Error::new)?;
        }
        drop(sender);
        let (mut waiting, mut given) = (BTreeMap::new(), 0);
        for (index, report) in reports {
            running::interrupt::check()?;
            waiting.insert(index, report);
            while let Some(report) = waiting.remove(&given) {
                receive(report);
                given += 1;
            }
        }
        running::interrupt::check()
    })
}

impl Submission {
    /// The command that checks this again, for a shell: the parts before and after any further flags.
    fn command_line(&self, task: &Task, options: &Options) -> [String; 2] {
        let quoted = |word: &OsStr| {
            let word = printable(&word.display().to_string());
            format!(" {}", shlex::try_quote(&word).expect("only a control character cannot be quoted"))
        };
        let time_limit = if let TimeLimit::Fixed(limit) = options.time_limit { Some(limit) } else { None };
        let flags = [
            options.function.as_ref().map(|name| format!(" --function{}", quoted(name.as_ref()))),
            time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64())),
            options.recursion_limit.map(|calls| format!(" --recursion-limit {calls}")),
        ];
        let start = format!("candygame check {}{}", task.name, task.flags());
        let flags: String = flags.into_iter().flatten().collect();
        match self {
            Self::File(path) => [start + &quoted(path.as_os_str()) + &flags, String::new()],
            Self::Command(words) => {
                [start + &flags, format!(" --{}", words.iter().map(|word| quoted(word)).collect::<String>())]
            }
        }
    }
}

/// One line of someone's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() && character != '\t' { '\u{fffd}' } else { character })
        .collect()
}

/// UTF-8, or the UTF-16 that a byte-order mark announces.
fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

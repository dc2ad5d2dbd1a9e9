//! A status line for work that takes over a second, on a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use candygame::{Progress, Solver};

const FIRST_SHOWN_AFTER: Duration = Duration::from_secs(1);
const REDRAWN_AFTER: Duration = Duration::from_millis(150);

/// The width of the status line that is on the screen.
static SHOWN_WIDTH: Mutex<usize> = Mutex::new(0);

/// Runs `work`, and keeps a line with the latest `status` on the screen while it lasts.
pub fn showing<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        // Without a thread to spare, the work just goes unwatched.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut wait = FIRST_SHOWN_AFTER;
            while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                replace_line(&status(), || ());
                wait = REDRAWN_AFTER;
            }
            with_line_cleared(|| ());
        });
        work()
    })
}

/// Runs `work` with a solver whose progress is shown.
pub fn solving<T>(work: impl FnOnce(Solver) -> T) -> T {
    let progress = Progress::new();
    showing(|| percent("solving", progress.fraction()), || work(Solver::new().progress(&progress)))
}

pub fn percent(doing: &str, fraction: f32) -> String {
    format!("{doing}: {:.0}%", (100.0 * fraction).floor())
}

/// Runs `write` with the status line out of its way.
pub fn with_line_cleared<T>(write: impl FnOnce() -> T) -> T {
    replace_line("", write)
}

fn replace_line<T>(line: &str, then: impl FnOnce() -> T) -> T {
    let mut width = SHOWN_WIDTH.lock().unwrap_or_else(PoisonError::into_inner);
    if *width > 0 || !line.is_empty() {
        let _ = io::stderr().write_all(format!("\r{line:0$}\r", *width).as_bytes());
        *width = line.chars().count();
    }
    then()
}

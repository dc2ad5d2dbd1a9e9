//! Runs long work without the GIL, in a way that Ctrl-C can stop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use candygame::Progress;
use pyo3::prelude::*;

const SIGNAL_CHECK: Duration = Duration::from_millis(20);

/// Python handles signals on its own thread only, so that one waits while another does the work.
/// Work that `is_quick` is not worth the thread.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    is_quick: bool,
    work: impl FnOnce(&Progress) -> PyResult<T> + Send,
) -> PyResult<T> {
    let progress = &Progress::new();
    py.detach(|| {
        if is_quick {
            return work(progress);
        }
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(progress)
            })?;
            while finished.recv_timeout(SIGNAL_CHECK) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| progress.cancel())?;
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

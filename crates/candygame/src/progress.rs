use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::error::{Error, ErrorKind, Result};

/// A handle with which another thread watches or stops a [`Solver`](crate::Solver). Clones share
/// one state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// A handle on which nothing has happened yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A rough share of the current step that is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    /// Makes the current call, and every later one, fail soon with [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    fn report(&self, done: usize, total: usize) -> Result<()> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.0.fraction_bits.store(fraction.to_bits(), Relaxed);
        if self.is_cancelled() {
            return Err(Error::new(ErrorKind::Cancelled, "cancelled"));
        }
        Ok(())
    }
}

/// A solver's side of a [`Progress`], if anyone is watching.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch<'a>(pub Option<&'a Progress>);

impl Watch<'_> {
    /// Publishes how far the work is, and fails if it was cancelled.
    pub fn report(self, done: usize, total: usize) -> Result<()> {
        self.0.map_or(Ok(()), |progress| progress.report(done, total))
    }

    /// [`Self::report`] for a loop of cheap steps.
    #[inline]
    pub fn report_step(self, done: usize, total: usize) -> Result<()> {
        if done.is_multiple_of(4096) { self.report(done, total) } else { Ok(()) }
    }
}

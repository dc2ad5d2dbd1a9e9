//! A time limit that does not blame a program for a busy machine.

use std::thread;
use std::time::{Duration, Instant};

/// A running program is looked at this often, at least.
pub const LONGEST_PAUSE: Duration = Duration::from_millis(4);

/// How long a run may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Processor time.
    pub working: Duration,
    /// Time on the wall, for a program that mostly waits.
    pub waiting: Duration,
}

pub struct Clock {
    allowance: Allowance,
    used: Duration,
    last_tick: Instant,
    share: Option<f64>,
}

impl Clock {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, used: Duration::ZERO, last_tick: Instant::now(), share: None }
    }

    /// Waits for the next look: briefly at first, because most runs are short.
    pub fn sleep(&self) {
        thread::sleep((self.used / 8).clamp(Duration::from_micros(100), LONGEST_PAUSE));
    }

    /// Call this after each pause, with the processor time that the program has had.
    pub fn is_up(&mut self, worked: Duration) -> bool {
        // A long gap means that we were suspended, and most likely the program was too.
        self.used += self.last_tick.elapsed().min(Duration::from_millis(200));
        self.last_tick = Instant::now();
        if self.used < self.allowance.waiting {
            return false;
        }
        // A program that takes far less of the processor than it could get is waiting by choice.
        let share = *self.share.get_or_insert_with(|| share_of_a_core().max(0.05));
        worked.min(self.used) >= self.allowance.working || worked < self.used.mul_f64(share / 4.0)
    }
}

/// How much of the time a busy thread gets to run just now, from 0 to 1.
fn share_of_a_core() -> f64 {
    let start = Instant::now();
    let (mut previous, mut running) = (start, Duration::ZERO);
    while previous - start < Duration::from_millis(100) {
        let now = Instant::now();
        if now - previous < Duration::from_micros(200) {
            running += now - previous;
        }
        previous = now;
    }
    running.div_duration_f64(previous - start)
}

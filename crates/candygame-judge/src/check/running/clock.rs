//! A time limit that does not blame a program for a busy machine.

use std::thread;
use std::time::{Duration, Instant};

pub struct Clock {
    limit: Duration,
    used: Duration,
    last_tick: Instant,
    has_weighed_load: bool,
}

impl Clock {
    pub fn new(limit: Duration) -> Self {
        Self { limit, used: Duration::ZERO, last_tick: Instant::now(), has_weighed_load: false }
    }

    /// How long to wait before the next look: short at first, because most runs are.
    pub fn pause(&self) -> Duration {
        (self.used / 8).clamp(Duration::from_micros(100), Duration::from_millis(10))
    }

    pub fn sleep(&self) {
        thread::sleep(self.pause());
    }

    /// Call this after each pause.
    pub fn is_up(&mut self) -> bool {
        // A long gap means that we were suspended, and most likely the program was too.
        self.used += self.last_tick.elapsed().min(Duration::from_millis(200));
        self.last_tick = Instant::now();
        if self.used >= self.limit && !self.has_weighed_load {
            self.has_weighed_load = true;
            self.limit = self.limit.div_f64(share_of_a_core().max(0.05));
            return false;
        }
        self.used >= self.limit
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

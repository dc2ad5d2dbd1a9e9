//! Reads a source in blocks. Threads take turns to read a block, parse it side by side, and hand
//! it to the scanner in order, so pipes gain as much as files and errors keep their place.

use std::hint::black_box;
use std::io::Read;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::plain::PlainReader;
use super::scanner::Scanner;
use super::unreadable;
use crate::error::{Error, Result};
use crate::fast::vector::Level;
use crate::memory;

/// A block and its values stay in the second-level cache.
const BLOCK: usize = 1 << 18;
/// Short inputs never pay for threads or for a whole block.
const FIRST_BLOCK: usize = 1 << 12;
const BLOCKS_BEFORE_THREADS: usize = 6;
/// Reading is done by one thread at a time, and keeps no more than this many busy.
const MOST_THREADS: usize = 4;
/// Address space for a stack and the allocator's own arena. Little of it is ever touched.
const ROOM_PER_THREAD: usize = 80 << 20;

struct Shared<'s, 'a> {
    input: Mutex<Input<'s>>,
    output: Mutex<Output<'s, 'a>>,
    turn_changed: Condvar,
}

struct Input<'s> {
    /// `None` once it has ended, or reading has failed.
    source: Option<&'s mut (dyn Read + Send)>,
    blocks_read: usize,
}

struct Output<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    blocks_fed: usize,
    error: Option<Error>,
}

pub(super) fn feed_all(scanner: &mut Scanner, source: &mut (dyn Read + Send)) -> Result<()> {
    let packer = scanner.packer();
    let shared = Shared {
        input: Mutex::new(Input { source: Some(source), blocks_read: 0 }),
        output: Mutex::new(Output { scanner, blocks_fed: 0, error: None }),
        turn_changed: Condvar::new(),
    };
    let new_worker = || {
        let (mut block, mut plain, shared) = (Vec::new(), PlainReader::new(Level::best(), packer), &shared);
        move || shared.feed_block(&mut block, &mut plain)
    };
    let mut feed_block = new_worker();
    if (0..BLOCKS_BEFORE_THREADS).all(|_| feed_block()) {
        thread::scope(|scope| {
            for _ in 1..thread_count() {
                let mut feed_block = new_worker();
                // If no thread can be had, this one does all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || while feed_block() {});
            }
            while feed_block() {}
        });
    }
    lock(&shared.output).error.take().map_or(Ok(()), Err)
}

/// A thread that starts with no memory to spare aborts the process, so under a tight cap none does.
fn thread_count() -> usize {
    let wanted = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let room = black_box(memory::with_capacity::<u8>(wanted * ROOM_PER_THREAD));
    if room.is_ok() { wanted } else { 1 }
}

impl Shared<'_, '_> {
    /// Returns whether there may be more to do.
    fn feed_block(&self, block: &mut Vec<u8>, plain: &mut PlainReader) -> bool {
        let Some((turn, filled)) = lock(&self.input).read_block(block) else { return false };
        let parsed = filled.and_then(|len| Ok((len, plain.read(&block[..len])?)));

        let is_waiting = |output: &mut Output| output.blocks_fed < turn;
        let mut output = self
            .turn_changed
            .wait_while(lock(&self.output), is_waiting)
            .unwrap_or_else(PoisonError::into_inner);
        output.blocks_fed += 1;
        self.turn_changed.notify_all();
        if output.error.is_none() {
            output.error =
                parsed.and_then(|(len, run)| output.scanner.feed_with_run(&block[..len], run)).err();
        }
        output.error.is_none()
    }
}

impl Input<'_> {
    /// The next block's turn, and how much of `block` it fills.
    fn read_block(&mut self, block: &mut Vec<u8>) -> Option<(usize, Result<usize>)> {
        let source = self.source.take()?;
        let turn = self.blocks_read;
        self.blocks_read += 1;
        let size = BLOCK.min(FIRST_BLOCK << (2 * turn.min(8)));
        let filled = fill(source, block, size);
        if filled.as_ref().is_ok_and(|&len| len == size) {
            self.source = Some(source);
        }
        Some((turn, filled))
    }
}

fn fill(source: &mut dyn Read, block: &mut Vec<u8>, size: usize) -> Result<usize> {
    if block.len() < size {
        *block = memory::filled(0, size)?;
    }
    let mut len = 0;
    while len < size {
        match source.read(&mut block[len..size]).map_err(unreadable)? {
            0 => break,
            count => len += count,
        }
    }
    Ok(len)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

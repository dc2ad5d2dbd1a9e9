//! The table that top-down and bottom-up both fill.

use crate::error::Result;
use crate::games::guide::Leads;
use crate::memory;
use crate::model::game::{Board, State};

/// No lead comes near this. A 0 or -1 would be wrong here, since both are real leads.
const UNKNOWN: i128 = i128::MIN;

/// Leads by position, in plain arrays: a hash map would take four times the time and memory.
///
/// Positions of one length differ in how many values are gone from the back, and in what the game
/// remembers. Those that remember nothing, or take nothing from the back, get one array each.
pub(crate) struct Memo {
    row_len: usize,
    by_length: Vec<Vec<i128>>,
    /// How many memories each stretch has room for.
    memories: usize,
    positions: u64,
}

impl Memo {
    pub fn new(board: &Board, start: State) -> Result<Self> {
        let remembers =
            start.memory > 0 || board.moves(start).any(|first| board.after(start, first).memory > 0);
        let memories = if remembers { board.values.len() + 1 } else { 1 };
        let by_length = memory::filled(Vec::new(), start.len + 1)?;
        let mut memo = Self { row_len: board.values.len(), by_length, memories, positions: 0 };
        memo.set(State::OVER, 0)?;
        Ok(memo)
    }

    #[inline]
    fn slot(&self, state: State) -> usize {
        debug_assert!(state.memory < self.memories, "a game with a memory must use it on a first move");
        let end = state.index(state.len, self.row_len);
        let gone_from_back = if end == 0 { 0 } else { self.row_len - end };
        gone_from_back * self.memories + state.memory
    }

    #[inline]
    pub fn get(&self, state: State) -> Option<i128> {
        self.by_length[state.len].get(self.slot(state)).copied().filter(|&lead| lead != UNKNOWN)
    }

    #[inline]
    pub fn set(&mut self, state: State, lead: i128) -> Result<()> {
        let slot = self.slot(state);
        let leads = &mut self.by_length[state.len];
        if slot >= leads.len() {
            memory::reserve(leads, slot + 1 - leads.len())?;
            leads.resize(slot + 1, UNKNOWN);
        }
        self.positions += u64::from(leads[slot] == UNKNOWN);
        leads[slot] = lead;
        Ok(())
    }

    /// The positions with `len` values left that have an entry.
    pub fn states(&self, len: usize) -> Vec<State> {
        let entries = self.by_length[len].iter().enumerate().filter(|&(_, &lead)| lead != UNKNOWN);
        let state = |slot: usize| State {
            start: (2 * self.row_len - slot / self.memories - len) % self.row_len,
            len,
            memory: slot % self.memories,
        };
        entries.map(|(slot, _)| state(slot)).collect()
    }

    /// How many positions have an entry.
    pub fn positions(&self) -> u64 {
        self.positions
    }
}

impl Leads for Memo {
    #[inline]
    fn lead(&self, state: State) -> i128 {
        self.by_length[state.len][self.slot(state)]
    }
}

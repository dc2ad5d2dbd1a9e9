//! The table that top-down and bottom-up both fill.

use crate::error::Result;
use crate::games::guide::Leads;
use crate::memory;
use crate::model::board::Board;
use crate::model::state::State;

/// No lead comes near this. A 0 or -1 would be wrong here, since both are real leads.
const UNKNOWN: i128 = i128::MIN;

/// Leads by position, in plain arrays: a hash map would take four times the time and memory.
pub(crate) struct Memo {
    row_len: usize,
    by_length: Vec<Layer>,
    positions: u64,
}

/// The positions of one length. They differ in how many values are gone from the back, and in their
/// history.
#[derive(Clone)]
struct Layer {
    leads: Vec<i128>,
    /// How many histories each stretch has room for. It grows when a larger one comes.
    histories: usize,
}

impl Layer {
    #[inline]
    fn slot(&self, gone_from_back: usize, history: usize) -> usize {
        gone_from_back * self.histories + history
    }

    /// Moves the stretches apart, so that each has room for at least this many histories.
    #[cold]
    fn widen(&mut self, histories: usize) -> Result<()> {
        let histories = histories.max(2 * self.histories);
        if self.leads.len() > self.histories {
            let mut wider = memory::filled(UNKNOWN, self.leads.len().div_ceil(self.histories) * histories)?;
            for (new, old) in wider.chunks_mut(histories).zip(self.leads.chunks(self.histories)) {
                new[..old.len()].copy_from_slice(old);
            }
            self.leads = wider;
        }
        self.histories = histories;
        Ok(())
    }
}

impl Memo {
    pub fn new(board: &Board, start: State) -> Result<Self> {
        let by_length = memory::filled(Layer { leads: Vec::new(), histories: 1 }, start.len + 1)?;
        let mut memo = Self { row_len: board.values.len(), by_length, positions: 0 };
        memo.set(State::OVER, 0)?;
        Ok(memo)
    }

    #[inline]
    fn gone_from_back(&self, state: State) -> usize {
        let end = state.index(state.len, self.row_len);
        if end == 0 { 0 } else { self.row_len - end }
    }

    #[inline]
    pub fn get(&self, state: State) -> Option<i128> {
        let layer = &self.by_length[state.len];
        let lead = *layer.leads.get(layer.slot(self.gone_from_back(state), state.history))?;
        (state.history < layer.histories && lead != UNKNOWN).then_some(lead)
    }

    #[inline]
    pub fn set(&mut self, state: State, lead: i128) -> Result<()> {
        let gone_from_back = self.gone_from_back(state);
        let layer = &mut self.by_length[state.len];
        if state.history >= layer.histories {
            layer.widen(state.history + 1)?;
        }
        let slot = layer.slot(gone_from_back, state.history);
        let leads = &mut layer.leads;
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
        let Layer { leads, histories } = &self.by_length[len];
        let state = |slot: usize| State {
            start: (2 * self.row_len - slot / histories - len) % self.row_len,
            len,
            history: slot % histories,
        };
        (0..leads.len()).filter(|&slot| leads[slot] != UNKNOWN).map(state).collect()
    }

    /// How many positions have an entry.
    pub fn positions(&self) -> u64 {
        self.positions
    }
}

impl Leads for Memo {
    #[inline]
    fn lead(&self, state: State) -> i128 {
        let layer = &self.by_length[state.len];
        layer.leads[layer.slot(self.gone_from_back(state), state.history)]
    }
}

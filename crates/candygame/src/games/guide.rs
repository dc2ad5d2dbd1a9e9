//! Answers about many positions of one game, for less than the cost of solving each afresh.

use crate::error::Result;
use crate::memory;
use crate::model::board::Board;
use crate::model::moves::Move;
use crate::model::state::State;

/// No state that a guide is asked about is empty.
pub(crate) trait Guide {
    /// The lead of each legal move, in order.
    fn move_leads(&mut self, board: &Board, state: State) -> Result<Vec<i128>>;

    /// One of the best moves.
    fn best_move(&mut self, board: &Board, state: State) -> Result<Move>;
}

/// A filled table, which makes a guide.
pub(crate) trait Leads {
    /// The lead of a state that is not empty.
    fn lead(&self, state: State) -> i128;
}

fn move_lead(table: &impl Leads, board: &Board, state: State, played: Move) -> i128 {
    let next = board.after(state, played);
    board.worth(state, played) - if next.len == 0 { 0 } else { table.lead(next) }
}

impl<T: Leads> Guide for T {
    fn move_leads(&mut self, board: &Board, state: State) -> Result<Vec<i128>> {
        let mut leads = Vec::new();
        for played in board.moves(state) {
            memory::push(&mut leads, move_lead(self, board, state, played))?;
        }
        Ok(leads)
    }

    // Stopping at the first best move keeps a whole `front:any` game linear.
    fn best_move(&mut self, board: &Board, state: State) -> Result<Move> {
        let lead = self.lead(state);
        let best = board.moves(state).find(|&played| move_lead(self, board, state, played) == lead);
        Ok(best.expect("a position's lead is that of one of its moves"))
    }
}

/// The leads of all the stretches of the values of `origin`, by length and then by start.
pub(crate) struct Stretches<N> {
    origin: State,
    row_len: usize,
    leads: Vec<N>,
}

impl<N: Copy> Stretches<N> {
    pub fn new(board: &Board, origin: State, blank: N) -> Result<Self> {
        let leads = memory::filled(blank, (origin.len + 1) * (origin.len + 2) / 2)?;
        Ok(Self { origin, row_len: board.values.len(), leads })
    }

    fn cell(&self, start: usize, len: usize) -> usize {
        let taken = self.origin.len - len;
        taken * (taken + 1) / 2 + start
    }

    /// Fills the cells of stretches of one length, that begin at `start`, `start + 1` and so on.
    #[inline(always)]
    pub fn fill(&mut self, len: usize, start: usize, leads: impl Iterator<Item = N>) {
        let first = self.cell(start, len);
        self.leads[first..].iter_mut().zip(leads).for_each(|(cell, lead)| *cell = lead);
    }
}

impl<N: Copy + Into<i128>> Leads for Stretches<N> {
    fn lead(&self, state: State) -> i128 {
        self.leads[self.cell(state.within(self.origin, self.row_len).start, state.len)].into()
    }
}

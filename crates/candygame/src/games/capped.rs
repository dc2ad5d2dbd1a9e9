//! What the front games with a moving cap share. A move takes up to twice a *base*, which starts
//! at 1 and which each game updates in its own way.

use crate::algorithms::number::{Number, running_worth};
use crate::error::Result;
use crate::games::guide::Leads;
use crate::memory;
use crate::model::game::{Board, Limits, State};
use crate::model::moves::Move;

pub(crate) const LIMITS: Limits = Limits { solve: 10_000, guide: 10_000, ..Limits::TEXTBOOK };

pub(crate) fn base(state: State) -> usize {
    state.memory + 1
}

/// A base this large already allows taking all of `len` values, so larger ones play the same.
pub(crate) fn largest_base(len: usize) -> usize {
    len.div_ceil(2)
}

/// The memory that stands for `base` when `len` values are left.
pub(crate) fn memory(len: usize, base: usize) -> usize {
    base.min(largest_base(len)) - 1
}

pub(crate) fn nth_move(state: State, index: usize) -> Option<Move> {
    (index < state.len.min(2 * base(state))).then(|| Move::front(index + 1))
}

/// The mover's best score by how many values are left, and then by base.
pub(crate) struct Scores<N> {
    sums: Vec<N>,
    scores: Vec<N>,
}

impl<N: Number> Scores<N> {
    pub fn new(board: &Board, values: &[i64]) -> Result<Self> {
        let scores = memory::with_capacity(first_cell(values.len() + 1))?;
        Ok(Self { sums: running_worth(values, board.goal)?, scores })
    }

    #[inline]
    pub fn get(&self, len: usize, base: usize) -> N {
        if len == 0 { N::ZERO } else { self.scores[first_cell(len) + memory(len, base)] }
    }

    /// Fills the next cell, from the least score that its moves can leave to the opponent.
    #[inline]
    pub fn push(&mut self, len: usize, least_reply: N) {
        self.scores.push(self.sum(len) - least_reply);
    }

    fn sum(&self, len: usize) -> N {
        let count = self.sums.len() - 1;
        self.sums[count] - self.sums[count - len]
    }
}

/// The sum of [`largest_base`] over all shorter lengths.
fn first_cell(len: usize) -> usize {
    len * len / 4
}

impl<N: Number> Leads for Scores<N> {
    fn lead(&self, state: State) -> i128 {
        2 * self.get(state.len, base(state)).into() - self.sum(state.len).into()
    }
}

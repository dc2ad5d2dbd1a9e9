//! A [`WindowMin`](super::window::WindowMin) for every column of a table at once, in loops that
//! vectorise. Each row of the table is one column shorter than the last.

use std::iter::zip;
use std::ops::Range;

use super::number::{Number, min_in_place};
use crate::error::Result;
use crate::memory;

/// The side at which the rows line up, and from which their columns are counted.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    Left,
    Right,
}

impl Edge {
    #[inline(always)]
    fn indices(self, len: usize, columns: Range<usize>) -> Range<usize> {
        match self {
            Self::Left => columns,
            Self::Right => len - columns.end..len - columns.start,
        }
    }

    #[inline(always)]
    fn part<N>(self, row: &[N], columns: Range<usize>) -> &[N] {
        &row[self.indices(row.len(), columns)]
    }

    #[inline(always)]
    fn part_mut<N>(self, row: &mut [N], columns: Range<usize>) -> &mut [N] {
        let indices = self.indices(row.len(), columns);
        &mut row[indices]
    }
}

pub(super) struct RowWindow<N> {
    edge: Edge,
    width: usize,
    filled: usize,
    running: Vec<N>,
    /// Before `filled`, this block's rows. From there on, the last block's minima to its end. A slot
    /// holds only the columns that will still exist when it is read.
    slots: Vec<Vec<N>>,
    /// The minimum of what this block's slots leave out, which the wider slots before them need.
    left_out: Vec<N>,
}

impl<N: Number> RowWindow<N> {
    pub fn new(edge: Edge, width: usize) -> Self {
        Self { edge, width, filled: 0, running: Vec::new(), slots: Vec::new(), left_out: Vec::new() }
    }

    /// Adds a row, and lowers each number of `least` to the minimum of its column in the window.
    /// `least` must be one shorter at each call, and `row` at least as long.
    #[inline(always)]
    pub fn push(&mut self, row: &[N], least: &mut [N]) -> Result<()> {
        let (edge, columns) = (self.edge, least.len());
        let kept = columns.saturating_sub(self.width - 1);
        if self.filled == 0 {
            memory::refill(&mut self.running, N::MAX, columns)?;
            memory::refill(&mut self.left_out, N::MAX, kept)?;
        }
        let (min, row) = (min_in_place(), edge.part(row, 0..columns));
        // The newest row is in the window anyway, so it can stand in where there is no older block.
        let older = self.slots.get(self.filled + 1).map_or(row, Vec::as_slice);
        let running = edge.part_mut(&mut self.running, 0..columns);
        for ((least, running), (&new, &older)) in zip(zip(least, running), zip(row, older)) {
            *running = min(*running, new);
            *least = min(*least, older.min(*running));
        }

        if self.filled == self.slots.len() {
            memory::push(&mut self.slots, Vec::new())?;
        }
        let rest = kept..self.left_out.len();
        lower(edge.part_mut(&mut self.left_out, rest.clone()), edge.part(row, rest));
        let slot = &mut self.slots[self.filled];
        slot.clear();
        memory::reserve(slot, kept)?;
        slot.extend_from_slice(edge.part(row, 0..kept));
        self.filled += 1;
        if self.filled == self.width {
            self.close_block();
        }
        Ok(())
    }

    #[inline(always)]
    fn close_block(&mut self) {
        for at in (1..self.width).rev() {
            let (earlier, later) = self.slots.split_at_mut(at);
            let (slot, later) = (&mut earlier[at - 1], &later[0]);
            let extra = later.len()..slot.len();
            lower(self.edge.part_mut(slot, 0..later.len()), later);
            lower(self.edge.part_mut(slot, extra.clone()), self.edge.part(&self.left_out, extra));
        }
        self.filled = 0;
    }
}

#[inline(always)]
fn lower<N: Number>(least: &mut [N], others: &[N]) {
    let min = min_in_place();
    for (least, &other) in zip(least, others) {
        *least = min(*least, other);
    }
}

//! A [`WindowMin`](super::window::WindowMin) for every column of a table at once, in loops that
//! vectorise. Each row of the table is one column shorter than the last.

use std::ops::Range;

use super::number::Number;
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
        let running = edge.part_mut(&mut self.running, 0..columns);
        lower(running, edge.part(row, 0..columns));
        lower(least, running);
        match self.slots.get(self.filled + 1) {
            Some(older) => lower(least, older),
            None if self.filled == self.slots.len() => memory::push(&mut self.slots, Vec::new())?,
            None => {}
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
        for slot in self.slots.iter_mut().rev() {
            let later = self.edge.part_mut(&mut self.left_out, 0..slot.len());
            lower(later, slot);
            slot.copy_from_slice(later);
        }
        self.filled = 0;
    }
}

#[inline(always)]
fn lower<N: Number>(least: &mut [N], others: &[N]) {
    for (least, &other) in least.iter_mut().zip(others) {
        *least = other.min(*least);
    }
}

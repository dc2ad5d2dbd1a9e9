use std::ops::Range;

/// What is left: `len` values from `start`, wrapping round the end of a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub start: usize,
    pub len: usize,
    /// What the game remembers of earlier moves. It is 0 at the start.
    pub history: usize,
}

impl State {
    pub const OVER: Self = Self::whole(0);

    pub const fn whole(len: usize) -> Self {
        Self { start: 0, len, history: 0 }
    }

    /// The index in the row of the value that lies `offset` places from the front.
    #[inline]
    pub fn index(self, offset: usize, row_len: usize) -> usize {
        let index = self.start + offset;
        if index < row_len { index } else { index - row_len }
    }

    /// Where these values lie among those of an earlier state.
    pub fn within(self, earlier: State, row_len: usize) -> Range<usize> {
        let start = (self.start + row_len - earlier.start) % row_len;
        start..start + self.len
    }
}

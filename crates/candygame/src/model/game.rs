//! What a game must say about itself. Everything else is derived from [`Game::nth_move`].
//!
//! A value's *worth* is the value itself, or its negation when the lower score wins. A position's
//! *lead* is how much more worth the player to move collects than the other, from there on. A
//! move's lead is the worth of its gain minus the lead of the position after it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use crate::algorithms::number::{Number, running_worth};
use crate::error::{Error, Result};
use crate::fast::sink::StreamSolver;
use crate::games::guide::Guide;
use crate::memory;
use crate::model::moves::{Move, Side};
use crate::progress::Progress;
use crate::solve::textbook;

pub(crate) trait Game: Send + Sync {
    /// The game string, in its shortest spelling.
    fn name(&self) -> String;

    /// What a move is, in one line of plain words.
    fn summary(&self) -> String;

    /// The legal moves by index: fronts, then backs, each by size. `state` is never empty.
    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move>;

    /// What the game remembers after a move, at most `state.len`. It is 0 at the start.
    fn memory_after(&self, _state: State, _played: Move) -> usize {
        0
    }

    fn limits(&self) -> Limits {
        Limits::TEXTBOOK
    }

    /// The lead of each legal move, in order. `state` is never empty.
    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        self.guide(board, state)?.move_leads(board, state)
    }

    /// A guide through the positions that follow `state`.
    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        Ok(Box::new(textbook::bottom_up(board, state)?))
    }

    /// Appends [`Self::move_leads`] of each of `rows`, which have one length that is not 0. Returns
    /// false, with nothing appended, if it has no faster way than one row at a time.
    fn batch_leads(&self, _goal: Goal, _rows: &[&[i64]], _leads: &mut Vec<i128>) -> bool {
        false
    }

    /// A solver that works while the row is still being read.
    fn stream(&self, _goal: Goal) -> Option<Box<dyn StreamSolver>> {
        None
    }
}

/// The longest rows that a game accepts.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// For [`Game::move_leads`].
    pub solve: usize,
    /// For [`Game::guide`].
    pub guide: usize,
    /// For the top-down and bottom-up methods.
    pub textbook: usize,
}

impl Limits {
    pub const TEXTBOOK: Self = Self { solve: 5_000, guide: 5_000, textbook: 5_000 };
}

/// Which score wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    High,
    Low,
}

impl Goal {
    /// Turns an amount into its worth, and a worth back into its amount.
    #[inline(always)]
    pub fn worth<N: Number>(self, amount: N) -> N {
        match self {
            Self::High => amount,
            Self::Low => N::ZERO - amount,
        }
    }
}

/// What is left: `len` values from `start`, wrapping round the end of a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub start: usize,
    pub len: usize,
    pub memory: usize,
}

impl State {
    pub const OVER: Self = Self::whole(0);

    pub const fn whole(len: usize) -> Self {
        Self { start: 0, len, memory: 0 }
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

/// A take of up to this many is summed value by value.
const SHORT_TAKE: usize = 4;

/// Sums of the row, each worked out when it is first needed.
#[derive(Default)]
pub(crate) struct Sums {
    /// A solver that finds this on its way stores it, which spares a long row a second trip from memory.
    pub total: OnceLock<i128>,
    running: OnceLock<Option<Vec<i128>>>,
}

/// A game being played on one row.
pub(crate) struct Board<'a> {
    pub game: &'a dyn Game,
    pub goal: Goal,
    pub values: &'a [i64],
    pub sums: &'a Sums,
    pub progress: Option<&'a Progress>,
}

impl Board<'_> {
    #[inline]
    pub fn nth_move(&self, state: State, index: usize) -> Option<Move> {
        if state.len == 0 { None } else { self.game.nth_move(self.values, state, index) }
    }

    pub fn moves(&self, state: State) -> impl Iterator<Item = Move> {
        (0..).map_while(move |index| self.nth_move(state, index))
    }

    #[inline]
    pub fn after(&self, state: State, played: Move) -> State {
        let len = state.len - played.count();
        if len == 0 {
            return State::OVER;
        }
        let passed = match played.side() {
            Side::Back => 0,
            Side::Front | Side::Circle => played.offset(state.len) + played.count(),
        };
        let start = state.index(passed, self.values.len());
        State { start, len, memory: self.game.memory_after(state, played) }
    }

    /// The sum of the values that a move takes. O(1), after one pass for the first long take.
    #[inline]
    pub fn gain(&self, state: State, played: Move) -> i128 {
        let row_len = self.values.len();
        let offset = played.offset(state.len);
        let first = state.index(offset, row_len);
        if played.count() > SHORT_TAKE
            && let Some(sums) = self.running_sums()
            && let Some(end) = sums.get(first + played.count())
        {
            return end - sums[first];
        }
        (offset..offset + played.count()).map(|at| i128::from(self.values[state.index(at, row_len)])).sum()
    }

    /// Fails if the gains of these moves would take quadratic time, for want of memory for the sums.
    pub fn prepare_gains(&self, moves: impl Iterator<Item = Move>) -> Result<()> {
        if moves.filter(|played| played.count() > SHORT_TAKE).nth(10).is_some() {
            self.running_sums().ok_or(Error::OUT_OF_MEMORY)?;
        }
        Ok(())
    }

    #[inline]
    fn running_sums(&self) -> Option<&[i128]> {
        self.sums.running.get_or_init(|| running_worth(self.values, Goal::High).ok()).as_deref()
    }

    /// The worth of a move's gain.
    #[inline]
    pub fn worth(&self, state: State, played: Move) -> i128 {
        self.goal.worth(self.gain(state, played))
    }

    /// The values that are left, front to back.
    pub fn stretch(&self, state: State) -> Result<Cow<'_, [i64]>> {
        if let Some(values) = self.values.get(state.start..state.start + state.len) {
            return Ok(Cow::Borrowed(values));
        }
        let value = |offset| self.values[state.index(offset, self.values.len())];
        Ok(Cow::Owned(memory::collect((0..state.len).map(value))?))
    }

    /// Publishes how far the work is, and fails if it was cancelled.
    pub fn report(&self, done: usize, total: usize) -> Result<()> {
        self.progress.map_or(Ok(()), |progress| progress.report(done, total))
    }

    /// [`Self::report`] for a loop of cheap steps.
    #[inline]
    pub fn report_step(&self, done: usize, total: usize) -> Result<()> {
        if done.is_multiple_of(4096) { self.report(done, total) } else { Ok(()) }
    }
}

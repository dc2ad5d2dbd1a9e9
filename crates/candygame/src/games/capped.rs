//! `front:growing` and `front:doubling`. A move takes up to twice a *base*, which starts at 1 and
//! which each move sets anew. O(n^2) time and memory.

use super::guide::{Guide, Leads};
use super::solvable::{Limits, Solvable};
use super::{Family, Parsed, found};
use crate::algorithms::capped::{Scores, largest_base};
use crate::algorithms::number::{Number, running_worth};
use crate::error::Result;
use crate::fast::in_narrowest_width;
use crate::model::board::Board;
use crate::model::game::Game;
use crate::model::moves::Move;
use crate::model::state::State;
use crate::progress::Watch;

pub(super) const FAMILY: Family = Family { examples: &["front:growing", "front:doubling"], parse };

fn parse(text: &str) -> Parsed {
    [Capped::Growing, Capped::Doubling].into_iter().find(|game| game.name() == text).and_then(found)
}

enum Capped {
    /// The base is the largest take so far.
    Growing,
    /// The base is the previous take.
    Doubling,
}

fn base(state: State) -> usize {
    state.history + 1
}

impl Game for Capped {
    fn name(&self) -> String {
        match self {
            Self::Growing => "front:growing".into(),
            Self::Doubling => "front:doubling".into(),
        }
    }

    fn summary(&self) -> String {
        let base = match self {
            Self::Growing => "the largest take so far",
            Self::Doubling => "the previous take",
        };
        format!("take values from the front, up to twice as many as {base} (1 or 2 at first)")
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        (index < state.len.min(2 * base(state))).then(|| Move::front(index + 1))
    }

    fn history_after(&self, state: State, played: Move) -> usize {
        let base = match self {
            Self::Growing => base(state).max(played.count()),
            Self::Doubling => played.count(),
        };
        base.min(largest_base(state.len - played.count())) - 1
    }
}

impl Solvable for Capped {
    fn limits(&self) -> Limits {
        Limits { solve: 10_000, guide: 10_000, ..Limits::TEXTBOOK }
    }

    fn guide(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Box<dyn Guide>>> {
        let values = &board.stretch(state)?;
        in_narrowest_width!(values, N => self.table(running_worth::<N>(values, board.goal)?, base(state), watch)).map(Some)
    }
}

impl Capped {
    #[inline(always)]
    fn table<N: Number>(&self, sums: Vec<N>, base: usize, watch: Watch) -> Result<Box<dyn Guide>> {
        Ok(Box::new(match self {
            Self::Growing => Scores::growing(sums, base, watch)?,
            Self::Doubling => Scores::doubling(sums, base, watch)?,
        }))
    }
}

impl<N: Number> Leads for Scores<N> {
    fn lead(&self, state: State) -> i128 {
        self.lead(state.len, base(state))
    }
}

//! `ends+greedy` and `ring+greedy`: the second player must take the larger end, the front on a tie.
//! O(n^2).

use super::ends::{self, Ends};
use super::guide::{Guide, Stretches};
use super::ring::Ring;
use super::solvable::{Limits, Solvable};
use super::{Family, Parsed, found};
use crate::algorithms::greedy;
use crate::algorithms::number::Number;
use crate::error::Result;
use crate::fast::in_narrowest_width;
use crate::model::board::Board;
use crate::model::game::Game;
use crate::model::moves::{Move, Side};
use crate::model::state::State;
use crate::progress::Watch;

pub(super) const FAMILY: Family = Family { examples: &["ends+greedy", "ring+greedy"], parse };

fn parse(text: &str) -> Parsed {
    match text.strip_suffix("+greedy")? {
        "ring" => found(Greedy { free: &Ring }),
        free if ends::is_named(free) => found(Greedy { free: &Ends }),
        free if free.starts_with("front") || free.starts_with("ends:") => Some(Err(
            "+greedy makes the second player take the larger of two ends, so it fits only ends and ring"
                .into(),
        )),
        _ => None,
    }
}

struct Greedy {
    /// The game that gives the first player's moves.
    free: &'static dyn Game,
}

/// Every move takes one value, so what is left tells whose turn it is.
fn is_forced(row_len: usize, len: usize) -> bool {
    (row_len - len) % 2 == 1
}

impl Game for Greedy {
    fn name(&self) -> String {
        format!("{}+greedy", self.free.name())
    }

    fn summary(&self) -> String {
        format!("{}; the second player must take the larger", self.free.summary())
    }

    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move> {
        if !is_forced(values.len(), state.len) {
            return self.free.nth_move(values, state, index);
        }
        let back = values[state.index(state.len - 1, values.len())];
        (index == 0).then(|| if values[state.start] >= back { Move::front(1) } else { Move::back(1) })
    }
}

impl Solvable for Greedy {
    fn limits(&self) -> Limits {
        Limits { solve: 50_000, guide: 10_000, ..Limits::TEXTBOOK }
    }

    fn move_leads(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Vec<i128>>> {
        let mut values = board.stretch(state)?.into_owned();
        // What an opening leaves is a stretch of the row written twice.
        if board.is_circle(state) {
            values.extend_from_within(..);
        }
        let replies = in_narrowest_width!(&values, N => replies::<N>(board, &values, state.len - 1, watch))?;
        let lead = |played: Move| {
            let start = if played.side() == Side::Back { 0 } else { played.offset(state.len) + 1 };
            board.worth(state, played) - replies[start]
        };
        Ok(Some(board.moves(state).map(lead).collect()))
    }

    fn guide(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Box<dyn Guide>>> {
        let values = &board.stretch(state)?;
        in_narrowest_width!(values, N => table::<N>(board, state, values, watch)).map(Some)
    }
}

/// The leads of the stretches of `left` values, by their starts.
#[inline(always)]
fn replies<N: Number>(board: &Board, values: &[i64], left: usize, watch: Watch) -> Result<Vec<i128>> {
    let mut replies = Vec::new();
    let is_forced = |len| is_forced(board.values.len(), len);
    greedy::leads::<N>(values, board.goal, left, is_forced, watch, |len, leads| {
        if len == left {
            replies.extend(leads.iter().map(|&lead| lead.into()));
        }
    })?;
    Ok(replies)
}

#[inline(always)]
fn table<N: Number>(board: &Board, state: State, values: &[i64], watch: Watch) -> Result<Box<dyn Guide>> {
    let mut table = Stretches::new(board, state, N::ZERO)?;
    let is_forced = |len| is_forced(board.values.len(), len);
    greedy::leads(values, board.goal, state.len, is_forced, watch, |len, leads| {
        table.fill(len, 0, leads.iter().copied());
    })?;
    Ok(Box::new(table))
}

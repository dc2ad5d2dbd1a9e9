//! `ring`: open a circle anywhere, then play `ends`. Every opening is valued in O(n log n).

use super::ends::Ends;
use super::guide::Guide;
use super::solvable::{Limits, Solvable};
use super::{Family, Parsed, found};
use crate::algorithms::ring;
use crate::error::Result;
use crate::memory;
use crate::model::board::Board;
use crate::model::game::Game;
use crate::model::moves::Move;
use crate::model::state::State;
use crate::progress::Watch;

pub(super) const FAMILY: Family = Family { examples: &["ring"], parse };

fn parse(text: &str) -> Parsed {
    if text.starts_with("ring:") {
        return Some(Err("every move in a ring takes one value, so it has no set of takes; try ring".into()));
    }
    if text == "ring" { found(Ring) } else { None }
}

pub(super) struct Ring;

impl Game for Ring {
    fn name(&self) -> String {
        "ring".into()
    }

    fn summary(&self) -> String {
        "take any one value from a circle, then one from either side of the gap".into()
    }

    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move> {
        if state.len == values.len() {
            (index < state.len).then(|| Move::opening(index))
        } else {
            Ends.nth_move(values, state, index)
        }
    }
}

impl Solvable for Ring {
    fn limits(&self) -> Limits {
        Limits { solve: 10_000_000, guide: 10_000_000, ..Limits::TEXTBOOK }
    }

    fn move_leads(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Vec<i128>>> {
        if board.is_circle(state) {
            ring::opening_leads(memory::collect(board.worths(state))?, watch).map(Some)
        } else {
            Ends.move_leads(board, state, watch)
        }
    }

    fn guide(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Box<dyn Guide>>> {
        Ends.guide(board, state, watch)
    }

    fn guide_follows_one_game(&self) -> bool {
        true
    }
}

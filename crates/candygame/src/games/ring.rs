//! `ring`: open a circle anywhere, then play `ends`. Every opening is valued in O(n log n).

use super::ends::Ends;
use super::{Family, Parsed, found};
use crate::error::Result;
use crate::fast::fusion::{Cuts, Slider};
use crate::games::guide::Guide;
use crate::memory;
use crate::model::game::{Board, Game, Limits, State};
use crate::model::moves::Move;

pub(super) const FAMILY: Family = Family { examples: &["ring"], parse };

fn parse(text: &str) -> Parsed {
    if text.starts_with("ring:") {
        return Some(Err(
            "every move in a ring takes one value, so it has no range of takes; try ring".into()
        ));
    }
    if text == "ring" { found(Ring) } else { None }
}

pub(super) struct Ring;

impl Game for Ring {
    fn name(&self) -> String {
        "ring".into()
    }

    fn summary(&self) -> String {
        "take any one from a circle, then one from either side of the gap".into()
    }

    fn nth_move(&self, values: &[i64], state: State, index: usize) -> Option<Move> {
        if state.len == values.len() {
            (index < state.len).then(|| Move::opening(index))
        } else {
            Ends.nth_move(values, state, index)
        }
    }

    fn limits(&self) -> Limits {
        Limits { solve: 10_000_000, guide: 10_000_000, ..Limits::TEXTBOOK }
    }

    /// What each opening leaves is a stretch of the row written twice, so one stretch slides along.
    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        let count = board.values.len();
        if state.len < count {
            return Ends.move_leads(board, state);
        }
        let cuts =
            Cuts::new(&memory::collect((0..2 * count).map(|at| board.values[at % count]))?, board.goal)?;
        let mut rest = Slider::new(&cuts, 1..count)?;
        let mut leads = memory::with_capacity(count)?;
        for (opening, &value) in board.values.iter().enumerate() {
            board.report_step(opening, count)?;
            leads.push(
                board.goal.worth(i128::from(value)) - rest.lead_of(&cuts, opening + 1..opening + count)?,
            );
        }
        Ok(leads)
    }

    fn guide(&self, board: &Board, state: State) -> Result<Box<dyn Guide>> {
        Ends.guide(board, state)
    }
}

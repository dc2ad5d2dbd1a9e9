//! `ends`: take one from either end. O(n) by fusion.

use super::{Family, Parsed, found, most_taken};
use crate::error::Result;
use crate::fast::fusion::{EndsGuide, EndsStream, end_leads};
use crate::fast::lanes;
use crate::fast::sink::StreamSolver;
use crate::games::guide::Guide;
use crate::model::game::{Board, Game, Goal, Limits, State};
use crate::model::moves::Move;
use crate::model::row::LONGEST_ROW;

pub(super) const FAMILY: Family = Family { examples: &["ends"], parse };

fn parse(text: &str) -> Parsed {
    if text == "ends" || most_taken(text, "ends") == Some(Ok(1)) { found(Ends) } else { None }
}

pub(super) struct Ends;

impl Game for Ends {
    fn name(&self) -> String {
        "ends".into()
    }

    fn summary(&self) -> String {
        "take one from either end".into()
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        match index {
            0 => Some(Move::front(1)),
            1 if state.len > 1 => Some(Move::back(1)),
            _ => None,
        }
    }

    fn limits(&self) -> Limits {
        Limits { solve: LONGEST_ROW, guide: 10_000_000, textbook: 10_000 }
    }

    fn move_leads(&self, board: &Board, state: State) -> Result<Vec<i128>> {
        end_leads(board, &board.stretch(state)?)
    }

    fn guide(&self, _board: &Board, state: State) -> Result<Box<dyn Guide>> {
        Ok(Box::new(EndsGuide::new(state)))
    }

    fn batch_leads(&self, goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
        lanes::end_leads(goal, rows, leads)
    }

    fn stream(&self, goal: Goal) -> Option<Box<dyn StreamSolver>> {
        Some(Box::new(EndsStream::new(goal)))
    }
}

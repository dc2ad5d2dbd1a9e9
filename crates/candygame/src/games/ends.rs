//! `ends`: take one from either end. O(n), by fusion.

use super::guide::Guide;
use super::solvable::{Limits, SHORT_ROW, Solvable, plain_move_leads};
use super::{Family, Parsed, found};
use crate::algorithms;
use crate::algorithms::cuts::Cuts;
use crate::algorithms::slider::Slider;
use crate::error::Result;
use crate::fast::{self, StreamSolver, lanes};
use crate::goal::Goal;
use crate::model::board::Board;
use crate::model::game::Game;
use crate::model::moves::Move;
use crate::model::row::LONGEST_ROW;
use crate::model::state::State;
use crate::model::takes::Takes;
use crate::progress::Watch;

pub(super) const FAMILY: Family = Family { examples: &["ends"], parse };

fn parse(text: &str) -> Parsed {
    if is_named(text) { found(Ends) } else { None }
}

pub(super) fn is_named(text: &str) -> bool {
    text == "ends" || Takes::parse(text, "ends") == Some(Ok(Takes::up_to(1)))
}

pub(super) struct Ends;

impl Game for Ends {
    fn name(&self) -> String {
        "ends".into()
    }

    fn summary(&self) -> String {
        "take one value from either end".into()
    }

    fn nth_move(&self, _values: &[i64], state: State, index: usize) -> Option<Move> {
        match index {
            0 => Some(Move::front(1)),
            1 if state.len > 1 => Some(Move::back(1)),
            _ => None,
        }
    }
}

impl Solvable for Ends {
    fn limits(&self) -> Limits {
        Limits { solve: LONGEST_ROW, guide: 10_000_000, textbook: 10_000 }
    }

    fn move_leads(&self, board: &Board, state: State, watch: Watch) -> Result<Option<Vec<i128>>> {
        if state.len <= SHORT_ROW {
            return Ok(Some(plain_move_leads(board, state, algorithms::fusion::lead)));
        }
        let (leads, sum) = fast::fusion::end_leads(&board.stretch(state)?, board.goal, watch)?;
        if state.len == board.values.len() {
            board.sums.total.get_or_init(|| sum);
        }
        Ok(Some(leads.into()))
    }

    fn guide(&self, board: &Board, state: State, _watch: Watch) -> Result<Option<Box<dyn Guide>>> {
        let cuts = Cuts::new(board.worths(state))?;
        let (after_front, after_back) = (Slider::at(0), Slider::at(0));
        Ok(Some(Box::new(EndsGuide { origin: state, cuts, after_front, after_back })))
    }

    fn guide_follows_one_game(&self) -> bool {
        true
    }

    fn batch_leads(&self, goal: Goal, rows: &[&[i64]], leads: &mut Vec<i128>) -> bool {
        lanes::end_leads(goal, rows, leads)
    }

    fn stream(&self, goal: Goal) -> Option<Box<dyn StreamSolver>> {
        Some(Box::new(fast::fusion::EndsStream::new(goal)))
    }
}

/// Gives a best move in O(1), and the leads of both moves in O(log n) on average.
struct EndsGuide {
    origin: State,
    cuts: Cuts,
    // Each move has its own slider for what it leaves, so that neither slider has to grow again.
    after_front: Slider,
    after_back: Slider,
}

impl Guide for EndsGuide {
    fn move_leads(&mut self, board: &Board, state: State) -> Result<Vec<i128>> {
        let take_front = board.worth(state, Move::front(1));
        if state.len == 1 {
            return Ok(vec![take_front]);
        }
        let left = state.within(self.origin, board.values.len());
        Ok(vec![
            take_front - self.after_front.lead_of(&self.cuts, left.start + 1..left.end)?,
            board.worth(state, Move::back(1))
                - self.after_back.lead_of(&self.cuts, left.start..left.end - 1)?,
        ])
    }

    fn best_move(&mut self, board: &Board, state: State) -> Result<Move> {
        let takes_front =
            state.len == 1 || self.cuts.is_front_best(state.within(self.origin, board.values.len()));
        Ok(if takes_front { Move::front(1) } else { Move::back(1) })
    }
}

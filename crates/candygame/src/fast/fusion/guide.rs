//! Following a game of `ends`: a best move in O(1), and the lead of both moves in O(log n).

use super::valley::push_fused;
use super::{Cuts, Slider};
use crate::error::Result;
use crate::games::guide::Guide;
use crate::memory;
use crate::model::game::{Board, Goal, State};
use crate::model::moves::Move;

/// Each half is built when it is first needed, since a line needs one and a review the other.
pub(crate) struct EndsGuide {
    origin: State,
    pulls: Option<Pulls>,
    replies: Option<Replies>,
}

/// What each value fuses into when it arrives from the row's other end. On any stretch, the end
/// with the greater pull is a best move, though the other may be as good.
struct Pulls {
    as_front: Vec<i128>,
    as_back: Vec<i128>,
}

/// One slider for each move, so that both only ever shrink.
struct Replies {
    cuts: Cuts,
    after_front: Slider,
    after_back: Slider,
}

impl EndsGuide {
    pub fn new(origin: State) -> Self {
        Self { origin, pulls: None, replies: None }
    }
}

fn stack_tops<'a>(values: impl ExactSizeIterator<Item = &'a i64>, goal: Goal) -> Result<Vec<i128>> {
    let mut stack = memory::with_capacity(values.len())?;
    memory::collect(values.map(|&value| push_fused(&mut stack, goal.worth(value.into()))))
}

impl Guide for EndsGuide {
    fn best_move(&mut self, board: &Board, state: State) -> Result<Move> {
        let pulls = match &mut self.pulls {
            Some(pulls) => pulls,
            empty => {
                let values = board.stretch(self.origin)?;
                let mut as_front = stack_tops(values.iter().rev(), board.goal)?;
                as_front.reverse();
                empty.insert(Pulls { as_front, as_back: stack_tops(values.iter(), board.goal)? })
            }
        };
        let left = state.within(self.origin, board.values.len());
        let takes_front = state.len == 1 || pulls.as_front[left.start] >= pulls.as_back[left.end - 1];
        Ok(if takes_front { Move::front(1) } else { Move::back(1) })
    }

    fn move_leads(&mut self, board: &Board, state: State) -> Result<Vec<i128>> {
        let take_front = board.worth(state, Move::front(1));
        if state.len == 1 {
            return Ok(vec![take_front]);
        }
        let left = state.within(self.origin, board.values.len());
        let Replies { cuts, after_front, after_back } = match &mut self.replies {
            Some(replies) => replies,
            empty => {
                let cuts = Cuts::new(&board.stretch(self.origin)?, board.goal)?;
                let (after_front, after_back) =
                    (Slider::new(&cuts, left.clone())?, Slider::new(&cuts, left.clone())?);
                empty.insert(Replies { cuts, after_front, after_back })
            }
        };
        Ok(vec![
            take_front - after_front.lead_of(cuts, left.start + 1..left.end)?,
            board.worth(state, Move::back(1)) - after_back.lead_of(cuts, left.start..left.end - 1)?,
        ])
    }
}

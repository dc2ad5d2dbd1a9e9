//! Minimax with a memo: each position is worked out once, when it is first needed.

use super::memo::Memo;
use crate::error::Result;
use crate::memory;
use crate::model::board::Board;
use crate::model::state::State;
use crate::progress::Watch;

/// One call of the recursion. Calls live in a vector, so a long row cannot overflow the stack.
struct Call {
    state: State,
    moves_tried: usize,
    best: i128,
}

impl Call {
    fn new(state: State) -> Self {
        Self { state, moves_tried: 0, best: i128::MIN }
    }
}

/// The lead of every position that follows `start`. O(positions x moves).
pub(crate) fn top_down(board: &Board, start: State, watch: Watch) -> Result<Memo> {
    let mut memo = Memo::new(board, start)?;
    let mut calls = memory::with_capacity(start.len)?;
    if start.len > 0 {
        calls.push(Call::new(start));
    }
    let mut longest_done = 0;

    while let Some(call) = calls.last_mut() {
        let Some(played) = board.nth_move(call.state, call.moves_tried) else {
            // Every move is tried: remember the best, and return to the caller.
            memo.set(call.state, call.best)?;
            longest_done = call.state.len.max(longest_done);
            watch.report(longest_done, start.len)?;
            calls.pop();
            continue;
        };
        let next = board.after(call.state, played);
        match memo.get(next) {
            Some(reply) => {
                call.best = call.best.max(board.worth(call.state, played) - reply);
                call.moves_tried += 1;
            }
            None => calls.push(Call::new(next)),
        }
    }
    Ok(memo)
}

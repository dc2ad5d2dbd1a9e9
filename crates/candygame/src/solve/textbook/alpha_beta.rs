//! Minimax that stops trying a position's moves once one of them is so good that the opponent would
//! never allow the position.

use super::budget::Budget;
use crate::error::Result;
use crate::model::board::Board;
use crate::model::state::State;
use crate::progress::Watch;

/// Beyond any lead, and far enough from the limits of `i128` for gains to be added to it.
const INFINITY: i128 = i128::MAX / 2;

/// Which first moves need their exact leads.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// Any other move may get any lead that is below the best.
    BestMoves,
    EveryMove,
}

/// The lead of each move from `start`, and how many positions were visited. Exponential time.
pub(crate) fn alpha_beta(
    board: &Board,
    start: State,
    wanted: Wanted,
    watch: Watch,
) -> Result<(Vec<i128>, u64)> {
    let mut budget = Budget::new(board, start, true, watch)?;
    let (mut leads, mut alpha) = (Vec::new(), -INFINITY);
    for played in board.moves(start) {
        let gain = board.worth(start, played);
        let reply = lead(board, board.after(start, played), -INFINITY, gain - alpha, &mut budget)?;
        leads.push(gain - reply);
        if wanted == Wanted::BestMoves {
            // One less than the best so far, so that a move which ties with it is not cut off.
            alpha = alpha.max(gain - reply - 1);
        }
    }
    Ok((leads, budget.visited as u64))
}

/// The exact lead if it lies strictly between `alpha` and `beta`, and otherwise a bound that is
/// outside them on the same side.
fn lead(board: &Board, state: State, mut alpha: i128, beta: i128, budget: &mut Budget) -> Result<i128> {
    budget.visit()?;
    let mut best = if state.len == 0 { 0 } else { -INFINITY };
    for played in board.moves(state) {
        let gain = board.worth(state, played);
        // The move's lead is `gain - reply`, so the window on the reply is this one turned round.
        let reply = lead(board, board.after(state, played), gain - beta, gain - alpha, budget)?;
        best = best.max(gain - reply);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    Ok(best)
}

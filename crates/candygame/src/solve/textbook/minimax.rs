//! The plain game tree: try every move, and every reply to it, remembering nothing.

use super::budget::Budget;
use crate::error::Result;
use crate::model::board::Board;
use crate::model::state::State;
use crate::progress::Watch;

/// The lead of each move from `start`, and how many positions were visited. Exponential time.
pub(crate) fn minimax(board: &Board, start: State, watch: Watch) -> Result<(Vec<i128>, u64)> {
    let mut budget = Budget::new(board, start, false, watch)?;
    let mut leads = Vec::new();
    for played in board.moves(start) {
        leads.push(board.worth(start, played) - lead(board, board.after(start, played), &mut budget)?);
    }
    Ok((leads, budget.visited as u64))
}

fn lead(board: &Board, state: State, budget: &mut Budget) -> Result<i128> {
    budget.visit()?;
    let mut best = None;
    for played in board.moves(state) {
        let reply = lead(board, board.after(state, played), budget)?;
        best = best.max(Some(board.worth(state, played) - reply));
    }
    Ok(best.unwrap_or(0))
}

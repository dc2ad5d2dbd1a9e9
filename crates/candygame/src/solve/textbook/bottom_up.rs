//! The table: fill the shortest positions first, so that each cell reads only finished ones.

use super::memo::Memo;
use crate::error::Result;
use crate::games::guide::Leads;
use crate::model::board::Board;
use crate::model::state::State;
use crate::progress::Watch;

/// The lead of every position that follows `start`. O(positions x moves).
pub(crate) fn bottom_up(board: &Board, start: State, watch: Watch) -> Result<Memo> {
    let mut table = blank_table(board, start, watch)?;
    for len in 1..=start.len {
        watch.report(start.len + len, 2 * start.len)?;
        for state in table.states(len) {
            let leads = board
                .moves(state)
                .map(|played| board.worth(state, played) - table.lead(board.after(state, played)));
            table.set(state, leads.max().unwrap_or(0))?;
        }
    }
    Ok(table)
}

/// Gives a cell to each position that play can reach. A table written for one game gets these from
/// its loop bounds; here they come from the rules.
fn blank_table(board: &Board, start: State, watch: Watch) -> Result<Memo> {
    let mut table = Memo::new(board, start)?;
    table.set(start, 0)?;
    for len in (1..=start.len).rev() {
        watch.report(start.len - len, 2 * start.len)?;
        for state in table.states(len) {
            for played in board.moves(state) {
                table.set(board.after(state, played), 0)?;
            }
        }
    }
    Ok(table)
}

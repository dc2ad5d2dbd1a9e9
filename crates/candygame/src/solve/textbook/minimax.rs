//! The plain game tree: try every move, and every reply to it, remembering nothing.

use std::collections::HashMap;

use crate::error::{Error, ErrorKind, Result};
use crate::model::amount::grouped;
use crate::model::game::{Board, State};

/// The longest row, which is also the deepest recursion.
pub(crate) const MINIMAX_LENGTH: usize = 100;
const MAX_POSITIONS: usize = 500_000_000;

/// The lead of each move from `start`, and how many positions were visited. Exponential time.
pub(crate) fn minimax(board: &Board, start: State) -> Result<(Vec<i128>, u64)> {
    let size = tree_size(board, start, &mut HashMap::new());
    if size > MAX_POSITIONS {
        let message = format!(
            "the row is too long for minimax: its tree has over {} positions",
            grouped(MAX_POSITIONS)
        );
        return Err(
            Error::new(ErrorKind::Limit, message).with_hint("try --method top-down, or a shorter row")
        );
    }
    let mut search = Search { board, visited: 1, size };
    let mut leads = Vec::new();
    for played in board.moves(start) {
        leads.push(board.worth(start, played) - search.lead(board.after(start, played))?);
    }
    Ok((leads, search.visited as u64))
}

struct Search<'a> {
    board: &'a Board<'a>,
    visited: usize,
    size: usize,
}

impl Search<'_> {
    fn lead(&mut self, state: State) -> Result<i128> {
        let board = self.board;
        self.visited += 1;
        board.report_step(self.visited, self.size)?;

        let mut best = None;
        for played in board.moves(state) {
            let lead = board.worth(state, played) - self.lead(board.after(state, played))?;
            best = best.max(Some(lead));
        }
        Ok(best.unwrap_or(0))
    }
}

/// Counts the tree without walking it, so that one too large is refused at once.
fn tree_size(board: &Board, state: State, known: &mut HashMap<State, usize>) -> usize {
    if let Some(&size) = known.get(&state) {
        return size;
    }
    let subtrees = board.moves(state).map(|played| tree_size(board, board.after(state, played), known));
    let size = subtrees.fold(1, usize::saturating_add);
    known.insert(state, size);
    size
}

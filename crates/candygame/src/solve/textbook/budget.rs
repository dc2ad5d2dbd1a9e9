//! Keeps a search of the game tree within its limit.

use std::collections::HashMap;

use crate::error::{Error, ErrorKind, Result};
use crate::model::amount::grouped;
use crate::model::board::Board;
use crate::model::state::State;
use crate::progress::Watch;

/// The longest row, which is also the deepest recursion.
pub(crate) const LONGEST_SEARCH: usize = 100;
const MAX_POSITIONS: usize = 500_000_000;

pub(super) struct Budget<'a> {
    pub visited: usize,
    whole_tree: usize,
    watch: Watch<'a>,
}

impl<'a> Budget<'a> {
    /// Counts the start as visited. Fails at once if the search is sure to go past the limit.
    pub fn new(board: &Board, start: State, prunes: bool, watch: Watch<'a>) -> Result<Self> {
        let fewest = |prunes| Sizes { board, prunes, known: HashMap::new() }.fewest(start, true);
        let whole_tree = fewest(false);
        if whole_tree > MAX_POSITIONS && (!prunes || fewest(true) > MAX_POSITIONS) {
            return Err(too_many());
        }
        Ok(Self { visited: 1, whole_tree, watch })
    }

    #[inline]
    pub fn visit(&mut self) -> Result<()> {
        self.visited += 1;
        if self.visited > MAX_POSITIONS {
            return Err(too_many());
        }
        self.watch.report_step(self.visited, self.whole_tree.min(MAX_POSITIONS))
    }
}

#[cold]
fn too_many() -> Error {
    let message = format!(
        "the row is too long for a search of its tree, which would visit over {} positions",
        grouped(MAX_POSITIONS)
    );
    Error::new(ErrorKind::Limit, message).with_hint("try --method top-down, or a shorter row")
}

/// Counts trees without walking them.
struct Sizes<'a> {
    board: &'a Board<'a>,
    prunes: bool,
    known: HashMap<(State, bool), usize>,
}

impl Sizes<'_> {
    /// The fewest positions that a search visits. Pruning at its luckiest tries all of one player's
    /// moves, and one reply to each.
    fn fewest(&mut self, state: State, tries_all: bool) -> usize {
        if let Some(&size) = self.known.get(&(state, tries_all)) {
            return size;
        }
        let (board, next_tries_all) = (self.board, !(self.prunes && tries_all));
        let subtrees =
            board.moves(state).map(|played| self.fewest(board.after(state, played), next_tries_all));
        let below =
            if tries_all { subtrees.fold(0, usize::saturating_add) } else { subtrees.min().unwrap_or(0) };
        let size = below.saturating_add(1);
        self.known.insert((state, tries_all), size);
        size
    }
}

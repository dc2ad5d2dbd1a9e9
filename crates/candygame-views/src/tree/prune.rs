//! What the textbook alpha-beta search does in a tree: it works on final margins, tries the moves in
//! their listed order, and skips a position's other moves once alpha >= beta.
//!
//! The search is not run. What it gets back from a move is the exact margin if that lies inside the
//! window, and otherwise a number on the same side of the window. Either narrows the window, or closes
//! it, just as the exact margin would. So the windows follow from the exact margins, from the root down,
//! and they are those of the whole search however little of the tree is shown.

use candygame::{ErrorKind, Player, Solver};

use super::grow::{self, Grown};
use super::{Node, Tree};
use crate::error::{Error, Result};

/// The whole tree's positions are counted too, if it has at most this many moves and values.
const MOST_COUNTED_MOVES: usize = 20_000;
const MOST_COUNTED_VALUES: usize = 40;

/// The margins from `low` to `high`. The ends of `i128` stand for infinity, which no margin comes near.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub low: i128,
    pub high: i128,
}

impl Span {
    const ALL: Self = Self { low: i128::MIN, high: i128::MAX };

    /// The two ends, with `None` for infinity.
    pub fn ends(self) -> [Option<i128>; 2] {
        [(self.low != Self::ALL.low).then_some(self.low), (self.high != Self::ALL.high).then_some(self.high)]
    }
}

/// What the search does at a node.
#[derive(Clone, Copy)]
pub(super) enum Visit {
    /// There is no search, or it is left for pupils.
    Unknown,
    Pruned,
    Entered {
        /// Alpha and beta on entry.
        window: Span,
        /// Where the positions that are visited prove the margin to lie.
        proved: Span,
    },
}

/// How many positions a tree has, and how many of them the search skips.
#[derive(Clone, Copy)]
pub(super) struct Saving {
    pub positions: usize,
    pub pruned: usize,
}

pub(super) struct Pruning {
    /// `None` in a blank tree.
    pub shown: Option<Saving>,
    /// For a tree that is cut, and whose whole is small enough to count.
    pub whole: Option<Saving>,
}

impl Tree {
    /// The same tree as an alpha-beta search sees it.
    ///
    /// # Errors
    /// The tree is merged.
    pub fn pruned(mut self) -> Result<Self> {
        if self.options.merge {
            let reason =
                "a merged tree cannot show pruning, since a position's window depends on the way to it";
            return Err(Error::new(ErrorKind::Game, reason));
        }
        self.pruning = Some(match self.options.blank {
            true => Pruning { shown: None, whole: None },
            false => Pruning { shown: Some(search(&mut self.nodes)), whole: self.whole_saving()? },
        });
        Ok(self)
    }

    fn whole_saving(&self) -> Result<Option<Saving>> {
        if !self.is_cut() || self.root().remaining().len() > MOST_COUNTED_VALUES {
            return Ok(None);
        }
        let Grown::Nodes(mut nodes) = grow::nodes(self.root(), false, MOST_COUNTED_MOVES, |_| true)? else {
            return Ok(None);
        };
        grow::evaluate(&Solver::new(), &mut nodes)?;
        Ok(Some(search(&mut nodes)))
    }
}

fn search(nodes: &mut [Node]) -> Saving {
    let windows = windows(nodes);
    let mut proved = vec![Span::ALL; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        let Some(window) = windows[index] else {
            node.visit = Visit::Pruned;
            continue;
        };
        let better = if is_maximising(node) { i128::max } else { i128::min };
        let moves = node.edges.iter().map(|edge| proved[edge.to]);
        let best = moves.reduce(|a, b| Span { low: better(a.low, b.low), high: better(a.high, b.high) });
        proved[index] = best.unwrap_or(Span { low: node.margin(), high: node.margin() });
        node.visit = Visit::Entered { window, proved: proved[index] };
    }
    Saving { positions: nodes.len(), pruned: windows.iter().filter(|window| window.is_none()).count() }
}

/// The window that each node is entered with, or `None` if it is never entered.
fn windows(nodes: &[Node]) -> Vec<Option<Span>> {
    let mut windows = vec![None; nodes.len()];
    windows[0] = Some(Span::ALL);
    for (index, node) in nodes.iter().enumerate() {
        let Some(Span { low: mut alpha, high: mut beta }) = windows[index] else { continue };
        for edge in &node.edges {
            windows[edge.to] = Some(Span { low: alpha, high: beta });
            let margin = nodes[edge.to].margin();
            if is_maximising(node) {
                alpha = alpha.max(margin);
            } else {
                beta = beta.min(margin);
            }
            if alpha >= beta {
                break;
            }
        }
    }
    windows
}

fn is_maximising(node: &Node) -> bool {
    (node.position.turn() == Player::First) != node.position.rules().lower_wins()
}

//! The tree, with the branches that the reader has opened.

use candygame::{Move, Position};
use candygame_views::moves;
use candygame_views::tree::{self, Node, Options};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Record, Result};

/// More would make the browser slow to draw them.
const MAX_NODES: usize = 300;

#[derive(Deserialize)]
pub struct Tree {
    record: Record,
    merge: bool,
    prune: bool,
    blank: bool,
    /// The paths of the open nodes, such as `f1.b1`. The root is always open.
    open: Vec<String>,
}

impl Tree {
    pub fn answer(self) -> Result<Value> {
        let root = self.record.position()?;
        let mut tree = self.opened(&root, &self.paths(&root), self.blank)?;
        if self.prune {
            tree = tree.pruned()?;
        }
        let node = |node: &Node| {
            let can_open = !node.path().is_empty() && !node.position().is_over();
            json!({
                "path": written(node.path()),
                "isOpen": can_open.then(|| !node.is_cut()),
                "words": tree.spoken(node),
            })
        };
        Ok(json!({
            "picture": tree.bare_svg(),
            "file": tree.svg(),
            "legend": format!("{} {}", tree.legend(), tree.key()),
            "size": tree.size(),
            "nodes": Value::from_iter(tree.nodes().iter().map(node)),
        }))
    }

    /// Opens one level after another for as long as the tree stays readable, and closes nothing.
    pub fn unfold(self) -> Result<Value> {
        let root = self.record.position()?;
        // Only the shape matters here, and a blank tree needs no solving.
        let shape = |paths: &[Vec<Move>]| self.opened(&root, paths, true);
        let mut tree = shape(&self.paths(&root))?;
        while let Some(level) = tree.nodes().iter().find(|node| node.is_cut()).map(|node| node.path().len()) {
            let wider = tree.nodes().iter().filter(|node| is_open(node) || node.path().len() == level);
            match shape(&wider.map(|node| node.path().to_vec()).collect::<Vec<_>>()) {
                Ok(next) => tree = next,
                Err(_) => break,
            }
        }
        let open = tree.nodes().iter().skip(1).filter(|node| is_open(node));
        Ok(json!({
            "open": Value::from_iter(open.map(|node| written(node.path()))),
            "limit": tree.is_cut().then(|| format!("Another level would make over {MAX_NODES}, too many to read.")),
        }))
    }

    /// The root's path and the open ones. A path that is not legal leads to no node, so it opens none.
    fn paths(&self, root: &Position) -> Vec<Vec<Move>> {
        let open = self.open.iter().filter_map(|path| moves::parse(root, &path.replace('.', ",")).ok());
        open.chain([Vec::new()]).collect()
    }

    fn opened(&self, root: &Position, paths: &[Vec<Move>], blank: bool) -> Result<tree::Tree> {
        let tree = tree::Tree::opened(root, Options { depth: None, merge: self.merge, blank }, paths)?;
        if tree.nodes().len() > MAX_NODES {
            return Err(format!(
                "that is over {MAX_NODES} positions, too many to read; close a branch, or try a shorter row"
            )
            .into());
        }
        Ok(tree)
    }
}

fn is_open(node: &Node) -> bool {
    !node.is_cut() && !node.position().is_over()
}

fn written(path: &[Move]) -> String {
    path.iter().map(Move::to_string).collect::<Vec<_>>().join(".")
}

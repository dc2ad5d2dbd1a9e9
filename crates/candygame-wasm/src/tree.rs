//! The tree, with the branches that the reader has opened.

use candygame::Move;
use candygame_views::tree::{self, Node, Options};
use candygame_views::{moves, words};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{Record, Result};

/// More would make the browser slow to draw them.
const MAX_NODES: usize = 300;

#[derive(Deserialize)]
pub struct Tree {
    record: Record,
    merge: bool,
    blank: bool,
    /// The paths of the open nodes. Without them, as much is open as stays readable.
    open: Option<Vec<String>>,
}

impl Tree {
    pub fn answer(self) -> Result<Value> {
        let root = self.record.position()?;
        let options = Options { depth: None, merge: self.merge, blank: self.blank };
        let tree = match self.open {
            Some(paths) => {
                let paths = paths.iter().map(|path| moves::parse(&root, path));
                tree::Tree::opened(&root, options, &paths.collect::<candygame_views::Result<Vec<_>>>()?)?
            }
            None => tree::Tree::new(&root, options)?,
        };
        if tree.nodes().len() > MAX_NODES {
            return Err(format!(
                "that is over {MAX_NODES} positions, too many to read; close a branch, or try a shorter row"
            )
            .into());
        }
        let node = |node: &Node| {
            let position = node.position();
            let path = node.path().iter().map(Move::to_string).collect::<Vec<_>>().join(",");
            let spoken = [
                (!path.is_empty()).then(|| format!("after {path}")),
                Some(tree.label(node) + if position.is_over() { "" } else { " left" }),
                tree.mover(node).map(|player| format!("{player} player to move")),
                tree.value(node).map(|value| format!("value {value}")),
                node.is_on_line().then(|| "on the best line".into()),
            ];
            json!({
                "path": path,
                "isOpen": (!position.is_over()).then(|| !node.is_cut()),
                "words": words::capitalised(&spoken.into_iter().flatten().collect::<Vec<_>>().join("; ")),
            })
        };
        Ok(json!({
            "picture": tree.bare_svg(),
            "file": tree.svg(),
            "legend": tree.legend(),
            "size": tree.size(),
            "nodes": Value::from_iter(tree.nodes().iter().map(node)),
        }))
    }
}

//! Finds a tree's nodes, and then their values.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use candygame::{Move, Player, Position, Solver};

use super::{Edge, Node};
use crate::error::Result;
use crate::words;

/// The nodes, breadth first and without values. `None` if they have more than `most` moves.
pub(super) fn nodes(
    root: &Position,
    merge: bool,
    most: usize,
    is_open: impl Fn(&Node) -> bool,
) -> Result<Option<Vec<Node>>> {
    let node =
        |position, path: Vec<Move>| Node { position, path, lead: 0, is_on_line: false, edges: Vec::new() };
    let mut nodes = vec![node(root.clone(), Vec::new())];
    let mut known = HashMap::new();
    let (mut index, mut shown) = (0, 0);
    while let Some(parent) = nodes.get(index) {
        let moves = if is_open(parent) { parent.position.moves() } else { Vec::new() };
        shown += moves.len();
        if shown > most {
            return Ok(None);
        }
        let (position, path) = (parent.position.clone(), parent.path.clone());
        for played in moves {
            let next = position.play(played)?;
            let to = if merge { *known.entry(next.key()).or_insert(nodes.len()) } else { nodes.len() };
            if to == nodes.len() {
                nodes.push(node(next, [path.as_slice(), &[played]].concat()));
            }
            let (gain, taken) = (position.gain(played)?, words::taken(&position, played)?);
            nodes[index].edges.push(Edge { played, gain, taken, to, is_best: false, is_on_line: false });
        }
        index += 1;
    }
    Ok(Some(nodes))
}

/// Gives each node its lead, and marks the best moves and one best line.
pub(super) fn evaluate(nodes: &mut [Node]) -> Result<()> {
    nodes[0].lead = lead(&nodes[0].position, nodes[0].position.solve()?.margin());
    let mut move_leads = HashMap::new();
    for index in 0..nodes.len() {
        if nodes[index].edges.is_empty() {
            continue;
        }
        let position = &nodes[index].position;
        let leads: &Vec<i128> = match move_leads.entry(position.key()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let rated = Solver::new().rate_moves(position)?;
                entry.insert(rated.iter().map(|rated| lead(position, rated.margin())).collect())
            }
        };
        for (at, &lead) in leads.iter().enumerate() {
            nodes[index].edges[at].is_best = lead == nodes[index].lead;
            let Edge { gain, to, .. } = nodes[index].edges[at];
            nodes[to].lead = gain - lead;
        }
    }
    let mut current = Some(0);
    while let Some(index) = current {
        nodes[index].is_on_line = true;
        current = nodes[index].edges.iter_mut().find(|edge| edge.is_best).map(|edge| {
            edge.is_on_line = true;
            edge.to
        });
    }
    Ok(())
}

/// The mover's lead from `position` on, in a game that ends with this margin.
fn lead(position: &Position, margin: i128) -> i128 {
    let (first, second) = position.scores();
    let to_come = margin - (first - second);
    if position.turn() == Player::First { to_come } else { -to_come }
}

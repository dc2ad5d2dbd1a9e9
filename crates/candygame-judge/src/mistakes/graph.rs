//! A row's positions and moves, laid out once so that many models can run on them.

use std::collections::HashMap;

use candygame::{Position, PositionKey, Rules};

/// Amounts are negated in a game that the lower score wins, so that more is always better.
pub struct Graph {
    /// The start is the first.
    pub nodes: Vec<Node>,
    /// Every node comes after those that its moves lead to.
    order: Vec<usize>,
}

pub struct Node {
    pub key: PositionKey,
    /// The sum of what is left.
    pub total: i64,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub gain: i64,
    pub next: usize,
}

impl Graph {
    pub fn new(rules: &Rules, row: &[i64]) -> Self {
        let sign = if rules.lower_wins() { -1 } else { 1 };
        let mut positions = vec![(Position::new(rules, &row.into()), sign * row.iter().sum::<i64>())];
        let mut indices = HashMap::new();
        let mut nodes = Vec::new();
        while let Some((position, total)) = positions.get(nodes.len()).cloned() {
            let taken = |position: &Position| position.scores().0 + position.scores().1;
            let edge = |next: Position| {
                let gain = sign * (taken(&next) - taken(&position)) as i64;
                let next = *indices.entry(next.key()).or_insert_with(|| {
                    positions.push((next, total - gain));
                    positions.len() - 1
                });
                Edge { gain, next }
            };
            let edges =
                position.moves().into_iter().flat_map(|played| position.play(played)).map(edge).collect();
            nodes.push(Node { key: position.key(), total, edges });
        }
        let mut order: Vec<usize> = (0..nodes.len()).collect();
        order.sort_by_cached_key(|&index| positions[index].0.remaining().len());
        Self { nodes, order }
    }

    /// The number of moves, over all positions.
    pub fn steps(&self) -> u64 {
        self.nodes.iter().map(|node| node.edges.len() as u64).sum()
    }

    /// The start's entry in a table, where `entry` works one out from those of later positions.
    pub fn fill<T: Copy + Default>(&self, mut entry: impl FnMut(&Node, &[T]) -> T) -> T {
        let mut table = vec![T::default(); self.nodes.len()];
        for &index in &self.order {
            if !self.nodes[index].edges.is_empty() {
                table[index] = entry(&self.nodes[index], &table);
            }
        }
        table[0]
    }

    /// How many calls a recursion without a memo makes, up to `u64::MAX`.
    pub fn tree_size(&self) -> u64 {
        self.fill(|node, sizes: &[u64]| {
            node.edges.iter().fold(0, |size, edge| sizes[edge.next].saturating_add(size).saturating_add(1))
        })
    }

    /// The first player's lead by a recursion whose memo may hold the entries of earlier rows.
    pub fn lead_with_memo(&self, memo: &mut HashMap<PositionKey, i64>) -> i64 {
        self.fill(|node, leads: &[i64]| {
            let best = node.edges.iter().map(|edge| edge.gain - leads[edge.next]).max();
            *memo.entry(node.key).or_insert(best.unwrap_or(0))
        })
    }
}

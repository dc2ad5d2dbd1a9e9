//! A row's positions and moves, laid out once so that many models can run on them.

use std::collections::HashMap;
use std::sync::LazyLock;

use candygame::{Position, Rules, Side};

use super::game::{Game, Scoring};

/// Amounts are negated in a game that the lower score wins, so that more is always better.
pub struct Graph {
    pub(super) values: Vec<i64>,
    /// The start is the first.
    pub(super) nodes: Vec<Node>,
    /// Every node comes after those that its moves lead to.
    pub(super) order: Vec<usize>,
}

pub(super) struct Node {
    pub start: usize,
    pub len: usize,
    /// The M of a game with a cap, and otherwise 1.
    pub cap: usize,
    /// The sum of what is left.
    pub total: i64,
    /// The mover's lead, with perfect play.
    pub lead: i64,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub gain: i64,
    pub next: usize,
    pub is_from_back: bool,
}

/// A cap picks among the moves of this game.
static ANY_TAKE: LazyLock<Rules> = LazyLock::new(|| "front:any".parse().expect("it is a game"));

impl Node {
    pub fn end(&self) -> usize {
        (self.start + self.len).saturating_sub(1)
    }
}

impl Graph {
    pub fn new(rules: &Rules, row: &[i64]) -> Self {
        Self::of(&Game::plain(rules), row, u64::MAX).expect("there is no limit on the steps")
    }

    /// `None` if there are more than `most_steps` moves in all.
    pub(super) fn of(game: &Game, row: &[i64], most_steps: u64) -> Option<Self> {
        let mut row = row.to_vec();
        if game.is_reversed {
            row.reverse();
        }
        let values: Vec<i64> = row.iter().map(|value| game.sign() * value).collect();
        let start = Position::new(if game.cap.is_some() { &ANY_TAKE } else { &game.rules }, &row[..].into());
        let mut found = vec![(start, game.cap.map_or(1, |cap| cap.first), values.iter().sum::<i64>())];
        let (mut indices, mut nodes, mut steps) = (HashMap::new(), Vec::new(), 0);
        while let Some((position, cap, total)) = found.get(nodes.len()).cloned() {
            let mut moves = position.moves();
            moves.truncate(game.cap.map_or(usize::MAX, |rule| rule.largest_take(cap)));
            steps += moves.len() as u64;
            if steps > most_steps {
                return None;
            }
            let mut edges = Vec::with_capacity(moves.len());
            for played in moves {
                let next = position.play(played).ok()?;
                let scored = |position: &Position| position.scores().0 + position.scores().1;
                let taken = game.sign() * (scored(&next) - scored(&position)) as i64;
                let next_cap =
                    game.cap.filter(|_| !next.is_over()).map_or(1, |rule| rule.after(cap, played.count()));
                let next = *indices.entry((next.key(), next_cap)).or_insert_with(|| {
                    found.push((next, next_cap, total - taken));
                    found.len() - 1
                });
                let gain = match game.scoring {
                    Scoring::Taken => taken,
                    Scoring::Left => total - taken,
                    Scoring::TakenAndLeft => total,
                };
                edges.push(Edge { gain, next, is_from_back: played.side() == Side::Back });
            }
            let (start, len) = (position.remaining().next().unwrap_or(0), position.remaining().len());
            nodes.push(Node { start, len, cap, total, lead: 0, edges });
        }
        let mut order: Vec<usize> = (0..nodes.len()).collect();
        order.sort_by_key(|&index| nodes[index].len);
        for &index in &order {
            let leads = nodes[index].edges.iter().map(|edge| edge.gain.saturating_sub(nodes[edge.next].lead));
            nodes[index].lead = leads.max().unwrap_or(0);
        }
        Some(Self { values, nodes, order })
    }

    /// The number of moves, over all positions.
    pub fn steps(&self) -> u64 {
        self.nodes.iter().map(|node| node.edges.len() as u64).sum()
    }

    /// A table, where `entry` works out a position's entry from those of later positions.
    pub(super) fn fill<T: Copy + Default>(&self, mut entry: impl FnMut(usize, &[T]) -> T) -> Vec<T> {
        let mut table = vec![T::default(); self.nodes.len()];
        for &index in &self.order {
            table[index] = entry(index, &table);
        }
        table
    }

    /// How many calls a recursion without a memo makes, up to `u64::MAX`.
    pub fn tree_size(&self) -> u64 {
        self.fill(|index, sizes: &[u64]| {
            let edges = self.nodes[index].edges.iter();
            edges.fold(0, |size, edge| sizes[edge.next].saturating_add(size).saturating_add(1))
        })[0]
    }

    /// The first player's lead by a recursion whose memo may hold the entries of earlier rows.
    pub(super) fn lead_with_memo(&self, memo: &mut HashMap<[usize; 3], i64>) -> i64 {
        self.fill(|index, leads: &[i64]| {
            let node = &self.nodes[index];
            let best = node.edges.iter().map(|edge| edge.gain.saturating_sub(leads[edge.next])).max();
            *memo.entry([node.start, node.len, node.cap]).or_insert(best.unwrap_or(0))
        })[0]
    }
}

//! Right recursions whose memo takes a stored 0 or -1 for "not yet known", and so solves it again.

use super::game::Game;
use super::graph::Graph;
use super::table::{Cell, Table, Turn};

/// For each such recursion, the most calls that one position of `row` costs it.
pub fn calls_of_blind_memos(game: &Game, row: &[i64]) -> Vec<u64> {
    let Some(graph) = Graph::of(game, row, 100_000) else { return Vec::new() };
    let by_rounds = [Cell::FirstScore, Cell::Margin].map(|cell| Table { by_rounds: true, ..Table::of(cell) });
    let tables = Cell::ALL.map(Table::of).into_iter().chain(by_rounds);
    // The graph negates the values where the lower score wins.
    tables.flat_map(|table| [0, -game.sign()].map(|unknown| calls(&graph, &table, unknown))).collect()
}

fn calls(graph: &Graph, table: &Table, unknown: i64) -> u64 {
    let after = |turn: Turn| usize::from(table.cell.knows_the_turn() && turn == Turn::First);
    let mut is_reached = vec![[false; 2]; graph.nodes.len()];
    is_reached[0][Turn::First as usize] = true;
    for &index in graph.order.iter().rev() {
        for turn in [Turn::First, Turn::Second] {
            for edge in &graph.nodes[index].edges {
                is_reached[edge.next][after(turn)] |= is_reached[index][turn as usize];
            }
        }
    }
    let calls = graph.fill(|index, calls: &[[u64; 2]]| {
        let node = &graph.nodes[index];
        [Turn::First, Turn::Second].map(|turn| {
            let is_known = table.turns().contains(&turn) && table.cell.right(node, turn) != unknown;
            let again = node.edges.iter().filter(|_| is_reached[index][turn as usize] && !is_known);
            again.map(|edge| calls[edge.next][after(turn)]).fold(1, u64::saturating_add)
        })
    });
    calls.into_iter().flatten().max().unwrap_or(0)
}

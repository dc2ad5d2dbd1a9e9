//! The usual dynamic programs, each with a flaw.

use super::graph::{Edge, Graph, Node};

/// What a program keeps in its table.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// The mover's lead.
    Lead,
    /// The mover's score.
    Score,
    /// The first player's score, which one player raises and the other lowers.
    FirstScore,
    /// The margin, likewise.
    Margin,
}

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    /// A maximum starts at this.
    Floor(i64),
    /// A minimum starts at this.
    Ceiling(i64),
    /// A maximum starts at minus this, and a minimum at this.
    Bounds(i64),
    /// Where all that is left can be taken, so can more, for a result of 0.
    ZeroPastTheEnd,
    /// All that is left is taken whenever that is allowed.
    TakesTheRest,
    /// Entries are integers of this many bits.
    Bits(u32),
    SinglePrecision,
    /// The second player takes the best gain, the first or the last of equals.
    GreedyReply {
        prefers_last: bool,
    },
    /// The second player takes the best gain, and searches only among equals.
    GreedyOrBestReply,
    /// The second player helps the first.
    HelpfulReply,
    /// The last of several moves is never tried.
    SkipsAMove,
}

impl Entry {
    pub fn is_score(self) -> bool {
        matches!(self, Self::Score | Self::FirstScore)
    }
}

/// The entry of the start, for the first player.
pub fn solve(graph: &Graph, entry: Entry, flaw: Flaw) -> i64 {
    let (floor, ceiling) = match flaw {
        Flaw::Floor(floor) => (floor, i64::MAX),
        Flaw::Ceiling(ceiling) => (i64::MIN, ceiling),
        Flaw::Bounds(bound) => (-bound, bound),
        _ => (i64::MIN, i64::MAX),
    };
    let stored = |value: i64| match flaw {
        Flaw::Bits(bits) => value << (64 - bits) >> (64 - bits),
        Flaw::SinglePrecision => value as f32 as i64,
        _ => value,
    };
    // Each position has an entry for either player to move. Some tables need only the first.
    let (first, _) = graph.fill(|node, table: &[(i64, i64)]| {
        let last_move = || node.edges.iter().position(|edge| graph.nodes[edge.next].edges.is_empty());
        let (edges, floor) = match flaw {
            Flaw::TakesTheRest => (last_move().map_or(&node.edges[..], |at| &node.edges[at..=at]), floor),
            Flaw::ZeroPastTheEnd
                if last_move().is_some() && node.edges.len() < graph.nodes[0].edges.len().max(3) =>
            {
                (&node.edges[..], 0)
            }
            Flaw::SkipsAMove => (&node.edges[..node.edges.len().max(2) - 1], floor),
            _ => (&node.edges[..], floor),
        };
        let own = |edge: &Edge| match entry {
            Entry::Lead => edge.gain - table[edge.next].0,
            Entry::Score => node.total - table[edge.next].0.min(ceiling),
            Entry::FirstScore | Entry::Margin => edge.gain + table[edge.next].1,
        };
        let reply = |edge: &Edge| stored(table[edge.next].0 - if entry.is_score() { 0 } else { edge.gain });
        let best = edges.iter().map(|edge| stored(own(edge))).fold(floor, i64::max);
        let is_by_turns = matches!(entry, Entry::FirstScore | Entry::Margin);
        (best, if is_by_turns { best_reply(node, edges, flaw, reply).min(ceiling) } else { 0 })
    });
    first
}

fn best_reply(node: &Node, edges: &[Edge], flaw: Flaw, result: impl Fn(&Edge) -> i64) -> i64 {
    let best_gain = node.edges.iter().map(|edge| edge.gain).max();
    let mut greedy = edges.iter().filter(|edge| Some(edge.gain) == best_gain).map(&result);
    let reply = match flaw {
        Flaw::GreedyReply { prefers_last: false } => greedy.next(),
        Flaw::GreedyReply { prefers_last: true } => greedy.next_back(),
        Flaw::GreedyOrBestReply => greedy.min(),
        Flaw::HelpfulReply => edges.iter().map(&result).max(),
        _ => edges.iter().map(&result).min(),
    };
    reply.unwrap_or(0)
}

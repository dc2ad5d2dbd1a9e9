//! The one dynamic program that nearly every solution is, with a setting for each place where it can slip.

use super::graph::{Edge, Graph, Node};

/// [`Table::of`] gives a right program.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub cell: Cell,
    /// The reply is worked out on the spot, so only the first player's turns have cells.
    pub by_rounds: bool,
    pub base: Option<Base>,
    /// Where a maximum starts.
    pub floor: i64,
    /// Where a minimum starts.
    pub ceiling: i64,
    pub moves: Moves,
    pub flip: Option<Flip>,
    /// The first player takes the minimum.
    pub picks_least: bool,
    pub opponent: Opponent,
    pub width: Width,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The mover's lead.
    Lead,
    /// The mover's score.
    Score,
    /// The first player's score, which one player raises and the other lowers.
    FirstScore,
    /// The margin, likewise.
    Margin,
}

/// Whose move it is. A table of the mover's results knows only `First`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    First,
    Second,
}

/// Positions that are given a value outright.
#[derive(Clone, Copy, Debug)]
pub struct Base {
    pub positions: Positions,
    pub worth: Worth,
    pub for_second: ForSecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Positions {
    Exactly(usize),
    UpTo(usize),
    /// Those where one move takes all.
    Finishable,
    /// Those with no more values than the cap on a move, plus this.
    UpToTheCap(usize),
    /// The first value of the row on its own, or the last.
    FirstAlone,
    LastAlone,
}

/// What a base position is said to be worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Right,
    Fixed(i64),
    Total,
    MinusTotal,
    First,
    Last,
    LargerEnd,
    FirstLessLast,
    Gap,
}

/// What a base position holds on the second player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForSecond {
    /// The worth goes to the second player.
    Theirs,
    /// The same as on the first player's turn.
    Same,
    Zero,
    /// It is worked out from the moves.
    Searched,
}

/// The moves that are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    All,
    /// None that takes all that is left, unless it is the only one.
    NoFinish,
    /// Near the end, also one that goes past it, for a result of 0.
    PastTheEnd,
}

/// Some of a position's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    All,
    Nth(usize),
    Fronts,
    Backs,
}

/// Terms of a move's sum that have the wrong sign.
#[derive(Clone, Copy, Debug)]
pub struct Flip {
    pub gain: bool,
    /// The result of what the move leaves.
    pub rest: bool,
    pub which: Which,
    /// `None` for both players.
    pub turn: Option<Turn>,
}

/// How the second player chooses, in a table that knows whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Best,
    /// The best for the first player, after these moves of a round.
    Helpful(Which),
    /// The best gain, and the first or the last of equals.
    Greedy {
        prefers_last: bool,
    },
    /// The best gain, with a search only among equals.
    GreedyOrBest,
}

/// How a cell is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Bits(u32),
    SinglePrecision,
}

/// Gives the cell of the position that a move leads to.
pub type Read<'a> = &'a mut dyn FnMut(&Edge, Turn) -> i64;

impl Cell {
    pub const ALL: [Self; 4] = [Self::Lead, Self::Score, Self::FirstScore, Self::Margin];

    pub fn is_score(self) -> bool {
        matches!(self, Self::Score | Self::FirstScore)
    }

    pub fn knows_the_turn(self) -> bool {
        matches!(self, Self::FirstScore | Self::Margin)
    }

    /// What a right table holds.
    pub fn right(self, node: &Node, turn: Turn) -> i64 {
        let lead = if turn == Turn::First { node.lead } else { -node.lead };
        if self.is_score() { node.total.midpoint(lead) } else { lead }
    }
}

impl Which {
    fn includes(self, index: usize, edge: &Edge) -> bool {
        match self {
            Self::All => true,
            Self::Nth(nth) => index == nth,
            Self::Fronts => !edge.is_from_back,
            Self::Backs => edge.is_from_back,
        }
    }
}

impl Base {
    pub fn new(positions: Positions, worth: Worth) -> Option<Self> {
        Some(Self { positions, worth, for_second: ForSecond::Theirs })
    }

    fn covers(self, graph: &Graph, node: &Node) -> bool {
        match self.positions {
            Positions::Exactly(len) => node.len == len,
            _ if node.len == 0 => false,
            Positions::UpTo(len) => node.len <= len,
            Positions::Finishable => is_finishable(graph, node),
            Positions::UpToTheCap(more) => node.len <= node.cap + more,
            Positions::FirstAlone => node.len == 1 && node.start == 0,
            Positions::LastAlone => node.len == 1 && node.start + 1 == graph.values.len(),
        }
    }

    fn value(self, graph: &Graph, node: &Node, cell: Cell, turn: Turn) -> Option<i64> {
        let values = &graph.values;
        let (first, last) = (values[node.start], values[node.end() % values.len()]);
        let worth = match self.worth {
            Worth::Right => cell.right(node, Turn::First),
            Worth::Fixed(value) => value,
            Worth::Total => node.total,
            Worth::MinusTotal => -node.total,
            Worth::First => first,
            Worth::Last => last,
            Worth::LargerEnd => first.max(last),
            Worth::FirstLessLast => first - last,
            Worth::Gap => (first - last).abs(),
        };
        match (turn, self.for_second) {
            (Turn::First, _) | (_, ForSecond::Same) => Some(worth),
            (_, ForSecond::Theirs) if cell.is_score() => Some(node.total.saturating_sub(worth)),
            (_, ForSecond::Theirs) => Some(-worth),
            (_, ForSecond::Zero) => Some(0),
            (_, ForSecond::Searched) => None,
        }
    }
}

fn is_finishable(graph: &Graph, node: &Node) -> bool {
    node.edges.iter().any(|edge| graph.nodes[edge.next].len == 0)
}

impl Table {
    pub fn of(cell: Cell) -> Self {
        Self {
            cell,
            by_rounds: false,
            base: None,
            floor: i64::MIN,
            ceiling: i64::MAX,
            moves: Moves::All,
            flip: None,
            picks_least: false,
            opponent: Opponent::Best,
            width: Width::Bits(64),
        }
    }

    /// The turns that have cells.
    pub fn turns(&self) -> &'static [Turn] {
        if self.cell.knows_the_turn() && !self.by_rounds {
            &[Turn::First, Turn::Second]
        } else {
            &[Turn::First]
        }
    }

    /// The value of a position that is not worked out from its moves.
    pub fn given(&self, graph: &Graph, node: &Node, turn: Turn) -> Option<i64> {
        if let Some(base) = self.base
            && base.covers(graph, node)
            && let Some(value) = base.value(graph, node, self.cell, turn)
        {
            return Some(value);
        }
        (node.len == 0).then_some(0)
    }

    /// Works out a position's cell from those that its moves lead to.
    pub fn work_out(&self, graph: &Graph, node: &Node, turn: Turn, read: Read) -> i64 {
        self.choose(graph, node, turn, self.opponent == Opponent::Helpful(Which::All), read)
    }

    fn choose(&self, graph: &Graph, node: &Node, turn: Turn, helps: bool, read: Read) -> i64 {
        let maximises = if turn == Turn::First { !self.picks_least } else { helps };
        let mut best = if maximises { self.floor } else { self.ceiling };
        let mut keep = |result: i64| best = if maximises { best.max(result) } else { best.min(result) };
        if self.moves == Moves::PastTheEnd
            && is_finishable(graph, node)
            && node.edges.len() < graph.nodes[0].edges.len().max(3)
        {
            keep(0);
        }
        for index in 0..node.edges.len() {
            if self.tries(graph, node, turn, index) {
                keep(self.result(graph, node, turn, index, read));
            }
        }
        best
    }

    fn tries(&self, graph: &Graph, node: &Node, turn: Turn, index: usize) -> bool {
        let edges = &node.edges;
        let gain = |&index: &usize| edges[index].gain;
        match (self.moves, self.opponent, turn) {
            _ if edges.len() == 1 => true,
            (Moves::NoFinish, ..) => graph.nodes[edges[index].next].len > 0,
            (_, Opponent::Greedy { prefers_last: false }, Turn::Second) => {
                (0..edges.len()).rev().max_by_key(gain) == Some(index)
            }
            (_, Opponent::Greedy { prefers_last: true }, Turn::Second) => {
                (0..edges.len()).max_by_key(gain) == Some(index)
            }
            (_, Opponent::GreedyOrBest, Turn::Second) => edges.iter().all(|other| other.gain <= gain(&index)),
            _ => true,
        }
    }

    /// What one move comes to.
    fn result(&self, graph: &Graph, node: &Node, turn: Turn, index: usize, read: Read) -> i64 {
        let edge = &node.edges[index];
        let next = &graph.nodes[edge.next];
        let (mut gain, mut rest) = match (self.cell, turn) {
            (Cell::Lead, _) => (edge.gain, read(edge, turn).saturating_neg()),
            (Cell::Score, _) => (node.total, read(edge, turn).min(self.ceiling).saturating_neg()),
            (_, Turn::First) if self.by_rounds && next.len == 0 => (edge.gain, read(edge, Turn::First)),
            (_, Turn::First) if self.by_rounds => {
                let helps = matches!(self.opponent, Opponent::Helpful(which) if which.includes(index, edge));
                (edge.gain, self.choose(graph, next, Turn::Second, helps, read))
            }
            (_, Turn::First) => (edge.gain, read(edge, Turn::Second)),
            (_, Turn::Second) => (self.credit(edge, turn), read(edge, Turn::First)),
        };
        if let Some(flip) = self.flip
            && flip.which.includes(index, edge)
            && flip.turn.is_none_or(|only| only == turn)
        {
            if flip.gain {
                gain = gain.saturating_neg();
            }
            if flip.rest {
                rest = rest.saturating_neg();
            }
        }
        let sum = gain.saturating_add(rest);
        match self.width {
            Width::Bits(bits) => sum << (64 - bits) >> (64 - bits),
            Width::SinglePrecision => sum as f32 as i64,
        }
    }

    /// What a move adds to the cell of a table that knows whose turn it is.
    pub fn credit(&self, edge: &Edge, turn: Turn) -> i64 {
        match (turn, self.cell) {
            (Turn::First, _) => edge.gain,
            (Turn::Second, Cell::Margin) => -edge.gain,
            (Turn::Second, _) => 0,
        }
    }
}

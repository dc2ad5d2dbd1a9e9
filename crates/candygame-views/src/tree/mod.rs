//! The minimax tree: every way that a game can go, and what each position is worth.

mod dot;
mod grow;
mod json;
mod layout;
mod route;
mod svg;
mod text;

use candygame::{Move, Player, Position};

use crate::error::{Error, Result};
use crate::moves;
use crate::words::{self, counted, grouped};

/// The most values that a tree is made for.
pub const MAX_LENGTH: usize = 2_000;
/// The most moves that a tree may show.
pub const MAX_MOVES: usize = 2_000;
/// The most moves that a tree shows unasked.
const READABLE_MOVES: usize = 128;

/// What to show of a tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// How many moves deep. `None` is as deep as stays readable.
    pub depth: Option<usize>,
    /// Whether repeated positions become one node.
    pub merge: bool,
    /// Whether values and the best line are left for pupils to find.
    pub blank: bool,
}

/// The top of the tree below one position. Its values are exact however much is cut off.
pub struct Tree {
    /// Breadth first, from the root.
    nodes: Vec<Node>,
    options: Options,
}

/// A position in a [`Tree`].
pub struct Node {
    position: Position,
    /// The moves by which the root first reaches it.
    path: Vec<Move>,
    /// The mover's score minus the other's, from here on.
    lead: i128,
    is_on_line: bool,
    edges: Vec<Edge>,
}

struct Edge {
    played: Move,
    gain: i128,
    /// What it takes, in words.
    taken: String,
    to: usize,
    is_best: bool,
    is_on_line: bool,
}

impl Tree {
    /// The tree below `root`.
    ///
    /// # Errors
    /// More than [`MAX_LENGTH`] values are left, or the depth asked for has over [`MAX_MOVES`] moves.
    pub fn new(root: &Position, options: Options) -> Result<Self> {
        check_length(root)?;
        let grown =
            |depth: usize, most| grow::nodes(root, options.merge, most, |node| node.path.len() < depth);
        let deepest = |most| -> Result<usize> {
            let mut depth = 0;
            while let Some(nodes) = grown(depth + 1, most)? {
                depth += 1;
                if !nodes.iter().any(Node::is_cut) {
                    break;
                }
            }
            Ok(depth)
        };
        let depth = options.depth.map_or_else(|| deepest(READABLE_MOVES).map(|depth| depth.max(1)), Ok)?;
        match grown(depth, MAX_MOVES)? {
            Some(nodes) => Self::valued(nodes, options),
            None => Err(too_large(&match deepest(MAX_MOVES)? {
                0 => "try a shorter row".into(),
                depth => format!("try a depth of at most {depth}, or a shorter row"),
            })),
        }
    }

    /// The tree in which just the nodes at the ends of `paths` show their moves.
    ///
    /// # Errors
    /// As for [`Self::new`], or a path is not legal.
    pub fn opened(root: &Position, options: Options, paths: &[Vec<Move>]) -> Result<Self> {
        check_length(root)?;
        let keys =
            paths.iter().map(|path| Ok(moves::played(root, path)?.key())).collect::<Result<Vec<_>>>()?;
        let is_open = |node: &Node| match options.merge {
            true => keys.contains(&node.position.key()),
            false => paths.contains(&node.path),
        };
        let nodes = grow::nodes(root, options.merge, MAX_MOVES, is_open)?;
        Self::valued(nodes.ok_or_else(|| too_large("close a branch, or try a shorter row"))?, options)
    }

    fn valued(mut nodes: Vec<Node>, options: Options) -> Result<Self> {
        if !options.blank {
            grow::evaluate(&mut nodes)?;
        }
        Ok(Self { nodes, options })
    }

    /// The nodes, breadth first from the root.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether some branch stops before its game does.
    pub fn is_cut(&self) -> bool {
        self.nodes.iter().any(Node::is_cut)
    }

    /// The most moves from the root to a node.
    pub fn depth(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.path.len())
    }

    /// A node's value, unless the tree is blank. Merged nodes are reached with different scores, so
    /// they have a lead in place of a margin.
    pub fn value(&self, node: &Node) -> Option<String> {
        let units = if self.options.merge { node.lead } else { node.margin() };
        (!self.options.blank).then(|| words::signed(node.position.row(), units))
    }

    /// What a node holds: the values that are left, or how the game ended.
    pub fn label(&self, node: &Node) -> String {
        match node.position.is_over() {
            false => words::left(&node.position, 7),
            true if self.options.merge => "end".into(),
            true => words::scores(node.position.row(), node.position.scores()),
        }
    }

    /// What the values mean.
    pub fn legend(&self) -> String {
        let (own, other) = if self.root().rules().lower_wins() { ("low", "high") } else { ("high", "low") };
        let opening = if self.options.blank { "Fill in each" } else { "Each value is the" };
        if self.options.merge {
            format!(
                "{opening} lead: the score of the player to move minus the other's, from there on, with perfect \
                 play. The player to move wants it {own}."
            )
        } else {
            format!(
                "{opening} final margin with perfect play: the first player's score minus the second's. The first \
                 player wants it {own}, and the second wants it {other}."
            )
        }
    }

    /// How many nodes there are, and how many merging saved.
    pub fn size(&self) -> String {
        let nodes = counted(self.nodes.len(), "position");
        let shown = if self.is_cut() { format!("{nodes} shown") } else { nodes };
        if !self.options.merge {
            return format!("{shown}.");
        }
        // Every move shortens the row, so longest first is an order in which routes can be added up.
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.nodes[index].position.remaining().len()));
        let mut routes = vec![0_usize; self.nodes.len()];
        routes[0] = 1;
        for index in order {
            for edge in &self.nodes[index].edges {
                routes[edge.to] = routes[edge.to].saturating_add(routes[index]);
            }
        }
        const BILLION: usize = 1_000_000_000;
        match routes.into_iter().fold(0, usize::saturating_add) {
            unmerged @ ..=BILLION => format!("{shown}, in place of {} without merging.", grouped(unmerged)),
            _ => format!("{shown}, in place of over a billion without merging."),
        }
    }

    fn root(&self) -> &Position {
        &self.nodes[0].position
    }

    fn title(&self) -> String {
        format!("The tree of {} on {}", self.root().rules(), words::left(self.root(), 12))
    }

    /// Who moves at a node. A merged node may be either player's.
    pub fn mover(&self, node: &Node) -> Option<Player> {
        (!self.options.merge && !node.position.is_over()).then(|| node.position.turn())
    }
}

impl Node {
    /// The position, as first reached.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves by which the root first reaches it.
    pub fn path(&self) -> &[Move] {
        &self.path
    }

    /// Whether it has moves that are not shown.
    pub fn is_cut(&self) -> bool {
        self.edges.is_empty() && !self.position.is_over()
    }

    /// Whether the best line passes through it.
    pub fn is_on_line(&self) -> bool {
        self.is_on_line
    }

    fn margin(&self) -> i128 {
        let (first, second) = self.position.scores();
        first - second + if self.position.turn() == Player::First { self.lead } else { -self.lead }
    }
}

fn check_length(root: &Position) -> Result<()> {
    match root.remaining().len() {
        ..=MAX_LENGTH => Ok(()),
        length => Err(Error::limit(format_args!(
            "the tree of {} is too large to read; try a row of at most {}",
            counted(length, "value"),
            grouped(MAX_LENGTH)
        ))),
    }
}

fn too_large(advice: &str) -> Error {
    Error::limit(format_args!(
        "the tree is too large to read, with over {}; {advice}",
        counted(MAX_MOVES, "move")
    ))
}

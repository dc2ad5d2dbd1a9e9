//! The words in and round a tree, which all its formats share.

use std::cmp::Reverse;

use candygame::Move;

use super::prune::{Pruning, Saving, Visit};
use super::{Edge, Node, Tree};
use crate::words::{self, BLANK, counted, grouped};

impl Tree {
    /// What a node holds: the values that are left, or how the game ended.
    pub(super) fn label(&self, node: &Node) -> String {
        match node.position.is_over() {
            false => words::listed(&node.position, 7),
            true if self.options.merge => "end".into(),
            true => words::scores(node.position.row(), node.position.scores()),
        }
    }

    /// A node's value, unless the tree is blank. Merged nodes are reached with different scores, so
    /// they have a lead in place of a margin. A search that prunes may learn only a bound, or nothing.
    pub fn value(&self, node: &Node) -> Option<String> {
        let signed = |units| words::signed(node.position.row(), units);
        (!self.options.blank).then(|| match node.visit {
            Visit::Unknown if self.options.merge => signed(node.lead),
            Visit::Unknown => signed(node.margin()),
            Visit::Pruned => "pruned".into(),
            Visit::Entered { proved, .. } if proved.low == proved.high => signed(proved.low),
            Visit::Entered { window, proved } if proved.high <= window.low => {
                format!("≤ {}", signed(proved.high))
            }
            Visit::Entered { proved, .. } => format!("≥ {}", signed(proved.low)),
        })
    }

    /// The alpha and beta with which the search enters a node.
    pub(super) fn window(&self, node: &Node) -> Option<[String; 2]> {
        let end = |end: Option<i128>, infinity: &str| {
            end.map_or_else(|| infinity.into(), |units| words::signed(node.position.row(), units))
        };
        match node.visit {
            Visit::Unknown => self.pruning.as_ref().map(|_| [BLANK; 2].map(String::from)),
            Visit::Pruned => None,
            Visit::Entered { window, .. } => {
                let [alpha, beta] = window.ends();
                Some([end(alpha, "-∞"), end(beta, "+∞")])
            }
        }
    }

    /// A merged node's cap, without which two that differ could look alike.
    pub(super) fn cap_words(&self, node: &Node) -> Option<String> {
        self.cap(node).filter(|_| self.options.merge).map(|cap| format!("cap {cap}"))
    }

    /// The small line in a picture's node.
    pub(super) fn note(&self, node: &Node) -> Option<String> {
        self.window(node).map(|[alpha, beta]| format!("[{alpha}, {beta}]")).or_else(|| self.cap_words(node))
    }

    /// All that a picture shows of a node, for a screen reader.
    pub fn spoken(&self, node: &Node) -> String {
        let path: Vec<String> = node.path.iter().map(Move::to_string).collect();
        let parts = [
            (!path.is_empty()).then(|| format!("after {}", path.join(","))),
            Some(self.label(node) + if node.position.is_over() { "" } else { " left" }),
            self.cap_words(node),
            self.mover(node).map(|player| format!("{player} player to move")),
            self.window(node)
                .filter(|_| !self.options.blank)
                .map(|[alpha, beta]| format!("alpha {alpha}, beta {beta}")),
            self.value(node).map(|value| if node.is_pruned() { value } else { format!("value {value}") }),
            node.is_on_line.then(|| "on the best line".into()),
        ];
        words::capitalised(&parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }

    pub(super) fn title(&self) -> String {
        format!("The tree of {}", words::subject(self.root()))
    }

    /// What the values mean.
    pub fn legend(&self) -> String {
        let is_low = self.root().rules().lower_wins();
        let (own, other) = if is_low { ("low", "high") } else { ("high", "low") };
        let opening = if self.options.blank { "Fill in each" } else { "Each value is the" };
        if self.options.merge {
            let cap =
                if self.has_cap { " The cap is the most values that the next move may take." } else { "" };
            return format!(
                "{opening} lead: the score of the player to move minus the other's, from there on, with perfect \
                 play. The player to move wants it {own}.{cap}"
            );
        }
        let mut legend = format!(
            "{opening} final margin with perfect play: the first player's score minus the second's. The first \
             player wants it {own}, and the second wants it {other}."
        );
        if self.pruning.is_some() {
            let (raises, lowers) = if is_low { ("second", "first") } else { ("first", "second") };
            legend += &format!(
                " Alpha-beta tries the moves in the order shown, and enters each position with a window [α, β]: \
                 the {raises} player is already sure of α, and the {lowers} of β. Once α ≥ β it prunes the \
                 position's other moves, {}.",
                match self.options.blank {
                    true => "so fill in the windows too, and cross out what is pruned",
                    false => "so it may learn only that the value is at most (≤) or at least (≥) some number",
                }
            );
        }
        legend
    }

    /// What a picture's marks mean.
    pub fn key(&self) -> String {
        let marks = [
            (!self.options.blank, "The thick line is perfect play."),
            (
                self.nodes.iter().any(Node::is_pruned),
                "A cross marks each move that is pruned, and all below it is dashed.",
            ),
            (self.is_cut(), "A plus sign marks a branch that goes on."),
        ];
        marks
            .into_iter()
            .filter_map(|(is_used, words)| is_used.then_some(words))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// How many nodes there are, and how many merging or pruning saved.
    pub fn size(&self) -> String {
        const BILLION: usize = 1_000_000_000;
        let nodes = counted(self.nodes.len(), "position");
        let shown = if self.is_cut() { format!("{nodes} shown") } else { nodes };
        if let Some(Pruning { shown: Some(saving), whole }) = &self.pruning {
            let whole = whole.map(|whole| {
                format!(" In the whole tree of {}, it {}.", grouped(whole.positions), saved(whole))
            });
            return format!("{shown}, of which alpha-beta {}.{}", saved(*saving), whole.unwrap_or_default());
        }
        match self.options.merge.then(|| self.unmerged_size()) {
            None => format!("{shown}."),
            Some(unmerged @ ..=BILLION) => {
                format!("{shown}, in place of {} without merging.", grouped(unmerged))
            }
            Some(_) => format!("{shown}, in place of over a billion without merging."),
        }
    }

    /// The number of routes from the root to any node.
    fn unmerged_size(&self) -> usize {
        // Every move shortens the row, so longest first is an order in which routes can be added up.
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_by_key(|&index| Reverse(self.nodes[index].position.remaining().len()));
        let mut routes = vec![0_usize; self.nodes.len()];
        routes[0] = 1;
        for index in order {
            for edge in &self.nodes[index].edges {
                routes[edge.to] = routes[edge.to].saturating_add(routes[index]);
            }
        }
        routes.into_iter().fold(0, usize::saturating_add)
    }
}

impl Edge {
    /// The words on a picture's move.
    pub(super) fn label(&self) -> String {
        format!("take {}", self.taken)
    }
}

fn saved(Saving { positions, pruned }: Saving) -> String {
    format!("visits {} and saves {}", grouped(positions - pruned), grouped(pruned))
}

//! The tree as JSON.

use candygame::{Move, Player, Rules};
use serde::Serialize;

use super::{Node, Tree, Visit};
use crate::json::{Exact, Text, Values};

#[derive(Serialize)]
struct TreeJson<'a> {
    game: Text<&'a Rules>,
    row: Values<'a>,
    nodes: Vec<NodeJson>,
    line: Option<Vec<Text<Move>>>,
    #[serde(flatten)]
    saving: Option<SavingJson>,
}

#[derive(Serialize)]
struct SavingJson {
    saved: Option<usize>,
}

#[derive(Serialize)]
struct NodeJson {
    start: usize,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    cap: Option<usize>,
    turn: Option<Text<Player>>,
    scores: Option<[Exact; 2]>,
    margin: Option<Exact>,
    lead: Option<Exact>,
    cut: bool,
    #[serde(flatten)]
    visit: Option<VisitJson>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct VisitJson {
    pruned: Option<bool>,
    alpha: Option<Exact>,
    beta: Option<Exact>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: Text<Move>,
    gain: Exact,
    to: usize,
    best: Option<bool>,
}

impl Tree {
    /// The JSON object of `tree`.
    pub fn json(&self) -> impl Serialize + '_ {
        let row = self.root().row();
        let exact = |units: i128| Exact(row.amount(units));
        let (has_values, has_scores) = (!self.options.blank, !self.options.merge);
        let visit = |node: &Node| {
            let [alpha, beta] = match node.visit {
                Visit::Entered { window, .. } => window.ends().map(|end| end.map(exact)),
                Visit::Unknown | Visit::Pruned => [None, None],
            };
            VisitJson { pruned: has_values.then(|| node.is_pruned()), alpha, beta }
        };
        let node = |node: &Node| NodeJson {
            start: node.position.remaining().next().unwrap_or(0),
            length: node.position.remaining().len(),
            cap: self.cap(node),
            turn: self.mover(node).map(Text),
            scores: has_scores.then(|| <[i128; 2]>::from(node.position.scores()).map(exact)),
            margin: (has_values && has_scores).then(|| exact(node.margin())),
            lead: has_values.then(|| exact(node.lead)),
            cut: node.is_cut(),
            visit: self.pruning.as_ref().map(|_| visit(node)),
            moves: (node.edges.iter())
                .map(|edge| MoveJson {
                    r#move: Text(edge.played),
                    gain: exact(edge.gain),
                    to: edge.to,
                    best: has_values.then_some(edge.is_best),
                })
                .collect(),
        };
        let best_from = |index: usize| self.nodes[index].edges.iter().find(|edge| edge.is_on_line);
        let line = std::iter::successors(best_from(0), |edge| best_from(edge.to));
        TreeJson {
            game: Text(self.root().rules()),
            row: Values(row),
            nodes: self.nodes.iter().map(node).collect(),
            line: has_values.then(|| line.map(|edge| Text(edge.played)).collect()),
            saving: (self.pruning.as_ref())
                .map(|pruning| SavingJson { saved: pruning.shown.map(|shown| shown.pruned) }),
        }
    }
}

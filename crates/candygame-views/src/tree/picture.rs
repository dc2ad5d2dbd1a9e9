//! Where everything stands in a picture of a tree. SVG and LaTeX both draw from this, in pixels from
//! the top.

use candygame::Player;

use super::layout::{self, LEVEL_GAP};
use super::route::{Area, Curve, Point};
use super::{Edge, Node, Tree};
use crate::svg::{Font, MARGIN, Mark};

const LABEL_HEIGHT: f64 = 15.0;
const GAP: f64 = 10.0;
/// The room on the left for whose turn each level is.
const GUTTER: f64 = 64.0;

pub(super) struct Picture<'a> {
    /// One for each node, in order.
    pub areas: Vec<Area>,
    pub strokes: Vec<Stroke<'a>>,
    /// Who moves at each level, and how far down that level is.
    pub turns: Vec<(Player, f64)>,
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
}

/// A move as it is drawn: a curve, and then a straight line down to `end`.
pub(super) struct Stroke<'a> {
    pub edge: &'a Edge,
    pub curve: Curve,
    pub end: Point,
    pub mark: Mark,
    /// In a crowded picture, there may be no room for it.
    pub label: Option<Area>,
    /// Where the move is crossed out, if the search turns back at it.
    pub cross: Option<Point>,
}

pub(super) fn fill(mover: Option<Player>) -> &'static str {
    match mover {
        Some(Player::First) => "#e1ecff",
        Some(Player::Second) => "#ffe9d6",
        None => "#f7f5fa",
    }
}

impl Node {
    pub(super) fn mark(&self) -> Mark {
        match self.is_on_line {
            true => Mark::Best,
            false if self.is_pruned() => Mark::Pruned,
            false => Mark::Plain,
        }
    }
}

impl Tree {
    pub(super) fn picture(&self) -> Picture<'_> {
        let areas = self.areas();
        let strokes = self.strokes(&areas);
        let boxes = areas.iter().chain(strokes.iter().flat_map(|stroke| &stroke.label));
        let xs = boxes.flat_map(|area| [-0.5, 0.5].map(|side| area.middle.0 + side * area.size.0));
        let xs = xs.chain(strokes.iter().flat_map(|stroke| [0.3, 0.5, 0.7].map(|t| stroke.curve.at(t).0)));
        let (left, right) = xs.fold((f64::MAX, f64::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let left = left - if self.options.merge { 0.0 } else { GUTTER };
        let bottom = areas.iter().map(|area| area.bottom().1).fold(0.0, f64::max);
        let mut turns = Vec::new();
        for (node, area) in self.nodes.iter().zip(&areas) {
            if let Some(player) = self.mover(node).filter(|_| node.path.len() == turns.len()) {
                turns.push((player, area.middle.1));
            }
        }
        Picture { areas, strokes, turns, left, right, bottom }
    }

    /// The mark of the move that leads along `edge`.
    pub(super) fn edge_mark(&self, edge: &Edge) -> Mark {
        match self.nodes[edge.to].mark() {
            Mark::Best if !edge.is_on_line => Mark::Plain,
            mark => mark,
        }
    }

    fn areas(&self) -> Vec<Area> {
        let height = if self.note(&self.nodes[0]).is_some() { 64.0 } else { 48.0 };
        let widths: Vec<f64> = self.nodes.iter().map(|node| self.node_width(node)).collect();
        let mut rooms: Vec<f64> = widths.iter().map(|width| width + GAP).collect();
        for edge in self.nodes.iter().flat_map(|node| &node.edges) {
            rooms[edge.to] = rooms[edge.to].max(Font::SMALL.width(&edge.label()) + GAP);
        }
        let place = if self.options.merge { layout::layered } else { layout::branching };
        let areas = place(&self.nodes, &rooms).into_iter().zip(widths).map(|(spot, width)| Area {
            middle: (spot.x, MARGIN + height / 2.0 + spot.level as f64 * (height + LEVEL_GAP)),
            size: (width, height),
        });
        areas.collect()
    }

    fn strokes(&self, areas: &[Area]) -> Vec<Stroke<'_>> {
        let mut edges: Vec<(usize, &Edge)> = (self.nodes.iter().enumerate())
            .flat_map(|(from, node)| node.edges.iter().map(move |edge| (from, edge)))
            .collect();
        // Short moves have the fewest places for a label, so they pick first.
        edges.sort_by_key(|(_, edge)| edge.played.count());
        let mut taken = areas.to_vec();
        let strokes = edges.into_iter().map(|(from, edge)| {
            let (to, size) = (&areas[edge.to], (Font::SMALL.width(&edge.label()), LABEL_HEIGHT));
            let (curve, label) = if self.options.merge {
                let curve = Curve::around(&areas[from], to, areas);
                let label = curve.free_place(size, &taken);
                taken.extend(label);
                (curve, label)
            } else {
                let (curve, label) = Curve::branch(&areas[from], to, size);
                (curve, Some(label))
            };
            let mark = self.edge_mark(edge);
            let cross = (mark == Mark::Pruned && !self.nodes[from].is_pruned()).then(|| curve.at(0.65));
            Stroke { edge, curve, end: to.top(), mark, label, cross }
        });
        strokes.collect()
    }

    fn node_width(&self, node: &Node) -> f64 {
        let value =
            self.value(node).filter(|_| !node.is_pruned()).map_or(0.0, |value| Font::VALUE.width(&value));
        let note = self.note(node).map_or(0.0, |note| Font::SMALL.width(&note));
        Font::PLAIN.width(&self.label(node)).max(value).max(note).max(30.0) + 24.0
    }
}

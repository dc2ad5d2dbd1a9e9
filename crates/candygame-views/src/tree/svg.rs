use candygame::Player;

use super::layout::{self, LEVEL_HEIGHT};
use super::route::{Area, Curve};
use super::{Edge, Node, Tree};
use crate::svg::{self, Font, LINE, MARGIN};

const NODE_HEIGHT: f64 = 48.0;
const LABEL_HEIGHT: f64 = 15.0;
const GAP: f64 = 10.0;
/// The room on the left for whose turn each level is.
const GUTTER: f64 = 64.0;

/// A move as it is drawn. In a crowded picture, there may be no room for its label.
struct Stroke<'a> {
    edge: &'a Edge,
    curve: Curve,
    label: Option<Area>,
}

pub(super) fn fill(mover: Option<Player>) -> &'static str {
    match mover {
        Some(Player::First) => "#e1ecff",
        Some(Player::Second) => "#ffe9d6",
        None => "#f7f5fa",
    }
}

impl Tree {
    /// The tree as a picture, with a caption that says how to read it.
    pub fn svg(&self) -> String {
        let line = if self.options.blank { "" } else { " The thick line is perfect play." };
        let cut = if self.is_cut() { " A plus sign marks a branch that goes on." } else { "" };
        self.picture(&format!("{}{line}{cut} {}", self.legend(), self.size()))
    }

    /// The picture alone. Its groups of class `node` are in the order of [`Self::nodes`].
    pub fn bare_svg(&self) -> String {
        self.picture("")
    }

    fn picture(&self, caption: &str) -> String {
        let areas = self.areas();
        let strokes = self.strokes(&areas);
        let boxes = areas.iter().chain(strokes.iter().flat_map(|stroke| &stroke.label));
        let xs = boxes.flat_map(|area| [-0.5, 0.5].map(|side| area.middle.0 + side * area.size.0));
        let xs = xs.chain(strokes.iter().flat_map(|stroke| [0.3, 0.5, 0.7].map(|t| stroke.curve.at(t).0)));
        let (left, right) = xs.fold((f64::MAX, f64::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let left = left - if self.options.merge { 0.0 } else { GUTTER };
        let bottom = areas.iter().map(|area| area.middle.1).fold(0.0, f64::max) + NODE_HEIGHT / 2.0;

        let paths: String = strokes.iter().map(|stroke| path(stroke, &areas[stroke.edge.to])).collect();
        let mut labels: String = strokes.iter().filter_map(label_svg).collect();
        let mut named_levels = 0;
        for (node, Area { middle: (_, y), .. }) in self.nodes.iter().zip(&areas) {
            if let Some(player) = self.mover(node).filter(|_| node.path.len() == named_levels) {
                labels += &Font::ASIDE.text(left, y - 8.0, &player.to_string());
                labels += &Font::ASIDE.text(left, y + 8.0, "to move");
                named_levels += 1;
            }
        }
        let nodes: String =
            self.nodes.iter().zip(&areas).map(|(node, area)| self.node_svg(node, area)).collect();
        let body = format!(
            "<g transform=\"translate({:.0})\">\n{paths}<g class=\"labels\">{labels}</g>\n{nodes}</g>\n",
            MARGIN - left
        );
        svg::document(&self.title(), caption, (right - left + 2.0 * MARGIN, bottom + MARGIN), &body)
    }

    fn areas(&self) -> Vec<Area> {
        let mut rooms: Vec<f64> = self.nodes.iter().map(|node| self.node_width(node) + GAP).collect();
        for edge in self.nodes.iter().flat_map(|node| &node.edges) {
            rooms[edge.to] = rooms[edge.to].max(Font::SMALL.width(&label(edge)) + GAP);
        }
        let place = if self.options.merge { layout::layered } else { layout::branching };
        let areas = place(&self.nodes, &rooms).into_iter().zip(&self.nodes).map(|(spot, node)| Area {
            middle: (spot.x, MARGIN + NODE_HEIGHT / 2.0 + spot.level as f64 * LEVEL_HEIGHT),
            size: (self.node_width(node), NODE_HEIGHT),
        });
        areas.collect()
    }

    fn strokes(&self, areas: &[Area]) -> Vec<Stroke<'_>> {
        let mut edges: Vec<(&Area, &Edge)> = (self.nodes.iter().zip(areas))
            .flat_map(|(node, from)| node.edges.iter().map(move |edge| (from, edge)))
            .collect();
        // Short moves have the fewest places for a label, so they pick first.
        edges.sort_by_key(|(_, edge)| edge.played.count());
        let mut taken = areas.to_vec();
        let strokes = edges.into_iter().map(|(from, edge)| {
            let (to, size) = (&areas[edge.to], (Font::SMALL.width(&label(edge)), LABEL_HEIGHT));
            if !self.options.merge {
                let (curve, label) = Curve::branch(from, to, size);
                return Stroke { edge, curve, label: Some(label) };
            }
            let curve = Curve::around(from, to, areas);
            let label = curve.free_place(size, &taken);
            taken.extend(label);
            Stroke { edge, curve, label }
        });
        strokes.collect()
    }

    fn node_width(&self, node: &Node) -> f64 {
        let value = self.value(node).map_or(0.0, |value| Font::VALUE.width(&value));
        Font::PLAIN.width(&self.label(node)).max(value).max(30.0) + 24.0
    }

    fn node_svg(&self, node: &Node, area: &Area) -> String {
        let (x, y) = area.middle;
        let mover = self.mover(node);
        let radius = if mover == Some(Player::Second) { 20.0 } else { 6.0 };
        let class = mover.map_or("either".into(), |player| player.to_string());
        let mut parts = svg::frame(area.middle, area.size, radius, fill(mover), node.is_on_line);
        parts += &Font::PLAIN.text(x, y - 11.0, &self.label(node));
        parts += &match self.value(node) {
            Some(value) => Font::VALUE.text(x, y + 8.0, &value),
            None => format!(r#"<path d="M{:.0} {:.0}h30" {}/>"#, x - 15.0, y + 17.0, svg::stroke(false)),
        };
        if node.is_cut() {
            let y = y + NODE_HEIGHT / 2.0 + 4.0;
            parts += &format!(r##"<circle cx="{x:.0}" cy="{y:.0}" r="8" fill="#fff" stroke="{LINE}"/>"##);
            parts += &Font::PLAIN.text(x, y - 0.5, "+");
        }
        format!("<g class=\"node {class}\">{parts}</g>\n")
    }
}

fn label(edge: &Edge) -> String {
    format!("take {}", edge.taken)
}

fn label_svg(stroke: &Stroke) -> Option<String> {
    let Area { middle: (x, y), size: (width, height) } = stroke.label?;
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    let text = Font::SMALL.text(x, y, &label(stroke.edge));
    Some(format!(
        r##"<rect class="paper" x="{left:.0}" y="{top:.0}" width="{width:.0}" height="{height}" rx="7" fill="#fff"/>{text}"##
    ))
}

fn path(stroke: &Stroke, to: &Area) -> String {
    let [start, a, b, end] = stroke.curve.0.map(|(x, y)| format!("{x:.0},{y:.0}"));
    let (top, look) = (to.middle.1 - NODE_HEIGHT / 2.0, svg::stroke(stroke.edge.is_on_line));
    format!("<path d=\"M{start}C{a} {b} {end}V{top:.0}\" fill=\"none\" {look}/>\n")
}

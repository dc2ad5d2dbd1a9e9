use candygame::Player;

use super::layout::{self, Spot};
use super::{Edge, Node, Tree};
use crate::svg::{self, Font, LINE, MARGIN};

const NODE_HEIGHT: f64 = 48.0;
const LEVEL_HEIGHT: f64 = 104.0;
const GAP: f64 = 10.0;
/// The room on the left for whose turn each level is.
const GUTTER: f64 = 64.0;

type Point = (f64, f64);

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
        let mut widths: Vec<f64> = self.nodes.iter().map(|node| self.node_width(node) + GAP).collect();
        let edges = || {
            self.nodes
                .iter()
                .enumerate()
                .flat_map(|(from, node)| node.edges.iter().map(move |edge| (from, edge)))
        };
        for (_, edge) in edges() {
            widths[edge.to] = widths[edge.to].max(Font::SMALL.width(&label(edge)) + GAP);
        }
        let spots = match self.options.merge {
            true => layout::layered(&self.nodes, widths.iter().copied().fold(110.0, f64::max) + 2.0 * GAP),
            false => layout::branching(&self.nodes, &widths),
        };
        let swing = |from: usize, edge: &Edge| swing(spots[from], spots[edge.to], widths[0]);
        let reaches = edges().map(|(from, edge)| {
            let middle = (spots[from].x + spots[edge.to].x) / 2.0 + 0.75 * swing(from, edge);
            (middle, Font::SMALL.width(&label(edge)))
        });
        let extents = spots.iter().zip(&widths).map(|(spot, &width)| (spot.x, width)).chain(reaches);
        let (left, right) = extents.fold((f64::MAX, f64::MIN), |(left, right), (x, width)| {
            (left.min(x - width / 2.0), right.max(x + width / 2.0))
        });
        let shift = MARGIN - left + if self.options.merge { 0.0 } else { GUTTER };
        let point = |index: usize| {
            (spots[index].x + shift, MARGIN + NODE_HEIGHT / 2.0 + spots[index].level as f64 * LEVEL_HEIGHT)
        };

        let (mut strokes, mut labels, mut boxes) = (String::new(), String::new(), String::new());
        for (from, edge) in edges() {
            let (stroke, label) = self.edge_svg(edge, point(from), point(edge.to), swing(from, edge));
            strokes += &stroke;
            labels += &label;
        }
        let mut named_levels = 0;
        for (index, node) in self.nodes.iter().enumerate() {
            if let Some(player) = self.mover(node).filter(|_| spots[index].level == named_levels) {
                let y = point(index).1;
                labels += &Font::ASIDE.text(MARGIN, y - 8.0, &player.to_string());
                labels += &Font::ASIDE.text(MARGIN, y + 8.0, "to move");
                named_levels += 1;
            }
            boxes += &self.node_svg(node, point(index));
        }
        let bottom = (0..self.nodes.len()).map(|index| point(index).1).fold(0.0, f64::max);
        let size = (right + shift + MARGIN, bottom + NODE_HEIGHT / 2.0 + MARGIN);
        svg::document(
            &self.title(),
            caption,
            size,
            &format!("{strokes}<g class=\"labels\">{labels}</g>\n{boxes}"),
        )
    }

    fn node_width(&self, node: &Node) -> f64 {
        let value = self.value(node).map_or(0.0, |value| Font::VALUE.width(&value));
        Font::PLAIN.width(&self.label(node)).max(value).max(30.0) + 24.0
    }

    fn node_svg(&self, node: &Node, (x, y): Point) -> String {
        let mover = self.mover(node);
        let radius = if mover == Some(Player::Second) { 20.0 } else { 6.0 };
        let class = mover.map_or("either".into(), |player| player.to_string());
        let mut parts =
            svg::frame((x, y), (self.node_width(node), NODE_HEIGHT), radius, fill(mover), node.is_on_line);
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

    /// The stroke of a move, and its label.
    fn edge_svg(&self, edge: &Edge, from: Point, to: Point, swing: f64) -> (String, String) {
        let (x0, y0, x1, y1) = (from.0, from.1 + NODE_HEIGHT / 2.0, to.0, to.1 - NODE_HEIGHT / 2.0);
        let (path, (x, y)) = if self.options.merge {
            let third = ((x1 - x0) / 3.0, (y1 - y0) / 3.0);
            let (a, b) = ((x0 + third.0 + swing, y0 + third.1), (x1 - third.0 + swing, y1 - third.1));
            let path =
                format!("M{x0:.0} {y0:.0}C{:.0} {:.0} {:.0} {:.0} {x1:.0} {y1:.0}", a.0, a.1, b.0, b.1);
            (path, ((x0 + x1) / 2.0 + 0.75 * swing, (y0 + y1) / 2.0))
        } else {
            let (bend, straight) = (y0 + 20.0, y1 - 26.0);
            (
                format!(
                    "M{x0:.0} {y0:.0}C{x0:.0} {bend:.0} {x1:.0} {:.0} {x1:.0} {straight:.0}V{y1:.0}",
                    y0 + 8.0
                ),
                (x1, y1 - 16.0),
            )
        };
        let text = label(edge);
        let width = Font::SMALL.width(&text);
        let backing = format!(
            r##"<rect class="paper" x="{:.0}" y="{:.0}" width="{width:.0}" height="15" rx="7" fill="#fff"/>"##,
            x - width / 2.0,
            y - 7.5
        );
        (
            format!("<path d=\"{path}\" fill=\"none\" {}/>\n", svg::stroke(edge.is_on_line)),
            backing + &Font::SMALL.text(x, y, &text),
        )
    }
}

fn label(edge: &Edge) -> String {
    format!("take {}", edge.taken)
}

/// How far a move swings sideways, to pass the levels that it skips.
fn swing(from: Spot, to: Spot, node_width: f64) -> f64 {
    let skipped = to.level - from.level - 1;
    let side = match to.x - from.x {
        offset if offset.abs() > 1.0 => offset.signum(),
        _ if skipped % 2 == 1 => -1.0,
        _ => 1.0,
    };
    if skipped == 0 { 0.0 } else { side * (node_width / 2.0 + 40.0 + 45.0 * skipped as f64) }
}

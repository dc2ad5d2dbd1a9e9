//! The tree as a picture.

use candygame::Player;

use super::picture::{Picture, Stroke, fill};
use super::route::Area;
use super::{Node, Tree};
use crate::svg::{self, Font, INK, LINE, MARGIN, Mark};

impl Tree {
    /// The tree as a picture, with a caption that says how to read it.
    pub fn svg(&self) -> String {
        self.captioned_svg(&[self.legend(), self.key(), self.size()].join(" "))
    }

    /// The picture alone. Its groups of class `node` are in the order of [`Self::nodes`].
    pub fn bare_svg(&self) -> String {
        self.captioned_svg("")
    }

    fn captioned_svg(&self, caption: &str) -> String {
        let Picture { areas, strokes, turns, left, right, bottom } = self.picture();
        let paths: String = strokes.iter().map(path).collect();
        let mut labels: String =
            strokes.iter().filter_map(label).chain(strokes.iter().filter_map(cross)).collect();
        for (player, y) in turns {
            labels += &Font::ASIDE.text(left, y - 8.0, &player.to_string());
            labels += &Font::ASIDE.text(left, y + 8.0, "to move");
        }
        let nodes: String =
            self.nodes.iter().zip(&areas).map(|(node, area)| self.node_svg(node, area)).collect();
        let body = format!(
            "<g transform=\"translate({:.0})\">\n{paths}<g class=\"labels\">{labels}</g>\n{nodes}</g>\n",
            MARGIN - left
        );
        svg::document(&self.title(), caption, (right - left + 2.0 * MARGIN, bottom + MARGIN), &body)
    }

    fn node_svg(&self, node: &Node, area: &Area) -> String {
        let ((x, top), (_, bottom)) = (area.top(), area.bottom());
        let mover = self.mover(node);
        let radius = if mover == Some(Player::Second) { 20.0 } else { 6.0 };
        let class = mover.map_or("either".into(), |player| player.to_string());
        let (pruned, fill) = if node.is_pruned() { (" pruned", "#fff") } else { ("", fill(mover)) };
        let mut parts = svg::frame(area.middle, area.size, radius, fill, node.mark());
        parts += &Font::PLAIN.text(x, top + 13.0, &self.label(node));
        if let Some(note) = self.note(node) {
            parts += &Font::SMALL.text(x, top + 30.0, &note);
        }
        parts += &match self.value(node) {
            Some(value) if node.is_pruned() => Font::SMALL.text(x, bottom - 24.0, &value),
            Some(value) => Font::VALUE.text(x, bottom - 16.0, &value),
            None => {
                format!(r#"<path d="M{:.0} {:.0}h30" {}/>"#, x - 15.0, bottom - 7.0, svg::stroke(Mark::Plain))
            }
        };
        if node.is_cut() {
            let y = bottom + 4.0;
            parts += &format!(r##"<circle cx="{x:.0}" cy="{y:.0}" r="8" fill="#fff" stroke="{LINE}"/>"##);
            parts += &Font::PLAIN.text(x, y - 0.5, "+");
        }
        format!("<g class=\"node {class}{pruned}\">{parts}</g>\n")
    }
}

fn label(stroke: &Stroke) -> Option<String> {
    let Area { middle: (x, y), size: (width, height) } = stroke.label?;
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    let text = Font::SMALL.text(x, y, &stroke.edge.label());
    Some(format!(
        r##"<rect class="paper" x="{left:.0}" y="{top:.0}" width="{width:.0}" height="{height}" rx="7" fill="#fff"/>{text}"##
    ))
}

fn cross(stroke: &Stroke) -> Option<String> {
    let (x, y) = stroke.cross?;
    Some(format!(
        r#"<path class="cross" d="M{x:.0} {y:.0}m-6-6l12 12m0-12l-12 12" stroke="{INK}" stroke-width="2.5"/>"#
    ))
}

fn path(stroke: &Stroke) -> String {
    let [start, a, b, end] = stroke.curve.0.map(|(x, y)| format!("{x:.0},{y:.0}"));
    let (top, look) = (stroke.end.1, svg::stroke(stroke.mark));
    format!("<path d=\"M{start}C{a} {b} {end}V{top:.0}\" fill=\"none\" {look}/>\n")
}

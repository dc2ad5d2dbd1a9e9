//! The tree for Graphviz.

use candygame::Player;

use super::Tree;
use super::picture::fill;
use crate::columns::wrapped;
use crate::svg::{BEST, MUTED, Mark};
use crate::words::BLANK;

impl Tree {
    /// The tree in Graphviz's language.
    pub fn dot(&self) -> String {
        let caption = wrapped(&format!("{} {}", self.legend(), self.size()), 90).join(r"\l");
        let mut text = format!(
            "digraph tree {{\n  ordering=out;\n  graph [fontname=Helvetica, labelloc=t, label=\"{caption}\\l\"];\n  \
             node [fontname=Helvetica];\n  edge [fontname=Helvetica];\n"
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let mover = self.mover(node);
            let value = self.value(node).unwrap_or_else(|| BLANK.into());
            let lines = [
                Some(self.label(node)),
                self.note(node),
                Some(value),
                node.is_cut().then(|| "(goes on)".into()),
            ];
            text += &format!(
                "  n{index} [label=\"{}\", shape={}, style=filled, fillcolor=\"{}\"{}];\n",
                lines.into_iter().flatten().collect::<Vec<_>>().join(r"\n"),
                if mover == Some(Player::Second) { "ellipse" } else { "box" },
                fill(mover),
                look(node.mark()),
            );
            for edge in &node.edges {
                let look = look(self.edge_mark(edge));
                text += &format!(
                    "  n{index} -> n{} [label=\" {}: {} \"{look}];\n",
                    edge.to, edge.played, edge.taken
                );
            }
        }
        text + "}\n"
    }
}

/// The attributes of a node or a move. They come last, so a pruned node loses its fill.
fn look(mark: Mark) -> String {
    match mark {
        Mark::Plain => String::new(),
        Mark::Best => format!(r#", color="{BEST}", penwidth=3"#),
        Mark::Pruned => format!(r#", style=dashed, color="{MUTED}", fontcolor="{MUTED}""#),
    }
}

use candygame::Player;

use super::Tree;
use super::svg::fill;
use crate::svg::BEST;

impl Tree {
    /// The tree in Graphviz's language.
    pub fn dot(&self) -> String {
        let best = |is_best| if is_best { format!(r#", color="{BEST}", penwidth=3"#) } else { String::new() };
        let mut text = String::from(
            "digraph tree {\n  ordering=out;\n  node [fontname=Helvetica];\n  edge [fontname=Helvetica];\n",
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let mover = self.mover(node);
            text += &format!(
                "  n{index} [label=\"{}\\n{}\", shape={}, style=\"filled{}\", fillcolor=\"{}\"{}];\n",
                self.label(node),
                self.value(node).unwrap_or_else(|| "____".into()),
                if mover == Some(Player::Second) { "ellipse" } else { "box" },
                if node.is_cut() { ",dashed" } else { "" },
                fill(mover),
                best(node.is_on_line),
            );
            for edge in &node.edges {
                let label = format!("{}: {}", edge.played, edge.taken);
                text +=
                    &format!("  n{index} -> n{} [label=\"{label}\"{}];\n", edge.to, best(edge.is_on_line));
            }
        }
        text + "}\n"
    }
}

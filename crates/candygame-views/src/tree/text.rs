//! The tree for a terminal.

use super::{Edge, Node, Tree};
use crate::columns::{aligned, headings, paragraph};
use crate::words::BLANK;

/// A line that is still to be written.
struct Branch<'a> {
    /// The move that leads to it, which the root lacks.
    edge: Option<&'a Edge>,
    /// The strokes in front of this line, and in front of those below it.
    prefix: String,
    prefix_below: String,
}

impl Tree {
    /// The tree for a terminal, with `*` on the best line.
    pub fn text(&self) -> String {
        let names: &[&str] = match self.pruning {
            Some(_) => &["", "to move", "α", "β", "margin"],
            None if self.options.merge => &["", "position", "lead"],
            None => &["", "to move", "margin"],
        };
        let mut rows = vec![headings(names)];
        let mut numbers = vec![None; self.nodes.len()];
        let mut last_number = 0_usize;
        let mut waiting = vec![Branch { edge: None, prefix: String::new(), prefix_below: String::new() }];
        while let Some(Branch { edge, prefix, prefix_below }) = waiting.pop() {
            let index = edge.map_or(0, |edge| edge.to);
            let node = &self.nodes[index];
            let is_repeat = numbers[index].is_some();
            let number = *numbers[index].get_or_insert_with(|| {
                last_number += 1;
                last_number
            });
            let is_on_line = edge.map_or(node.is_on_line, |edge| edge.is_on_line);
            let remarks = [(is_on_line, "*"), (node.is_cut() && !is_repeat, "(cut)")];
            let remarks: Vec<&str> =
                remarks.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text).collect();
            let mover = match self.mover(node) {
                Some(player) => player.to_string(),
                None if self.options.merge => format!("#{number}{}", if is_repeat { " again" } else { "" }),
                None => String::new(),
            };
            let mut row = vec![prefix + &self.branch_words(edge, node), mover];
            if self.pruning.is_some() {
                row.extend(self.window(node).unwrap_or_default());
            }
            row.extend([self.value(node).unwrap_or_else(|| BLANK.into()), remarks.join(" ")]);
            rows.push(row);
            for (from_last, edge) in node.edges.iter().rev().enumerate().filter(|_| !is_repeat) {
                let (corner, below) = if from_last == 0 { ('└', "   ") } else { ('├', "│  ") };
                let stroke = if self.nodes[edge.to].is_pruned() { '×' } else { '─' };
                let (prefix, prefix_below) =
                    (format!("{prefix_below}{corner}{stroke} "), format!("{prefix_below}{below}"));
                waiting.push(Branch { edge: Some(edge), prefix, prefix_below });
            }
        }
        let mark = if self.options.blank { "" } else { " * marks the best line." };
        let lines = aligned("", &format!("<<{}<", ">".repeat(names.len() - 2)), &rows);
        format!("{}\n{lines}\n{}", paragraph(&self.legend()), paragraph(&(self.size() + mark)))
    }

    fn branch_words(&self, edge: Option<&Edge>, node: &Node) -> String {
        let label = self.label(node) + &self.cap_words(node).map_or(String::new(), |cap| format!(" ({cap})"));
        let Some(Edge { played, taken, .. }) = edge else { return label };
        match node.position.is_over() {
            false => format!("{played} takes {taken}, leaving {label}"),
            true if self.options.merge => format!("{played} takes {taken}, ending the game"),
            true => format!("{played} takes {taken}, ending {label}"),
        }
    }
}

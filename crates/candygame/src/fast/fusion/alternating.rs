//! The alternating sum of a changing collection of numbers, from the largest down.

use std::cmp::Ordering;

use crate::error::Result;
use crate::memory;

/// Two equal numbers cancel in the sum, so adding one and removing one are the same operation, and
/// a set is enough. It is a treap: O(log n) expected time and depth for each change.
pub(super) struct AlternatingSum {
    nodes: Vec<Node>,
    free: Vec<u32>,
    root: u32,
    seed: u32,
}

/// Node 0 stands for every empty subtree.
const EMPTY: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    number: i128,
    sum: i128,
    larger: u32,
    smaller: u32,
    priority: u32,
    has_odd_size: bool,
}

impl AlternatingSum {
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], free: Vec::new(), root: EMPTY, seed: 0x9E37_79B9 }
    }

    pub fn sum(&self) -> i128 {
        self.node(self.root).sum
    }

    /// Adds `number`, or removes it if it is there.
    pub fn toggle(&mut self, number: i128) -> Result<()> {
        memory::reserve(&mut self.nodes, 1)?;
        memory::reserve(&mut self.free, 1)?;
        self.root = self.toggle_under(self.root, number);
        Ok(())
    }

    fn node(&self, id: u32) -> &Node {
        &self.nodes[id as usize]
    }

    fn toggle_under(&mut self, id: u32, number: i128) -> u32 {
        if id == EMPTY {
            return self.new_leaf(number);
        }
        let Node { larger, smaller, priority, .. } = *self.node(id);
        match number.cmp(&self.node(id).number) {
            Ordering::Equal => {
                self.free.push(id);
                self.merge(larger, smaller)
            }
            Ordering::Greater => {
                let child = self.toggle_under(larger, number);
                if self.node(child).priority <= priority {
                    return self.link(child, id, smaller);
                }
                let sunk = self.link(self.node(child).smaller, id, smaller);
                self.link(self.node(child).larger, child, sunk)
            }
            Ordering::Less => {
                let child = self.toggle_under(smaller, number);
                if self.node(child).priority <= priority {
                    return self.link(larger, id, child);
                }
                let sunk = self.link(larger, id, self.node(child).larger);
                self.link(sunk, child, self.node(child).smaller)
            }
        }
    }

    fn merge(&mut self, larger: u32, smaller: u32) -> u32 {
        if larger == EMPTY || smaller == EMPTY {
            larger.max(smaller)
        } else if self.node(larger).priority > self.node(smaller).priority {
            let merged = self.merge(self.node(larger).smaller, smaller);
            self.link(self.node(larger).larger, larger, merged)
        } else {
            let merged = self.merge(larger, self.node(smaller).larger);
            self.link(merged, smaller, self.node(smaller).smaller)
        }
    }

    /// Gives a node its two subtrees, and works out its sum again.
    #[inline]
    fn link(&mut self, larger: u32, id: u32, smaller: u32) -> u32 {
        let (above, below) = (*self.node(larger), *self.node(smaller));
        let node = &mut self.nodes[id as usize];
        let rest = node.number - below.sum;
        node.sum = above.sum + std::hint::select_unpredictable(above.has_odd_size, -rest, rest);
        node.has_odd_size = above.has_odd_size == below.has_odd_size;
        (node.larger, node.smaller) = (larger, smaller);
        id
    }

    fn new_leaf(&mut self, number: i128) -> u32 {
        // Xorshift: the priorities need only be unrelated to the numbers.
        self.seed ^= self.seed << 13;
        self.seed ^= self.seed >> 17;
        self.seed ^= self.seed << 5;
        let leaf = Node { number, sum: number, priority: self.seed, has_odd_size: true, ..Node::default() };
        let id = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(leaf);
            self.nodes.len() as u32 - 1
        });
        self.nodes[id as usize] = leaf;
        id
    }
}

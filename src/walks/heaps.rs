//! For each vertex, a heap of the sidetracks on its way to the target, built on demand.
//!
//! A vertex's heap is that of the next vertex in the tree, plus its own cheapest sidetrack. The
//! heaps are persistent leftist heaps, so the two share all but a few nodes.

use std::num::NonZeroU32;

use super::graph::Graph;
use super::sidetracks::Sidetracks;
use super::tree::Tree;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub cost: u64,
    pub sidetrack: u32,
    /// The length of the rightmost path, which is kept the shortest.
    rank: u32,
    pub children: [u32; 2],
}

/// The node that stands for an empty heap.
pub(super) const EMPTY: u32 = 0;

pub(super) struct Heaps {
    nodes: Vec<Node>,
    /// One more than the root of each heap that has been built.
    roots: Vec<Option<NonZeroU32>>,
    /// Scratch space: the vertices that wait for the heap of the next one.
    unbuilt: Vec<u32>,
}

impl Heaps {
    pub fn new(graph: &Graph) -> Self {
        let empty = Node { cost: u64::MAX, sidetrack: 0, rank: 0, children: [EMPTY; 2] };
        Self { nodes: vec![empty], roots: vec![None; graph.vertex_count], unbuilt: Vec::new() }
    }

    pub fn node(&self, index: u32) -> Node {
        self.nodes[index as usize]
    }

    /// The heap of `vertex`. The first call builds it, and any missing on its way to the target.
    #[inline]
    pub fn root(
        &mut self,
        vertex: u32,
        graph: &Graph,
        tree: &Tree,
        sidetracks: &mut Sidetracks,
    ) -> u32 {
        let mut root = EMPTY;
        let mut next = Some(vertex);
        while let Some(vertex) = next {
            if let Some(built) = self.roots[vertex as usize] {
                root = built.get() - 1;
                break;
            }
            self.unbuilt.push(vertex);
            next = tree.exit(vertex).map(|exit| graph.edges[exit as usize].to);
        }
        while let Some(vertex) = self.unbuilt.pop() {
            if let Some(cheapest) = sidetracks.sort(vertex) {
                root = self.insert(root, sidetracks.get(cheapest).cost, cheapest);
            }
            self.roots[vertex as usize] = NonZeroU32::new(root + 1);
        }
        root
    }

    /// A new heap with one more sidetrack. The old one stays as it was.
    fn insert(&mut self, root: u32, cost: u64, sidetrack: u32) -> u32 {
        let top = self.node(root);
        let node = if cost <= top.cost {
            Node { cost, sidetrack, rank: 1, children: [root, EMPTY] }
        } else {
            let mut children = [top.children[0], self.insert(top.children[1], cost, sidetrack)];
            if self.node(children[0]).rank < self.node(children[1]).rank {
                children.reverse();
            }
            Node { rank: self.node(children[1]).rank + 1, children, ..top }
        };
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}

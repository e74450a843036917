//! The edges that leave the tree, and what taking each one costs.

use super::graph::{Edge, Graph};
use super::groups::Groups;
use super::tree::{Distances, Tree};

/// An edge outside the tree from which the target can still be reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Sidetrack {
    /// How much longer a walk gets by taking it. Stops at `u64::MAX`, where any length overflows.
    pub cost: u64,
    pub edge: u32,
    pub to: u32,
}

/// The sidetracks of each vertex, which are sorted only if the search comes by.
pub(super) struct Sidetracks {
    by_vertex: Groups<Sidetrack>,
    /// Whether the sidetrack at the next index belongs to the same, sorted vertex.
    has_next: Vec<bool>,
}

impl Sidetracks {
    pub fn new(graph: &Graph, tree: &Tree, distances: &Distances) -> Self {
        let leaves_tree = |&(edge, index): &(&Edge, u32)| {
            tree.exit(edge.from) != Some(index)
                && tree.contains(edge.from)
                && tree.contains(edge.to)
        };
        let priced = |(&Edge { from, to, weight }, edge)| {
            let cost = i128::from(weight) + distances.of(to) - distances.of(from);
            (from, Sidetrack { cost: cost.try_into().unwrap_or(u64::MAX), edge, to })
        };
        let pairs = graph.edges.iter().zip(0..).filter(leaves_tree).map(priced);
        let by_vertex = Groups::new(graph.vertex_count, pairs);
        Self { has_next: vec![false; by_vertex.items.len()], by_vertex }
    }

    pub fn len(&self) -> u32 {
        self.has_next.len() as u32
    }

    pub fn get(&self, index: u32) -> Sidetrack {
        self.by_vertex.items[index as usize]
    }

    /// Sorts the sidetracks of `vertex`, and gives the index of the cheapest.
    pub fn sort(&mut self, vertex: u32) -> Option<u32> {
        let range = self.by_vertex.range(vertex);
        let (_, all_but_last) = self.has_next[range.clone()].split_last_mut()?;
        all_but_last.fill(true);
        self.by_vertex.items[range.clone()].sort_unstable_by_key(|sidetrack| sidetrack.cost);
        Some(range.start as u32)
    }

    /// The next cheapest sidetrack of the same vertex.
    pub fn after(&self, index: u32) -> Option<u32> {
        self.has_next[index as usize].then_some(index + 1)
    }
}

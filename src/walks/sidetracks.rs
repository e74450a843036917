//! The edges that leave the tree, and what taking each one costs.

use bytemuck::{Pod, Zeroable};

use super::adjacency::Adjacency;
use super::graph::{Edge, Graph};
use super::memory::{OutOfMemory, try_collect, try_zeros};
use super::tree::Tree;

/// An edge outside the tree from which the target can still be reached.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Sidetrack {
    /// How much longer a walk gets by taking it. Saturates at `u64::MAX`, where any length
    /// overflows.
    pub cost: u64,
    pub edge: u32,
    /// The node that it leads to.
    pub to: u32,
}

/// The sidetracks of each node, sorted when the search first reaches that node.
pub(super) struct Sidetracks {
    by_node: Adjacency<Sidetrack>,
    len: u32,
    /// The costliest sidetrack of each sorted node.
    last: Vec<bool>,
}

impl Sidetracks {
    pub fn new(graph: &Graph, tree: &Tree, distances: &[i128]) -> Result<Self, OutOfMemory> {
        let mut in_tree: Vec<bool> = try_zeros(graph.edges.len())?;
        for tree_edge in (0..tree.len()).filter_map(|node| tree.edge(node)) {
            in_tree[tree_edge.edge as usize] = true;
        }
        let others = graph.edges.iter().zip(0..).filter(|&(_, edge)| !in_tree[edge as usize]);
        let listed = try_collect(others.filter_map(|(&Edge { from, to, .. }, edge)| {
            Some((tree.node(from)?, tree.node(to)?, edge))
        }))?;
        let with_cost = |&(from, to, edge): &(u32, u32, u32)| {
            let weight = i128::from(graph.edges[edge as usize].weight);
            let cost = weight + distances[to as usize] - distances[from as usize];
            Sidetrack { cost: cost.try_into().unwrap_or(u64::MAX), edge, to }
        };
        let froms = listed.iter().map(|&(from, ..)| from);
        let by_node = Adjacency::new(tree.len() as usize, froms, listed.iter().map(with_cost))?;
        let len = by_node.items.len();
        Ok(Self { by_node, len: len as u32, last: try_zeros(len)? })
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn get(&self, index: u32) -> Sidetrack {
        self.by_node.items[index as usize]
    }

    /// Each sidetrack, with the node that it leaves.
    pub fn iter(&self) -> impl Iterator<Item = (u32, Sidetrack)> + Clone {
        let items = &*self.by_node.items;
        let lists = self.by_node.ranges().zip(0..);
        lists.flat_map(move |(range, from)| items[range].iter().map(move |&item| (from, item)))
    }

    /// Sorts the sidetracks of `node`, and returns the index of the cheapest.
    #[inline]
    pub fn sort(&mut self, node: u32) -> Option<u32> {
        let range = self.by_node.range(node);
        self.last[range.clone().next_back()?] = true;
        self.by_node.items[range.clone()].sort_unstable_by_key(|sidetrack| sidetrack.cost);
        Some(range.start as u32)
    }

    /// The next cheapest sidetrack of the same node, which must have been sorted.
    pub fn after(&self, index: u32) -> Option<u32> {
        (!self.last[index as usize]).then_some(index + 1)
    }
}

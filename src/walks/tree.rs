//! The shortest-path tree, which gives every vertex its shortest path to the target.

use super::graph::Graph;
use super::memory::{Array, OutOfMemory, TryPush, try_with_capacity};

/// The node of the target.
const ROOT: u32 = 0;

/// The first edge of a node's shortest path to the target.
#[derive(Clone, Copy, Default)]
pub(super) struct TreeEdge {
    pub edge: u32,
    pub parent: u32,
}

/// Each vertex that reaches the target is a *node*. Nodes are numbered in the order in which they
/// were added, so that following a long path to the target reads memory in order.
pub(super) struct Tree {
    /// Each vertex's node plus one, or 0 if it has none.
    nodes: Array<u32>,
    edges: Vec<TreeEdge>,
}

impl Tree {
    pub fn new(graph: &Graph) -> Result<Self, OutOfMemory> {
        let count = graph.vertex_count;
        Ok(Self { nodes: Array::zeroed(count)?, edges: try_with_capacity(count)? })
    }

    /// Adds `vertex` and returns its node. The target comes first, and its `edge` is ignored.
    #[inline]
    pub fn add(&mut self, vertex: u32, edge: TreeEdge) -> Result<u32, OutOfMemory> {
        self.edges.try_push(edge)?;
        self.nodes[vertex as usize] = self.len();
        Ok(self.len() - 1)
    }

    pub fn len(&self) -> u32 {
        self.edges.len() as u32
    }

    /// `None` for a vertex that does not reach the target.
    pub fn node(&self, vertex: u32) -> Option<u32> {
        self.nodes[vertex as usize].checked_sub(1)
    }

    /// `None` for the target.
    pub fn edge(&self, node: u32) -> Option<TreeEdge> {
        (node != ROOT).then(|| self.edges[node as usize])
    }
}

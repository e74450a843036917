//! The shortest way from every vertex to the target: the search's exact heuristic.

use std::num::NonZeroU32;

use super::graph::Graph;
use super::{Error, dijkstra, goldberg_radzik};

/// The first edge of each vertex's shortest way to the target.
pub(super) struct Tree {
    /// One more than the edge's index, so that an array of `None` is untouched, zeroed memory.
    exits: Vec<Option<NonZeroU32>>,
    target: u32,
}

impl Tree {
    pub fn empty(graph: &Graph) -> Self {
        Self { exits: vec![None; graph.vertex_count], target: graph.target }
    }

    /// `None` at the target, and at vertices that do not reach it.
    pub fn exit(&self, vertex: u32) -> Option<u32> {
        self.exits[vertex as usize].map(|exit| exit.get() - 1)
    }

    pub fn set_exit(&mut self, vertex: u32, edge: u32) {
        self.exits[vertex as usize] = NonZeroU32::new(edge + 1);
    }

    pub fn contains(&self, vertex: u32) -> bool {
        self.exits[vertex as usize].is_some() || vertex == self.target
    }
}

/// The distance to the target from each vertex of the tree.
pub(super) enum Distances {
    Unsigned(Vec<u64>),
    /// Wide, because a walk whose length fits 64 bits may have parts whose lengths do not.
    Signed(Vec<i128>),
}

impl Distances {
    pub fn of(&self, vertex: u32) -> i128 {
        match self {
            Self::Unsigned(distances) => distances[vertex as usize].into(),
            Self::Signed(distances) => distances[vertex as usize],
        }
    }
}

/// Searches backwards from the target, with the fastest method that the weights allow.
pub(super) fn grow(graph: &Graph) -> Result<(Tree, Distances), Error> {
    if graph.edges.iter().all(|edge| edge.weight >= 0) {
        let (tree, distances) = dijkstra::grow(graph);
        Ok((tree, Distances::Unsigned(distances)))
    } else {
        let (tree, distances) = goldberg_radzik::grow(graph, goldberg_radzik::WORK_LIMIT)?;
        Ok((tree, Distances::Signed(distances)))
    }
}

//! Edges, and a graph whose vertices can index arrays.

use std::borrow::Cow;

use super::Error;
use super::memory::{OutOfMemory, try_collect};

/// The most edges that a graph may have.
pub(crate) const MAX_EDGES: usize = 100_000_000;

/// A directed edge. A graph is a slice of these, and any `u32` can name a vertex.
///
/// ```
/// use knight_spirit::walks::Edge;
///
/// assert_eq!(Edge::from((4, 7, -2)), Edge { from: 4, to: 7, weight: -2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// The vertex that it leaves.
    pub from: u32,
    /// The vertex that it enters.
    pub to: u32,
    /// What it adds to the length of a walk; zero and negative weights are allowed.
    pub weight: i64,
}

impl From<(u32, u32, i64)> for Edge {
    fn from((from, to, weight): (u32, u32, i64)) -> Self {
        Self { from, to, weight }
    }
}

/// A graph whose vertices are all below `vertex_count`, which is O(edges).
pub(super) struct Graph<'g> {
    /// The edges with the caller's vertex numbers, in the same order as `edges`.
    pub original_edges: &'g [Edge],
    pub original_source: u32,
    pub edges: Cow<'g, [Edge]>,
    pub vertex_count: usize,
    pub source: u32,
    pub target: u32,
    pub has_negative_weight: bool,
}

impl<'g> Graph<'g> {
    pub fn new(edges: &'g [Edge], source: u32, target: u32) -> Result<Self, Error> {
        if edges.len() > MAX_EDGES {
            return Err(Error::TooManyEdges);
        }
        let (highest, signs) =
            edges.iter().fold((source.max(target), 0), |(highest, signs), edge| {
                (highest.max(edge.from.max(edge.to)), signs | edge.weight)
            });
        let graph = Self {
            original_edges: edges,
            original_source: source,
            edges: edges.into(),
            vertex_count: highest as usize + 1,
            source,
            target,
            has_negative_weight: signs < 0,
        };
        Ok(if highest as usize > 4 * edges.len() { graph.renumbered()? } else { graph })
    }

    /// Closes the gaps between vertex numbers, so that a large number costs no memory.
    fn renumbered(self) -> Result<Self, OutOfMemory> {
        let Self { original_edges, source, target, .. } = self;
        let ends = original_edges.iter().flat_map(|edge| [edge.from, edge.to]);
        let mut numbers = try_collect(ends.chain([source, target]))?;
        numbers.sort_unstable();
        numbers.dedup();
        let rank = |number| numbers.partition_point(|&other| other < number) as u32;
        let renumber = |&edge: &Edge| Edge { from: rank(edge.from), to: rank(edge.to), ..edge };
        Ok(Self {
            edges: try_collect(original_edges.iter().map(renumber))?.into(),
            vertex_count: numbers.len(),
            source: rank(source),
            target: rank(target),
            ..self
        })
    }
}

//! A walk that has been found, and how its edges are recovered.

use std::sync::Arc;
use std::{fmt, iter};

use super::graph::Graph;
use super::tree::Tree;

/// A sidetrack taken after those of an earlier step. Walks with a common start share its steps.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub previous: u32,
    pub edge: u32,
}

/// What precedes a walk's first step.
pub(super) const START: u32 = u32::MAX;

/// What a search shares with the walks that it has found.
pub(super) struct Record<'g> {
    pub graph: Graph<'g>,
    pub tree: Tree,
    /// Append-only, so walks can read it while the search goes on.
    pub steps: boxcar::Vec<Step>,
}

/// A walk from the source to the target.
///
/// It takes three words however long it is, and can outlive the search that found it.
///
/// ```
/// use knight_spirit::walks::{Edge, Options, Walks};
///
/// let edges = [(7, 8, 2), (8, 9, 3), (7, 9, 6)].map(Edge::from);
/// let walk = Walks::new(&edges, 7, 9, Options::default())?.next().unwrap()?;
/// assert_eq!(walk.length(), 5);
/// assert!(walk.edges().eq([0, 1]));
/// assert!(walk.vertices().eq([7, 8, 9]));
/// # Ok::<(), knight_spirit::walks::Error>(())
/// ```
#[derive(Clone)]
pub struct Walk<'g> {
    pub(super) record: Arc<Record<'g>>,
    pub(super) last_step: u32,
    pub(super) length: i64,
}

impl Walk<'_> {
    /// The sum of its weights.
    pub fn length(&self) -> i64 {
        self.length
    }

    /// Its edges from first to last, as indices into the graph's slice.
    pub fn edges(&self) -> impl Iterator<Item = usize> {
        let Record { graph, tree, steps } = &*self.record;
        let step = |index| (index != START).then(|| steps[index as usize]);
        let backwards = iter::successors(step(self.last_step), |last| step(last.previous));
        let mut sidetracks: Vec<u32> = backwards.map(|step| step.edge).collect();
        let mut vertex = graph.source;
        iter::from_fn(move || {
            let sidetrack = sidetracks.pop_if(|edge| graph.edges[*edge as usize].from == vertex);
            let edge = sidetrack.or_else(|| tree.exit(vertex))? as usize;
            vertex = graph.edges[edge].to;
            Some(edge)
        })
    }

    /// Its vertices from the source to the target: one more than it has edges.
    pub fn vertices(&self) -> impl Iterator<Item = u32> {
        let graph = &self.record.graph;
        iter::once(graph.named_source).chain(self.edges().map(|edge| graph.named_edges[edge].to))
    }
}

impl fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("length", &self.length).finish_non_exhaustive()
    }
}

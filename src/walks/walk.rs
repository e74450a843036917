//! A walk that has been found, and how its edges are recovered.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, iter};

use super::Error;
use super::graph::Graph;
use super::memory::try_collect;
use super::steps::Steps;
use super::tree::Tree;

/// What a search shares with the walks that it has found.
pub(super) struct Shared<'g> {
    pub graph: Graph<'g>,
    pub tree: Tree,
    pub steps: Mutex<Steps>,
}

impl Shared<'_> {
    pub fn steps(&self) -> MutexGuard<'_, Steps> {
        self.steps.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A walk from the source to the target.
///
/// Its size is three machine words however long it is, and can outlive the search that found it.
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
    pub(super) shared: Arc<Shared<'g>>,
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
        self.edges_with(self.shared.steps().edges(self.last_step).collect())
    }

    /// Its vertices from the source to the target: one more than it has edges.
    pub fn vertices(&self) -> impl Iterator<Item = u32> {
        self.vertices_along(self.edges())
    }

    /// [`Self::vertices`], or an error if there is no memory to list the walk's sidetracks.
    pub(crate) fn try_vertices(&self) -> Result<impl Iterator<Item = u32>, Error> {
        let sidetracks = try_collect(self.shared.steps().edges(self.last_step))?;
        Ok(self.vertices_along(self.edges_with(sidetracks)))
    }

    /// Follows the tree, except where it takes one of `sidetracks`, which are in reverse order.
    fn edges_with(&self, mut sidetracks: Vec<u32>) -> impl Iterator<Item = usize> {
        let Shared { graph, tree, .. } = &*self.shared;
        let mut node = tree.node(graph.source);
        iter::from_fn(move || {
            let is_here = |edge: &mut u32| tree.node(graph.edges[*edge as usize].from) == node;
            let edge;
            (edge, node) = match sidetracks.pop_if(is_here) {
                Some(edge) => (edge, tree.node(graph.edges[edge as usize].to)),
                None => {
                    tree.edge(node?).map(|tree_edge| (tree_edge.edge, Some(tree_edge.parent)))?
                }
            };
            Some(edge as usize)
        })
    }

    fn vertices_along(&self, edges: impl Iterator<Item = usize>) -> impl Iterator<Item = u32> {
        let graph = &self.shared.graph;
        iter::once(graph.original_source).chain(edges.map(|edge| graph.original_edges[edge].to))
    }
}

impl fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("length", &self.length).finish_non_exhaustive()
    }
}

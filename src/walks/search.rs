//! The iterator over walks.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::frontier::Frontier;
use super::graph::Graph;
use super::tree::{self, Distances};
use super::walk::{Record, START};
use super::{Edge, Error, Options, Walk};

/// The walks from a source to a target, shortest first, each found only when it is asked for.
///
/// A graph with a cycle on the way has endless walks, so `take` as many as you need. An item is
/// [`Error::Overflow`] or [`Error::MemoryLimit`] if the search cannot go on, and is then the last.
pub struct Walks<'g> {
    record: Arc<Record<'g>>,
    options: Options,
    shortest: i128,
    stage: Stage,
}

enum Stage {
    /// The shortest walk is in the tree, so a caller who wants no other pays for no search.
    Tree {
        distances: Distances,
        shortest_is_due: bool,
    },
    Search(Box<Frontier>),
    Ended,
}

impl<'g> Walks<'g> {
    /// Finds every vertex's distance to `target`, which then guides the search.
    ///
    /// ```
    /// use knight_spirit::walks::{Edge, Options, Walks};
    ///
    /// let edges = [(0, 1, 5), (1, 1, 2)].map(Edge::from);
    /// let third = Walks::new(&edges, 0, 1, Options::default())?.nth(2).transpose()?;
    /// assert_eq!(third.map(|walk| walk.length()), Some(9));
    /// # Ok::<(), knight_spirit::walks::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NegativeCycle`] if one lies on a route from `source` to `target`;
    /// [`Error::TooManyEdges`] or [`Error::WorkLimit`] if the graph is past a limit.
    pub fn new(
        edges: &'g [Edge],
        source: u32,
        target: u32,
        options: Options,
    ) -> Result<Self, Error> {
        let graph = Graph::new(edges, source, target)?;
        let (tree, distances) = tree::grow(&graph)?;
        let shortest = distances.of(graph.source);
        let stage = if tree.contains(graph.source) {
            Stage::Tree { distances, shortest_is_due: options.count_shortest(&graph) }
        } else {
            Stage::Ended
        };
        let record = Arc::new(Record { graph, tree, steps: boxcar::Vec::new() });
        Ok(Self { record, options, shortest, stage })
    }

    /// The length and the last step of the next walk. An error ends the search.
    fn advance(&mut self) -> Option<Result<(i64, u32), Error>> {
        let found = self.search().transpose()?;
        let found = found.and_then(|(excess, last_step)| Ok((self.length(excess)?, last_step)));
        Some(found.inspect_err(|_| self.stage = Stage::Ended))
    }

    /// The excess over the shortest walk, and the last step, of the next walk.
    fn search(&mut self) -> Result<Option<(u64, u32)>, Error> {
        match &mut self.stage {
            Stage::Tree { shortest_is_due: is_due @ true, .. } => {
                *is_due = false;
                Ok(Some((0, START)))
            }
            Stage::Tree { distances, .. } => {
                let frontier = Frontier::new(&self.record, distances, self.options);
                self.stage = Stage::Search(Box::new(frontier));
                self.search()
            }
            Stage::Search(frontier) => frontier.next(&self.record),
            Stage::Ended => Ok(None),
        }
    }

    fn length(&self, excess: u64) -> Result<i64, Error> {
        match i64::try_from(self.shortest + i128::from(excess)) {
            // Without the least `i64`, every excess in range is below `u64::MAX`.
            Ok(i64::MIN) | Err(_) => Err(Error::Overflow),
            Ok(length) => Ok(length),
        }
    }
}

impl<'g> Iterator for Walks<'g> {
    type Item = Result<Walk<'g>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    /// Unlike the default, this reports an error met on the way rather than skipping over it.
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let mut found = self.advance()?;
        for _ in 0..n {
            if found.is_err() {
                break;
            }
            found = self.advance()?;
        }
        let record = Arc::clone(&self.record);
        Some(found.map(|(length, last_step)| Walk { record, last_step, length }))
    }
}

impl FusedIterator for Walks<'_> {}

impl fmt::Debug for Walks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walks").field("options", &self.options).finish_non_exhaustive()
    }
}

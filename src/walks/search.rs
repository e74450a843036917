//! The iterator over walks.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::frontier::{Frontier, MEMORY_LIMIT};
use super::graph::Graph;
use super::tree::{self, Distances};
use super::walk::{Record, START};
use super::{Edge, Error, Walk};

/// What to do with walks of equal length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Ties {
    /// Every walk counts, so a length can come many times.
    #[default]
    Count,
    /// Each length comes once, with one of its walks.
    Skip,
}

/// Which walks count. By default, all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// What to do with walks of equal length.
    pub ties: Ties,
    /// Leaves out the walk of no edges, which exists when the source is the target.
    pub skip_empty: bool,
}

/// The walks from a source to a target, shortest first, each found only when it is asked for.
///
/// A graph with a cycle on the way has endless walks, so `take` as many as you need. An item is
/// [`Error::Overflow`] or [`Error::MemoryLimit`] if the search cannot go on, and is then the last.
pub struct Walks<'g> {
    record: Arc<Record<'g>>,
    options: Options,
    shortest: i128,
    stage: Stage,
    memory_limit: usize,
}

enum Stage {
    /// The first walk is in the tree, and needs no search.
    First(Distances),
    Second(Distances),
    Later(Box<Frontier>),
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
        let shortest = distances.from(graph.source);
        let stage =
            if tree.contains(graph.source) { Stage::First(distances) } else { Stage::Ended };
        let record = Arc::new(Record { graph, tree, steps: boxcar::Vec::new() });
        Ok(Self { record, options, shortest, stage, memory_limit: MEMORY_LIMIT })
    }

    /// The length and the last step of the next walk.
    fn advance(&mut self) -> Result<Option<(i64, u32)>, Error> {
        let graph = &self.record.graph;
        let first_counts = !(self.options.skip_empty && graph.source == graph.target);
        let found = loop {
            if let Stage::Later(frontier) = &mut self.stage {
                break frontier.next(&self.record)?;
            }
            match std::mem::replace(&mut self.stage, Stage::Ended) {
                Stage::First(distances) => {
                    self.stage = Stage::Second(distances);
                    if first_counts {
                        break Some((0, START));
                    }
                }
                Stage::Second(distances) => {
                    let (ties, excess) = (self.options.ties, first_counts.then_some(0));
                    let frontier =
                        Frontier::new(&self.record, &distances, ties, excess, self.memory_limit);
                    self.stage = Stage::Later(Box::new(frontier));
                }
                Stage::Later(_) | Stage::Ended => break None,
            }
        };
        let Some((excess, last_step)) = found else { return Ok(None) };
        match i64::try_from(self.shortest + i128::from(excess)) {
            // Without the least `i64`, every excess in range is below `u64::MAX`.
            Ok(i64::MIN) | Err(_) => Err(Error::Overflow),
            Ok(length) => Ok(Some((length, last_step))),
        }
    }

    fn advance_or_end(&mut self) -> Option<Result<(i64, u32), Error>> {
        self.advance().inspect_err(|_| self.stage = Stage::Ended).transpose()
    }
}

impl<'g> Iterator for Walks<'g> {
    type Item = Result<Walk<'g>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    /// Unlike the default, this reports an error met on the way rather than skipping over it.
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let mut found = self.advance_or_end()?;
        for _ in 0..n {
            if found.is_err() {
                break;
            }
            found = self.advance_or_end()?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_past_the_memory_limit_ends_with_an_error() {
        let edges = [(0, 0, 1), (0, 0, 1)].map(Edge::from);
        for ties in [Ties::Count, Ties::Skip] {
            let mut walks = Walks::new(&edges, 0, 0, Options { ties, skip_empty: false }).unwrap();
            walks.memory_limit = 100;
            assert!(walks.nth(25).unwrap().is_ok());
            assert_eq!(walks.nth(100).unwrap().unwrap_err(), Error::MemoryLimit { limit: 100 });
            assert!(walks.next().is_none());
        }
    }
}

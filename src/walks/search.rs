//! The iterators over walks and over their lengths.

use std::iter::FusedIterator;
use std::sync::{Arc, Mutex};
use std::{fmt, mem};

use super::distinct::Distinct;
use super::frontier::{Found, Frontier};
use super::graph::Graph;
use super::steps::START;
use super::walk::Shared;
use super::{Edge, Error, Options, Ties, Walk, dijkstra, goldberg_radzik};

/// The walks from a source to a target, shortest first, each found only when it is asked for.
///
/// A graph with a cycle on the way has infinitely many walks, so `take` as many as you need. If the
/// search cannot continue, the last item is [`Error::Overflow`], [`Error::MemoryLimit`] or
/// [`Error::OutOfMemory`].
pub struct Walks<'g> {
    shared: Arc<Shared<'g>>,
    /// The length of the walk with no sidetracks, and whether it has yet to be returned.
    shortest: i128,
    shortest_is_next: bool,
    search: Search,
}

enum Search {
    CountingTies(Box<Frontier>),
    SkippingTies(Box<Distinct>),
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
    /// [`Error::TooManyEdges`] or [`Error::WorkLimit`] if the graph is past a limit;
    /// [`Error::OutOfMemory`].
    pub fn new(
        edges: &'g [Edge],
        source: u32,
        target: u32,
        options: Options,
    ) -> Result<Self, Error> {
        let graph = Graph::new(edges, source, target)?;
        let (tree, distances) = if graph.has_negative_weight {
            goldberg_radzik::shortest_path_tree(&graph, goldberg_radzik::WORK_LIMIT)?
        } else {
            dijkstra::shortest_path_tree(&graph)?
        };
        let (mut shortest, mut shortest_is_next, mut search) = (0, false, Search::Ended);
        if let Some(source) = tree.node(graph.source) {
            shortest = distances[source as usize];
            shortest_is_next = options.counts_shortest(&graph);
            let frontier = Frontier::new(&graph, &tree, &distances, source)?;
            search = match options.ties {
                Ties::Count => Search::CountingTies(frontier.into()),
                Ties::Skip => {
                    Search::SkippingTies(Distinct::new(frontier, &tree, !shortest_is_next)?.into())
                }
            };
        }
        let shared = Arc::new(Shared { graph, tree, steps: Mutex::default() });
        Ok(Self { shared, shortest, shortest_is_next, search })
    }

    /// Continues with the lengths alone, which is faster and keeps no record of the walks passed.
    ///
    /// ```
    /// use knight_spirit::walks::{Edge, Options, Walks};
    ///
    /// let edges = [(0, 1, 5), (1, 1, 2)].map(Edge::from);
    /// let lengths = Walks::new(&edges, 0, 1, Options::default())?.lengths();
    /// assert_eq!(lengths.take(3).collect::<Result<Vec<_>, _>>()?, [5, 7, 9]);
    /// # Ok::<(), knight_spirit::walks::Error>(())
    /// ```
    pub fn lengths(self) -> Lengths<'g> {
        Lengths(self)
    }

    /// The length and the last step of the walk after the next `n`. An error ends the search.
    #[inline]
    fn advance(&mut self, n: usize, keeps_steps: bool) -> Option<Result<(i64, u32), Error>> {
        let mut left = n;
        loop {
            let found = self.next_excess(keeps_steps).transpose()?;
            match found.and_then(|(excess, step)| Ok((self.length(excess)?, step))) {
                Ok(_) if left > 0 => left -= 1,
                result => return Some(result.inspect_err(|_| self.search = Search::Ended)),
            }
        }
    }

    #[inline]
    fn next_excess(&mut self, keeps_steps: bool) -> Result<Option<Found>, Error> {
        if mem::take(&mut self.shortest_is_next) {
            return Ok(Some((0, START)));
        }
        let (tree, mut steps) = (&self.shared.tree, keeps_steps.then(|| self.shared.steps()));
        match &mut self.search {
            Search::CountingTies(frontier) => frontier.next(tree, steps.as_deref_mut()),
            Search::SkippingTies(distinct) => distinct.next(tree, steps.as_deref_mut()),
            Search::Ended => Ok(None),
        }
    }

    fn length(&self, excess: u64) -> Result<i64, Error> {
        match i64::try_from(self.shortest + i128::from(excess)) {
            // Excluding `i64::MIN` ensures that a saturated excess, `u64::MAX`, always overflows.
            Ok(i64::MIN) | Err(_) => Err(Error::Overflow),
            Ok(length) => Ok(length),
        }
    }
}

impl<'g> Iterator for Walks<'g> {
    type Item = Result<Walk<'g>, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    /// Unlike the default, this reports an error met on the way rather than skipping over it.
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let found = self.advance(n, true)?;
        let shared = Arc::clone(&self.shared);
        Some(found.map(|(length, last_step)| Walk { shared, last_step, length }))
    }
}

impl FusedIterator for Walks<'_> {}

impl fmt::Debug for Walks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walks").finish_non_exhaustive()
    }
}

/// The lengths of [`Walks`], from [`Walks::lengths`].
#[derive(Debug)]
pub struct Lengths<'g>(Walks<'g>);

impl Iterator for Lengths<'_> {
    type Item = Result<i64, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    /// Unlike the default, this reports an error met on the way rather than skipping over it.
    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        Some(self.0.advance(n, false)?.map(|(length, _)| length))
    }
}

impl FusedIterator for Lengths<'_> {}

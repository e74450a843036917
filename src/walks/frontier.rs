//! Best-first search over sequences of sidetracks (Eppstein's algorithm).
//!
//! A walk is fixed by the sidetracks it takes, and its *excess* over the shortest walk is the sum
//! of their costs. Each walk leads to a few others that are no shorter: its last sidetrack is
//! swapped for one below it in the heap, or one more is added. Every walk is led to just once.

use super::heaps::{EMPTY, Heaps};
use super::queue::Queue;
use super::sidetracks::{Sidetrack, Sidetracks};
use super::tree::Distances;
use super::visited::Visited;
use super::walk::{Record, START, Step};
use super::{Error, Options, Ties};

/// How many candidates and steps a search may hold together.
const MEMORY_LIMIT: usize = 100_000_000;

/// A walk not yet taken: an earlier walk and one more sidetrack.
#[derive(Clone, Copy)]
struct Candidate {
    previous: u32,
    /// The index of a sidetrack or, counting on from the last of those, of a heap node.
    place: u32,
}

pub(super) struct Frontier {
    sidetracks: Sidetracks,
    heaps: Heaps,
    queue: Queue<Candidate>,
    skips_ties: bool,
    /// The excess of the last walk handed out.
    excess: Option<u64>,
    /// Where the search has been at that excess. Coming again could only repeat lengths.
    seen_places: Visited,
    seen_vertices: Visited,
    limit: usize,
}

impl Frontier {
    /// Starts after the shortest walk.
    pub fn new(record: &Record, distances: &Distances, options: Options) -> Self {
        let mut frontier = Self {
            sidetracks: Sidetracks::new(&record.graph, &record.tree, distances),
            heaps: Heaps::new(&record.graph),
            queue: Queue::new(),
            skips_ties: options.ties == Ties::Skip,
            excess: options.count_shortest(&record.graph).then_some(0),
            seen_places: Visited::default(),
            seen_vertices: Visited::default(),
            limit: MEMORY_LIMIT,
        };
        frontier.extend(record, START, 0, record.graph.source);
        frontier
    }

    /// The excess and the last step of the next walk.
    pub fn next(&mut self, record: &Record) -> Result<Option<(u64, u32)>, Error> {
        while let Some((excess, candidate)) = self.queue.pop() {
            if excess == u64::MAX {
                return Err(Error::Overflow);
            }
            let is_longer = self.excess.replace(excess) != Some(excess);
            if is_longer {
                self.seen_places.clear();
                self.seen_vertices.clear();
            }
            let Some(Sidetrack { edge, to, .. }) = self.swap(excess, candidate) else { continue };
            if self.skips_ties && !self.seen_vertices.insert(to) {
                continue;
            }
            let step = record.steps.push(Step { previous: candidate.previous, edge });
            if step + self.queue.len() > self.limit {
                return Err(Error::MemoryLimit { limit: self.limit });
            }
            self.extend(record, step as u32, excess, to);
            if is_longer || !self.skips_ties {
                return Ok(Some((excess, step as u32)));
            }
        }
        Ok(None)
    }

    /// Queues the ways to swap a candidate's sidetrack for a dearer one, and gives that sidetrack.
    /// Gives `None` if ties are skipped and it has been taken at this excess already.
    fn swap(&mut self, excess: u64, Candidate { previous, place }: Candidate) -> Option<Sidetrack> {
        let mut index = place;
        if let Some(node) = place.checked_sub(self.sidetracks.len()) {
            self.visit(place)?;
            let node = self.heaps.node(node);
            for child in node.children {
                self.push_node(previous, excess - node.cost, child);
            }
            index = node.sidetrack;
        }
        self.visit(index)?;
        let sidetrack = self.sidetracks.get(index);
        if let Some(place) = self.sidetracks.after(index) {
            let extra = self.sidetracks.get(place).cost - sidetrack.cost;
            self.queue.push(excess.saturating_add(extra), Candidate { previous, place });
        }
        Some(sidetrack)
    }

    fn visit(&mut self, place: u32) -> Option<()> {
        (!self.skips_ties || self.seen_places.insert(place)).then_some(())
    }

    /// Queues the cheapest way to add a sidetrack to a walk that has come to `vertex`.
    fn extend(&mut self, record: &Record, step: u32, excess: u64, vertex: u32) {
        let root = self.heaps.root(vertex, &record.graph, &record.tree, &mut self.sidetracks);
        self.push_node(step, excess, root);
    }

    fn push_node(&mut self, previous: u32, excess: u64, node: u32) {
        if node != EMPTY {
            let candidate = Candidate { previous, place: self.sidetracks.len() + node };
            self.queue.push(excess.saturating_add(self.heaps.node(node).cost), candidate);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::graph::{Edge, Graph};
    use super::super::tree;
    use super::*;

    #[test]
    fn a_search_past_the_memory_limit_is_an_error() {
        let edges = [(0, 0, 1), (0, 0, 1)].map(Edge::from);
        for ties in [Ties::Count, Ties::Skip] {
            let graph = Graph::new(&edges, 0, 0).unwrap();
            let (tree, distances) = tree::grow(&graph).unwrap();
            let record = Record { graph, tree, steps: boxcar::Vec::new() };
            let options = Options { ties, skip_empty: false };
            let mut frontier =
                Frontier { limit: 100, ..Frontier::new(&record, &distances, options) };
            let results: Vec<_> = (0..101).map(|_| frontier.next(&record)).collect();
            assert!(results[..25].iter().all(|result| matches!(result, Ok(Some(_)))));
            assert!(results.contains(&Err(Error::MemoryLimit { limit: 100 })));
        }
    }
}

//! Best-first search over sequences of sidetracks (Eppstein's algorithm).
//!
//! A walk is fixed by the sidetracks it takes, and its *excess* over the shortest walk is the sum
//! of their costs. Each walk leads to a few others that are no shorter: its last sidetrack is
//! swapped for one below it in the heap, or one more is added. Every walk is led to just once.

use super::heaps::Heaps;
use super::queue::Queue;
use super::sidetracks::Sidetracks;
use super::tree::Distances;
use super::visited::Visited;
use super::walk::{Record, START, Step};
use super::{Error, Ties};

/// How many candidates and steps a search may hold together.
pub(super) const MEMORY_LIMIT: usize = 100_000_000;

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
    ties: Ties,
    /// The excess of the last walk handed out.
    excess: Option<u64>,
    /// Where the search has been at that excess. Coming again could only repeat lengths.
    seen_places: Visited,
    seen_vertices: Visited,
    limit: usize,
}

impl Frontier {
    /// Starts from the shortest walk. `excess` is `None` if that walk was not handed out.
    pub fn new(
        record: &Record,
        distances: &Distances,
        ties: Ties,
        excess: Option<u64>,
        limit: usize,
    ) -> Self {
        let mut frontier = Self {
            sidetracks: Sidetracks::new(&record.graph, &record.tree, distances),
            heaps: Heaps::new(&record.graph),
            queue: Queue::new(),
            ties,
            excess,
            seen_places: Visited::new(),
            seen_vertices: Visited::new(),
            limit,
        };
        frontier.extend(record, START, 0, record.graph.source);
        frontier
    }

    /// The excess and the last step of the next walk.
    pub fn next(&mut self, record: &Record) -> Result<Option<(u64, u32)>, Error> {
        let keeps_ties = self.ties == Ties::Count;
        while let Some((excess, Candidate { previous, place })) = self.queue.pop() {
            if excess == u64::MAX {
                return Err(Error::Overflow);
            }
            let is_longer = self.excess.replace(excess) != Some(excess);
            if is_longer {
                self.seen_places.clear();
                self.seen_vertices.clear();
            }
            if !keeps_ties && !self.seen_places.insert(place) {
                continue;
            }

            let mut index = place;
            if let Some(node) = place.checked_sub(self.sidetracks.len()) {
                let node = self.heaps.node(node);
                for child in node.children {
                    self.push_node(previous, excess - node.cost, child);
                }
                index = node.sidetrack;
                if !keeps_ties && !self.seen_places.insert(index) {
                    continue;
                }
            }
            let sidetrack = self.sidetracks.get(index);
            if let Some(place) = self.sidetracks.after(index) {
                let extra = self.sidetracks.get(place).cost - sidetrack.cost;
                self.queue.push(excess.saturating_add(extra), Candidate { previous, place });
            }
            if !keeps_ties && !self.seen_vertices.insert(sidetrack.to) {
                continue;
            }

            let step = record.steps.push(Step { previous, edge: sidetrack.edge });
            if step + self.queue.len() > self.limit {
                return Err(Error::MemoryLimit { limit: self.limit });
            }
            self.extend(record, step as u32, excess, sidetrack.to);
            if keeps_ties || is_longer {
                return Ok(Some((excess, step as u32)));
            }
        }
        Ok(None)
    }

    /// Queues the cheapest way to add a sidetrack to a walk that has come to `vertex`.
    fn extend(&mut self, record: &Record, step: u32, excess: u64, vertex: u32) {
        let root = self.heaps.root(vertex, &record.graph, &record.tree, &mut self.sidetracks);
        self.push_node(step, excess, root);
    }

    fn push_node(&mut self, previous: u32, excess: u64, node: u32) {
        if node != super::heaps::EMPTY {
            let candidate = Candidate { previous, place: self.sidetracks.len() + node };
            self.queue.push(excess.saturating_add(self.heaps.node(node).cost), candidate);
        }
    }
}

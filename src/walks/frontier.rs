//! Best-first search over sequences of sidetracks (Eppstein's algorithm).
//!
//! A walk is fixed by the sidetracks it takes, and its *excess* over the shortest walk is the sum
//! of their costs. Each walk has a few successors that are no shorter: its last sidetrack is
//! replaced by a child in the heap, or one more is added. Every walk has exactly one predecessor.

use super::Error;
use super::graph::Graph;
use super::heaps::{EMPTY, Heaps};
use super::memory::OutOfMemory;
use super::queue::Queue;
use super::sidetracks::{Sidetrack, Sidetracks};
use super::steps::{START, Steps};
use super::tree::Tree;

/// How many candidates and steps a search may hold together.
const MEMORY_LIMIT: usize = 100_000_000;

/// The excess of a walk, and its last step if steps are kept.
pub(super) type Found = (u64, u32);

/// A walk in the queue: an earlier walk and one more sidetrack.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// The last step of the earlier walk.
    pub previous: u32,
    /// The index of a sidetrack, or the number of sidetracks plus the index of a heap entry.
    pub choice: u32,
}

pub(super) struct Frontier {
    pub sidetracks: Sidetracks,
    heaps: Heaps,
    pub queue: Queue<Candidate>,
    limit: usize,
}

impl Frontier {
    /// Starts after the shortest walk from the node `source`.
    pub fn new(
        graph: &Graph,
        tree: &Tree,
        distances: &[i128],
        source: u32,
    ) -> Result<Self, OutOfMemory> {
        let mut frontier = Self {
            sidetracks: Sidetracks::new(graph, tree, distances)?,
            heaps: Heaps::new(tree)?,
            queue: Queue::new()?,
            limit: MEMORY_LIMIT,
        };
        frontier.extend(tree, START, 0, source)?;
        Ok(frontier)
    }

    /// The next walk, with ties counted.
    #[inline]
    pub fn next(&mut self, tree: &Tree, steps: Option<&mut Steps>) -> Result<Option<Found>, Error> {
        let Some((excess, candidate)) = self.queue.pop()? else { return Ok(None) };
        let Some(Sidetrack { edge, to, .. }) = self.visit(excess, candidate, |_| Ok(true))? else {
            return Ok(None);
        };
        self.check_limit(steps.as_deref().map_or(0, Steps::len))?;
        let step = steps.map_or(Ok(START), |steps| steps.add(candidate.previous, edge))?;
        self.extend(tree, step, excess, to)?;
        Ok(Some((excess, step)))
    }

    /// Queues the successors that replace a candidate's sidetrack, and returns that sidetrack.
    /// Returns `None` if `is_new` rejects the choice.
    #[inline]
    pub fn visit(
        &mut self,
        excess: u64,
        Candidate { previous, choice }: Candidate,
        mut is_new: impl FnMut(u32) -> Result<bool, OutOfMemory>,
    ) -> Result<Option<Sidetrack>, OutOfMemory> {
        if !is_new(choice)? {
            return Ok(None);
        }
        let mut index = choice;
        if let Some(entry) = choice.checked_sub(self.sidetracks.len()) {
            let entry = self.heaps.entry(entry);
            for (child, cost) in entry.children.map(|child| (child, self.heaps.entry(child).cost)) {
                self.push_entry(previous, (excess - entry.cost).saturating_add(cost), child)?;
            }
            index = entry.sidetrack;
            if !is_new(index)? {
                return Ok(None);
            }
        }
        let sidetrack = self.sidetracks.get(index);
        if let Some(choice) = self.sidetracks.after(index) {
            let extra = self.sidetracks.get(choice).cost - sidetrack.cost;
            self.queue.push(excess.saturating_add(extra), Candidate { previous, choice })?;
        }
        Ok(Some(sidetrack))
    }

    /// Queues the successor that adds the cheapest sidetrack between `node` and the target.
    #[inline]
    pub fn extend(
        &mut self,
        tree: &Tree,
        step: u32,
        excess: u64,
        node: u32,
    ) -> Result<(), OutOfMemory> {
        let root = self.heaps.root(node, tree, &mut self.sidetracks)?;
        self.push_entry(step, excess.saturating_add(self.heaps.entry(root).cost), root)
    }

    /// Fails if the queue and `others` more partial walks exceed the limit.
    pub fn check_limit(&self, others: usize) -> Result<(), Error> {
        if self.queue.len() + others > self.limit {
            return Err(Error::MemoryLimit { limit: self.limit });
        }
        Ok(())
    }

    #[inline]
    fn push_entry(&mut self, previous: u32, excess: u64, entry: u32) -> Result<(), OutOfMemory> {
        if entry == EMPTY {
            return Ok(());
        }
        let candidate = Candidate { previous, choice: self.sidetracks.len() + entry };
        self.queue.push(excess, candidate)
    }
}

#[cfg(test)]
mod tests {
    use super::super::distinct::Distinct;
    use super::super::{Edge, dijkstra};
    use super::*;

    #[test]
    fn a_search_past_the_memory_limit_is_an_error() {
        // Each lap of the short loop leaves a candidate waiting for the long one.
        let edges = [(0, 0, 1), (0, 0, 1000)].map(Edge::from);
        let graph = Graph::new(&edges, 0, 0).unwrap();
        let (tree, distances) = dijkstra::shortest_path_tree(&graph).unwrap();
        let frontier =
            || Frontier { limit: 100, ..Frontier::new(&graph, &tree, &distances, 0).unwrap() };
        for keeps_steps in [false, true] {
            let check = |next: &mut dyn FnMut(Option<&mut Steps>) -> Result<_, Error>| {
                let mut steps = keeps_steps.then(Steps::default);
                let results: Vec<_> = (0..110).map(|_| next(steps.as_mut())).collect();
                assert!(results[..25].iter().all(|result| matches!(result, Ok(Some(_)))));
                assert!(results.contains(&Err(Error::MemoryLimit { limit: 100 })));
            };
            let (mut all, mut distinct) =
                (frontier(), Distinct::new(frontier(), &tree, false).unwrap());
            check(&mut |steps| all.next(&tree, steps));
            check(&mut |steps| distinct.next(&tree, steps));
        }
    }
}

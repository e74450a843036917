//! Walks of one length that are too many to follow one by one.
//!
//! A *wave* is the set of nodes that such walks pass, at one bit each. It takes all sidetracks of
//! the least cost at once, then all of the next cost, and so on, reading memory in order.

use bit_field::BitArray;

use super::adjacency::Adjacency;
use super::frontier::{Candidate, Frontier};
use super::memory::{OutOfMemory, TryPush, try_collect};
use super::sidetracks::Sidetracks;
use super::tree::Tree;

/// A candidate with this `choice` is a wave, and its `previous` is the wave's slot.
pub(super) const WAVE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct PositiveSidetrack {
    cost: u64,
    from: u32,
    to: u32,
}

#[derive(Default)]
struct Wave {
    excess: u64,
    nodes: Vec<u64>,
    /// The index of the next positive sidetrack to try.
    progress: usize,
}

pub(super) struct Waves {
    /// The nodes that each node's zero-cost sidetracks lead to.
    ties: Adjacency<u32>,
    /// The other sidetracks, cheapest first.
    positive: Vec<PositiveSidetrack>,
    slots: Vec<Wave>,
    free: Vec<u32>,
}

impl Waves {
    pub fn new(tree: &Tree, sidetracks: &Sidetracks) -> Result<Self, OutOfMemory> {
        let ties = sidetracks.iter().filter(|(_, sidetrack)| sidetrack.cost == 0);
        let (froms, tos) = (ties.clone().map(|(from, _)| from), ties.map(|(_, tie)| tie.to));
        let ties = Adjacency::new(tree.len() as usize, froms, tos)?;
        let all = sidetracks.iter().map(|(from, it)| PositiveSidetrack {
            cost: it.cost,
            from,
            to: it.to,
        });
        let mut positive = try_collect(all.filter(|sidetrack| sidetrack.cost > 0))?;
        positive.sort_unstable_by_key(|sidetrack| sidetrack.cost);
        Ok(Self { ties, positive, slots: Vec::new(), free: Vec::new() })
    }

    /// How many waves still have sidetracks to take.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// Adds every node that `nodes` reach at no cost, and returns the number of sidetracks taken.
    pub fn close_under_ties(&self, tree: &Tree, nodes: &mut [u64]) -> Result<usize, OutOfMemory> {
        let ties = &*self.ties.items;
        let mut taken = 0;
        // The scan runs from the last node to the first. Most edges lead to a lower node, which it
        // has yet to reach; the others are followed at once, through this stack.
        let mut passed = Vec::new();
        for (scanned, range) in self.ties.ranges().enumerate().rev() {
            let scanned = scanned as u32;
            let mut next = nodes.get_bit(scanned as usize).then_some((scanned, range));
            while let Some((node, range)) = next {
                taken += range.len();
                let mut reach = |to| {
                    let is_new = !nodes.get_bit(to as usize);
                    nodes.set_bit(to as usize, true);
                    if is_new && to > scanned { passed.try_push(to) } else { Ok(()) }
                };
                tree.edge(node).map_or(Ok(()), |tree_edge| reach(tree_edge.parent))?;
                ties[range].iter().try_for_each(|&to| reach(to))?;
                next = passed.pop().map(|node| (node, self.ties.range(node)));
            }
        }
        Ok(taken)
    }

    /// Queues a wave of walks that pass `nodes` with the same `excess`.
    pub fn start(
        &mut self,
        frontier: &mut Frontier,
        excess: u64,
        nodes: Vec<u64>,
    ) -> Result<(), OutOfMemory> {
        let slot = self.free.pop().unwrap_or(self.slots.len() as u32);
        if slot as usize == self.slots.len() {
            self.slots.try_push(Wave::default())?;
        }
        self.slots[slot as usize] = Wave { excess, nodes, progress: 0 };
        self.queue(frontier, slot)
    }

    /// Takes a wave's next sidetracks, all of one cost, and calls `arrive` with each one's end.
    #[inline]
    pub fn advance(
        &mut self,
        frontier: &mut Frontier,
        slot: u32,
        mut arrive: impl FnMut(&mut Frontier, u32) -> Result<(), OutOfMemory>,
    ) -> Result<(), OutOfMemory> {
        let Wave { nodes, progress, .. } = &mut self.slots[slot as usize];
        let rest = &self.positive[*progress..];
        let mut tried = 0;
        for sidetrack in rest.iter().take_while(|sidetrack| sidetrack.cost == rest[0].cost) {
            tried += 1;
            if nodes.get_bit(sidetrack.from as usize) {
                arrive(frontier, sidetrack.to)?;
            }
        }
        *progress += tried;
        self.queue(frontier, slot)
    }

    /// Queues a wave for the next sidetrack that it can take, or frees it if there is none.
    fn queue(&mut self, frontier: &mut Frontier, slot: u32) -> Result<(), OutOfMemory> {
        let wave = &mut self.slots[slot as usize];
        let rest = &self.positive[wave.progress..];
        let Some(skipped) =
            rest.iter().position(|sidetrack| wave.nodes.get_bit(sidetrack.from as usize))
        else {
            *wave = Wave::default();
            return self.free.try_push(slot);
        };
        wave.progress += skipped;
        let excess = wave.excess.saturating_add(rest[skipped].cost);
        frontier.queue.push(excess, Candidate { previous: slot, choice: WAVE })
    }
}

//! For each node, a heap of the sidetracks along its path to the target, built on demand.
//!
//! A node's heap is its parent's heap plus the node's own cheapest sidetrack. The
//! heaps are persistent leftist heaps, so the two share all but a few entries.

use super::memory::{Array, OutOfMemory, TryPush};
use super::sidetracks::Sidetracks;
use super::tree::Tree;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cost: u64,
    pub sidetrack: u32,
    /// The length of the rightmost path, which is kept the shortest.
    rank: u32,
    pub children: [u32; 2],
}

/// The entry that stands for an empty heap.
pub(super) const EMPTY: u32 = 0;

pub(super) struct Heaps {
    entries: Vec<Entry>,
    /// The root of each node's heap plus one, or 0 if that heap has not been built.
    roots: Array<u32>,
}

impl Heaps {
    pub fn new(tree: &Tree) -> Result<Self, OutOfMemory> {
        let entries = vec![Entry { cost: u64::MAX, sidetrack: 0, rank: 0, children: [EMPTY; 2] }];
        Ok(Self { entries, roots: Array::zeroed(tree.len() as usize)? })
    }

    pub fn entry(&self, index: u32) -> Entry {
        self.entries[index as usize]
    }

    /// The heap of `node`. The first call builds it, and those of its ancestors.
    #[inline]
    pub fn root(
        &mut self,
        node: u32,
        tree: &Tree,
        sidetracks: &mut Sidetracks,
    ) -> Result<u32, OutOfMemory> {
        match self.roots[node as usize].checked_sub(1) {
            Some(root) => Ok(root),
            None => self.build(node, tree, sidetracks),
        }
    }

    #[inline(never)]
    fn build(
        &mut self,
        node: u32,
        tree: &Tree,
        sidetracks: &mut Sidetracks,
    ) -> Result<u32, OutOfMemory> {
        let mut root = EMPTY;
        let mut unbuilt = Vec::new();
        let mut next = Some(node);
        while let Some(node) = next {
            if let Some(built) = self.roots[node as usize].checked_sub(1) {
                root = built;
                break;
            }
            unbuilt.try_push(node)?;
            next = tree.edge(node).map(|tree_edge| tree_edge.parent);
        }
        for &node in unbuilt.iter().rev() {
            if let Some(cheapest) = sidetracks.sort(node) {
                root = self.insert(root, sidetracks.get(cheapest).cost, cheapest)?;
            }
            self.roots[node as usize] = root + 1;
        }
        Ok(root)
    }

    /// A new heap with one more sidetrack. The old one stays as it was.
    fn insert(&mut self, root: u32, cost: u64, sidetrack: u32) -> Result<u32, OutOfMemory> {
        let top = self.entry(root);
        let entry = if cost <= top.cost {
            Entry { cost, sidetrack, rank: 1, children: [root, EMPTY] }
        } else {
            let mut children = [top.children[0], self.insert(top.children[1], cost, sidetrack)?];
            if self.entry(children[0]).rank < self.entry(children[1]).rank {
                children.reverse();
            }
            Entry { rank: self.entry(children[1]).rank + 1, children, ..top }
        };
        self.entries.try_push(entry)?;
        Ok(self.entries.len() as u32 - 1)
    }
}

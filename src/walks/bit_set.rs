//! A set of indices at one bit each.
//!
//! Unlike `fixedbitset`, it returns an error if memory is refused, as the manual promises. That
//! matters because waves are bit sets, and can be most of a search's memory.

use std::iter;

use super::memory::{OutOfMemory, try_collect};

/// A set of indices below a fixed bound.
#[derive(Default)]
pub(super) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    pub fn new(bound: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { words: try_collect(iter::repeat_n(0, bound.div_ceil(64)))? })
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.words[index as usize / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `index`, and returns whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        let is_new = !self.contains(index);
        if is_new {
            self.words[index as usize / 64] |= 1 << (index % 64);
        }
        is_new
    }

    /// Removes `index`, and returns whether it was there.
    pub fn remove(&mut self, index: u32) -> bool {
        let was_there = self.contains(index);
        self.words[index as usize / 64] &= !(1 << (index % 64));
        was_there
    }
}

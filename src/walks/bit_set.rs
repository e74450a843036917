//! Sets of indices at one bit each.
//!
//! Unlike `fixedbitset`, these return an error if memory is refused, as the manual promises. That
//! matters because waves are bit sets, and can be most of a search's memory.

use std::{iter, mem};

use super::memory::{OutOfMemory, TryPush, try_collect};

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

/// A set that grows as needed, and is cleared in time proportional to what it holds. With a
/// `HashSet` instead, distinct lengths with their paths take two to three times as long.
#[derive(Default)]
pub(super) struct VisitedSet {
    words: Vec<u64>,
    /// The words that are not zero.
    used: Vec<u32>,
}

impl VisitedSet {
    /// Adds `index`, and returns whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> Result<bool, OutOfMemory> {
        let (position, bit) = (index / 64, 1 << (index % 64));
        while position as usize >= self.words.len() {
            self.words.try_push(0)?;
        }
        let word = &mut self.words[position as usize];
        if *word == 0 {
            self.used.try_push(position)?;
        }
        Ok(mem::replace(word, *word | bit) & bit == 0)
    }

    pub fn clear(&mut self) {
        for position in self.used.drain(..) {
            self.words[position as usize] = 0;
        }
    }
}

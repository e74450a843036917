//! The indices that the walks of one length have visited.

use std::mem;

use super::memory::{OutOfMemory, TryPush};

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

//! A set of indices that empties in constant time.

/// An index is in the set when it is stamped with the current round.
pub(super) struct Visited {
    stamps: Vec<u32>,
    round: u32,
}

impl Visited {
    pub fn new() -> Self {
        Self { stamps: Vec::new(), round: 1 }
    }

    /// Adds `index`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        if index as usize >= self.stamps.len() {
            self.stamps.resize(index as usize + 1, 0);
        }
        std::mem::replace(&mut self.stamps[index as usize], self.round) != self.round
    }

    /// The limits on work and memory end a search long before the rounds run out.
    pub fn clear(&mut self) {
        self.round += 1;
    }
}

//! A set of indices that is emptied often.

/// One bit an index, so that it stays in the processor's cache.
#[derive(Default)]
pub(super) struct Visited {
    words: Vec<u64>,
    /// The words that are not zero. Emptying the set costs no more than filling it did.
    used: Vec<u32>,
}

impl Visited {
    /// Adds `index`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        let (position, bit) = (index / u64::BITS, 1 << (index % u64::BITS));
        if position as usize >= self.words.len() {
            self.words.resize(position as usize + 1, 0);
        }
        let word = &mut self.words[position as usize];
        if *word == 0 {
            self.used.push(position);
        }
        std::mem::replace(word, *word | bit) & bit == 0
    }

    pub fn clear(&mut self) {
        for position in self.used.drain(..) {
            self.words[position as usize] = 0;
        }
    }
}

//! A radix heap: a priority queue for keys that never fall below the last one popped.

use std::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

/// An item waits under the highest digit in which its key differs from the last key popped.
///
/// In base ten, after popping 352: key 357 waits in the units' bucket 7, and keys 418 and 460 in
/// the hundreds' bucket 4. Only when that bucket comes first is it split, against its least key.
/// So a push is an append, and an item that is never needed is never sorted.
pub(super) struct Queue<T> {
    last_key: u64,
    /// The items whose key is `last_key`.
    ties: Vec<T>,
    buckets: Vec<Vec<(u64, T)>>,
    /// For each digit, a bit for each of its buckets that holds anything.
    occupied: [u64; DIGITS],
    len: usize,
}

impl<T: Copy> Queue<T> {
    pub fn new() -> Self {
        let buckets = vec![Vec::new(); DIGITS * BASE];
        Self { last_key: 0, ties: Vec::new(), buckets, occupied: [0; DIGITS], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        debug_assert!(key >= self.last_key);
        self.len += 1;
        self.place(key, item);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.ties.is_empty() {
            self.split_first_bucket()?;
        }
        self.len -= 1;
        Some((self.last_key, self.ties.pop()?))
    }

    #[inline]
    fn place(&mut self, key: u64, item: T) {
        let Some(highest_difference) = (key ^ self.last_key).checked_ilog2() else {
            return self.ties.push(item);
        };
        let digit = highest_difference / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % BASE;
        self.occupied[digit as usize] |= 1 << value;
        self.buckets[digit as usize * BASE + value].push((key, item));
    }

    fn split_first_bucket(&mut self) -> Option<()> {
        let digit = self.occupied.iter().position(|&bits| bits != 0)?;
        let value = self.occupied[digit].trailing_zeros() as usize;
        self.occupied[digit] ^= 1 << value;
        let mut bucket = mem::take(&mut self.buckets[digit * BASE + value]);
        self.last_key = bucket.iter().map(|&(key, _)| key).min()?;
        for &(key, item) in &bucket {
            self.place(key, item);
        }
        // A small bucket is soon filled again; the memory of a large one is better shared.
        if bucket.capacity() <= 1024 {
            bucket.clear();
            self.buckets[digit * BASE + value] = bucket;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::Queue;

    #[test]
    fn pops_in_the_order_of_a_binary_heap() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut queue, mut heap) = (Queue::new(), BinaryHeap::from([Reverse(0)]));
        queue.push(0, 0);
        let mut pushes = 0..20_000;
        while let Some(Reverse(least)) = heap.pop() {
            assert_eq!(queue.pop(), Some((least, least)));
            for _ in pushes.by_ref().take(3) {
                let key = least.saturating_add(rng.u64(..) >> rng.u32(..64));
                queue.push(key, key);
                heap.push(Reverse(key));
            }
            assert_eq!(queue.len(), heap.len());
        }
        assert_eq!(queue.pop(), None);
    }
}

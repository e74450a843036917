//! A radix heap: a priority queue for keys that never fall below the last one popped.
//!
//! With `BinaryHeap` or the `radix-heap` crate in its place, the search misses its speed target
//! (see docs/benchmarks.md). That crate also aborts if memory is refused.

use std::{iter, mem};

use super::memory::{OutOfMemory, TryPush, try_collect};

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// An emptied bucket keeps its memory for reuse only up to this many items.
const KEPT_CAPACITY: usize = 1024;

/// An item is filed under the highest digit in which its key differs from the last key popped.
///
/// In base ten, after popping 352: key 357 is in the units' bucket 7, and keys 418 and 460 are in
/// the hundreds' bucket 4. That bucket is split only when it holds the least key. So a push is an
/// append, and an item that is never popped is never sorted.
pub(super) struct Queue<T> {
    last_key: u64,
    /// `BASE` buckets for each digit, the units first.
    buckets: Vec<Vec<(u64, T)>>,
    /// For each digit, a bit for each bucket that is not empty.
    occupied: [u64; DIGITS],
    len: usize,
}

#[expect(clippy::inline_always, reason = "a call costs as much as the work")]
impl<T: Copy> Queue<T> {
    pub fn new() -> Result<Self, OutOfMemory> {
        let buckets = try_collect(iter::repeat_n(Vec::new(), DIGITS * BASE))?;
        Ok(Self { last_key: 0, buckets, occupied: [0; DIGITS], len: 0 })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.buckets.iter().flatten().map(|(_, item)| item)
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) -> Result<(), OutOfMemory> {
        debug_assert!(key >= self.last_key);
        let digit = ((key ^ self.last_key) | 1).ilog2() / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % BASE;
        self.buckets[digit as usize * BASE + value].try_push((key, item))?;
        self.occupied[digit as usize] |= 1 << value;
        self.len += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(u64, T)>, OutOfMemory> {
        let Some(digit) = self.occupied.iter().position(|&bits| bits != 0) else { return Ok(None) };
        let value = self.occupied[digit].trailing_zeros() as usize;
        if digit == 0 || self.buckets[digit * BASE + value].len() == 1 {
            return Ok(self.take(digit, value));
        }
        self.split(digit, value)?;
        Ok(self.take(0, self.last_key as usize % BASE))
    }

    /// Pops another item with the last key popped, if there is one.
    #[inline(always)]
    pub fn pop_tie(&mut self) -> Option<T> {
        self.take(0, self.last_key as usize % BASE).map(|(_, item)| item)
    }

    #[inline(always)]
    fn take(&mut self, digit: usize, value: usize) -> Option<(u64, T)> {
        let bucket = &mut self.buckets[digit * BASE + value];
        let (key, item) = bucket.pop()?;
        if bucket.is_empty() {
            self.occupied[digit] &= !(1 << value);
            if bucket.capacity() > KEPT_CAPACITY {
                *bucket = Vec::new();
            }
        }
        (self.last_key, self.len) = (key, self.len - 1);
        Some((key, item))
    }

    /// Makes a bucket's least key the last key, and files its items again, under lower digits.
    #[inline(never)]
    fn split(&mut self, digit: usize, value: usize) -> Result<(), OutOfMemory> {
        let mut items = mem::take(&mut self.buckets[digit * BASE + value]);
        self.occupied[digit] &= !(1 << value);
        self.len -= items.len();
        self.last_key = items.iter().fold(u64::MAX, |least, &(key, _)| least.min(key));
        items.drain(..).try_for_each(|(key, item)| self.push(key, item))?;
        if items.capacity() <= KEPT_CAPACITY {
            self.buckets[digit * BASE + value] = items;
        }
        Ok(())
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
        let (mut queue, mut heap) = (Queue::new().unwrap(), BinaryHeap::from([Reverse(0)]));
        queue.push(0, 0).unwrap();
        let mut pushes = 0..20_000;
        while let Some(Reverse(least)) = heap.pop() {
            assert_eq!(queue.pop().unwrap(), Some((least, least)));
            for _ in pushes.by_ref().take(3) {
                let key = least.saturating_add(rng.u64(..) >> rng.u32(..64));
                queue.push(key, key).unwrap();
                heap.push(Reverse(key));
            }
            assert_eq!(queue.len(), heap.len());
        }
        assert_eq!(queue.pop().unwrap(), None);
    }
}

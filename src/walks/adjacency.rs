//! Adjacency lists in compressed sparse row form: one list for each vertex, all in one array.

use std::ops::Range;

use bytemuck::Pod;

use super::memory::{Array, OutOfMemory};

pub(super) struct Adjacency<T> {
    /// Where each vertex's items start; they end where the next vertex's start.
    starts: Array<u32>,
    pub items: Array<T>,
}

impl<T: Pod> Adjacency<T> {
    /// Counting sort of `items` by their `vertices`.
    pub fn new(
        vertex_count: usize,
        vertices: impl Iterator<Item = u32> + Clone,
        items: impl Iterator<Item = T>,
    ) -> Result<Self, OutOfMemory> {
        let mut starts = Array::zeroed(vertex_count + 1)?;
        let cursors = &mut *starts;
        vertices.clone().for_each(|vertex| cursors[vertex as usize] += 1);
        let mut total = 0;
        for cursor in &mut *cursors {
            total += *cursor;
            *cursor = total;
        }
        // Each cursor now marks the end of its list. Filling from the back leaves it at the start.
        let mut sorted = Array::zeroed(total as usize)?;
        let slots = &mut *sorted;
        for (vertex, item) in vertices.zip(items) {
            cursors[vertex as usize] -= 1;
            slots[cursors[vertex as usize] as usize] = item;
        }
        Ok(Self { starts, items: sorted })
    }

    /// Every vertex's range of items, in order.
    pub fn ranges(
        &self,
    ) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator + Clone {
        self.starts.windows(2).map(|ends| ends[0] as usize..ends[1] as usize)
    }

    #[inline]
    pub fn range(&self, vertex: u32) -> Range<usize> {
        let ends = &self.starts[vertex as usize..][..2];
        ends[0] as usize..ends[1] as usize
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[T] {
        &self.items[self.range(vertex)]
    }
}

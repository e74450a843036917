//! One list for each vertex, all in one array ("compressed sparse rows").

use std::ops::Range;

pub(super) struct Groups<T> {
    /// Where each vertex's items start; they end where the next vertex's start.
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Groups<T> {
    /// Counting sort of `(vertex, item)` pairs.
    pub fn new(vertex_count: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut starts = vec![0; vertex_count + 1];
        pairs.clone().for_each(|(vertex, _)| starts[vertex as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks its group's end. Filling from the back leaves it at the start.
        let mut items = vec![T::default(); total as usize];
        pairs.for_each(|(vertex, item)| {
            let start = &mut starts[vertex as usize];
            *start -= 1;
            items[*start as usize] = item;
        });
        Self { starts, items }
    }

    pub fn range(&self, vertex: u32) -> Range<usize> {
        self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize
    }

    pub fn of(&self, vertex: u32) -> &[T] {
        &self.items[self.range(vertex)]
    }
}

//! Vector operations that return an error, instead of aborting, if the system refuses memory.

use super::Error;
pub(super) use crate::memory::{Array, OutOfMemory, try_zeros};

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

pub(super) trait TryPush<T> {
    fn try_push(&mut self, item: T) -> Result<(), OutOfMemory>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), OutOfMemory> {
        if self.len() == self.capacity() {
            self.try_reserve(1)?;
        }
        self.push(item);
        Ok(())
    }
}

pub(super) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub(super) fn try_collect<T>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut collected = try_with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| collected.try_push(item))?;
    Ok(collected)
}

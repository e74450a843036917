//! Arrays whose memory the system may refuse.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

use super::Error;

const HUGE_PAGE: usize = 2 << 20;

#[derive(Debug)]
pub(super) struct OutOfMemory;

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
            self.try_reserve(1).map_err(|_| OutOfMemory)?;
        }
        self.push(item);
        Ok(())
    }
}

pub(super) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
    Ok(items)
}

pub(super) fn try_collect<T>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut collected = try_with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| collected.try_push(item))?;
    Ok(collected)
}

/// An array for random access. A large one asks for huge pages: with small ones, faulting them in
/// and looking them up takes as long as the search.
pub(super) enum Array<T> {
    Small(Box<[T]>),
    Large { pages: MmapMut, bytes: usize },
}

impl<T: Pod> Array<T> {
    pub fn zeroed(len: usize) -> Result<Self, OutOfMemory> {
        let bytes = len.checked_mul(size_of::<T>()).ok_or(OutOfMemory)?;
        if bytes < HUGE_PAGE / 2 {
            return bytemuck::try_zeroed_slice_box(len).map(Self::Small).map_err(|()| OutOfMemory);
        }
        let rounded = bytes.checked_next_multiple_of(HUGE_PAGE).ok_or(OutOfMemory)?;
        let pages = MmapMut::map_anon(rounded).map_err(|_| OutOfMemory)?;
        #[cfg(target_os = "linux")]
        pages.advise(memmap2::Advice::HugePage).ok();
        Ok(Self::Large { pages, bytes })
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Small(items) => items,
            Self::Large { pages, bytes } => bytemuck::cast_slice(&pages[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Array<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Small(items) => items,
            Self::Large { pages, bytes } => bytemuck::cast_slice_mut(&mut pages[..*bytes]),
        }
    }
}

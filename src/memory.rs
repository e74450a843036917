//! Large zeroed arrays, whose memory the system may refuse.

use std::collections::TryReserveError;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// The system refused the memory for a search.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("not enough memory for the search")]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

pub fn try_zeros<T: Zeroable>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::try_zeroed_vec(len).map_err(|()| OutOfMemory)
}

/// An array for random access. A large one asks for huge pages, because faulting in small pages
/// takes about as long as the search that fills them.
pub enum Array<T> {
    Boxed(Box<[T]>),
    #[cfg(not(target_arch = "wasm32"))]
    Mapped(memmap2::MmapMut, usize),
}

impl<T: Pod> Array<T> {
    pub fn zeroed(len: usize) -> Result<Self, OutOfMemory> {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(bytes @ 0x10_0000..) = len.checked_mul(size_of::<T>()) {
            // Only a whole number of 2 MiB pages is aligned to them.
            let rounded = bytes.checked_next_multiple_of(2 << 20).ok_or(OutOfMemory)?;
            let pages = memmap2::MmapMut::map_anon(rounded).map_err(|_| OutOfMemory)?;
            #[cfg(target_os = "linux")]
            pages.advise(memmap2::Advice::HugePage).ok();
            return Ok(Self::Mapped(pages, bytes));
        }
        Ok(Self::Boxed(try_zeros(len)?.into()))
    }

    /// One bit of an array of 64-bit words. Reading it as bytes skips the checks of [`Deref`], which
    /// would slow each node of a search.
    #[inline]
    pub fn bit(&self, index: usize) -> u8 {
        let bytes: &[u8] = match self {
            Self::Boxed(items) => bytemuck::cast_slice(items),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Mapped(pages, _) => pages,
        };
        bytes[(index / 8) ^ if cfg!(target_endian = "big") { 7 } else { 0 }] >> (index % 8) & 1
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Boxed(items) => items,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Mapped(pages, bytes) => bytemuck::cast_slice(&pages[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Array<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Boxed(items) => items,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Mapped(pages, bytes) => bytemuck::cast_slice_mut(&mut pages[..*bytes]),
        }
    }
}

//! Tables that a breadth-first search from the goal fills with one bit of each position's par.
//!
//! A move changes par by exactly one, and `par - 1` and `par + 1` differ in bit 1. So that bit of a
//! neighbour's par says whether the neighbour is closer to the goal. Taking such moves until the
//! goal is reached is called a descent.

pub mod exact;
pub mod patterns;
pub mod small;

/// For each of the six low bits of a number, the places in a word whose number has it clear.
const CLEAR_COLUMNS: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// The places of the bits that are set, from the lowest.
#[inline]
fn ones(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    let places = |(index, word)| crate::Squares(word).map(move |bit| 64 * index + bit.index());
    words.into_iter().enumerate().flat_map(places)
}

/// Starts the threads. Left to do that by itself, `rayon` would panic if their stacks were refused.
#[cfg(not(target_arch = "wasm32"))]
pub fn start_threads() -> Result<(), super::OutOfMemory> {
    use std::error::Error;
    use std::sync::LazyLock;

    // An error with no cause says only that they have been started before.
    static WAS_REFUSED: LazyLock<bool> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new().build_global().is_err_and(|error| error.source().is_some())
    });
    if *WAS_REFUSED { Err(super::OutOfMemory) } else { Ok(()) }
}
